// Package shared finds, for tests and benchmarks, the real puzzles and pictures that may lie beside the checkout.
package shared

import (
	"cmp"
	"os"
	"path/filepath"
	"testing"
)

// variable names the folder of the data, in place of the one beside the checkout.
const variable = "PUZZLE_ARENA_DATA"

// Path returns where a file or folder of the data lies, and skips the test if it is absent.
func Path(t testing.TB, name string) string {
	t.Helper()
	folder := cmp.Or(os.Getenv(variable), filepath.Join(checkout(t), "..", "shared"))
	path := filepath.Join(folder, name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("this needs %s, in ../shared or in the folder that %s names; see docs/data.md", name, variable)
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
