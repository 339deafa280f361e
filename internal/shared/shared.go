// Package shared finds, for tests and benchmarks, the real puzzles and pictures that may lie beside the checkout.
package shared

import (
	"os"
	"path/filepath"
	"testing"
)

// Path returns where a file or folder of ../shared lies, and skips the test if it is absent.
func Path(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(checkout(t), "..", "shared", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("this needs ../shared/%s, beside the checkout", name)
	}
	return path
}

// checkout climbs from the package under test to the folder of go.mod.
func checkout(t testing.TB) string {
	t.Helper()
	folder, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for folder != filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			break
		}
		folder = filepath.Dir(folder)
	}
	return folder
}
