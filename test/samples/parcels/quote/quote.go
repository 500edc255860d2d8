// Package quote words a price for a customer.
package quote

import (
	_ "embed"
	"fmt"

	"example.com/parcels/rates"
)

//go:embed currency.txt
var currency string

// For gives the price of one parcel.
func For(kilos int) string {
	cents := rates.Cost(kilos)
	return fmt.Sprintf("%d.%02d %s", cents/100, cents%100, currency)
}
