// Package rates knows what a parcel costs to send.
package rates

const base = 400

// Cost is in cents.
func Cost(kilos int) int {
	return base + 200*kilos
}
