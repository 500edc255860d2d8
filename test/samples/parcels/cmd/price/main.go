package main

import (
	"fmt"

	"example.com/parcels/quote"
)

func main() {
	fmt.Print(quote.For(1))
}
