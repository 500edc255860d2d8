package quote

import (
	"os"
	"testing"
)

func TestOneKilo(t *testing.T) {
	want, err := os.ReadFile("testdata/one-kilo.txt")
	if err != nil {
		t.Fatal(err)
	}
	if got := For(1); got != string(want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
