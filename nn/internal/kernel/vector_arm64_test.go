//go:build cgo

package kernel

import "testing"

// Without a vector set the tests of the twins would have nothing to compare.
func TestNEONIsInUse(t *testing.T) {
	if Name() != "NEON" {
		t.Errorf("the %s kernels are in use", Name())
	}
}
