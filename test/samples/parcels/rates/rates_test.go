package rates

import "testing"

func TestHeavierCostsMore(t *testing.T) {
	if Cost(2) <= Cost(1) {
		t.Errorf("two kilos cost %d, one costs %d", Cost(2), Cost(1))
	}
}
