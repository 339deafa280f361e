package source

import (
	"slices"
	"strings"
	"testing"
)

func TestATablesHeaderIsNoListOfClues(t *testing.T) {
	header := []byte("puzzle,solution,rating\n")
	for _, name := range []string{"list.csv", "LIST.CSV", "list.tsv", "list.csv.gz"} {
		item := slices.Collect(Items("", Bytes(name, header)))[0]
		if item.Err == nil || !strings.Contains(item.Err.Error(), "header") {
			t.Errorf("%s gives %+v", name, item)
		}
	}

	for name, items := range map[string][]Item{
		"a text file":    slices.Collect(Items("", Bytes("clues.txt", header))),
		"a named game":   slices.Collect(Items("pinpoint", Bytes("clues.csv", header))),
		"a row under it": slices.Collect(Items("", Bytes("list.csv", append(header, strings.Repeat("0", 81)...)))),
	} {
		if len(items) != 1 || items[0].Problem == nil {
			t.Errorf("%s gives %+v", name, items)
		}
	}
}
