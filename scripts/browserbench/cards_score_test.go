package main

import "testing"

func TestAClueIsExactOnlyWithItsCaseAndPunctuation(t *testing.T) {
	var got cardResult
	got.Puzzle.Kind = "pinpoint"
	got.Puzzle.Clues = []string{"Picture", `"Go ___"`, "lodine", "Bros, 3"}
	got.Uncertain = []struct{ Word string }{{Word: "lodine"}}
	got.Entries.Wrong = []string{"cars", "bards"}
	want := cardLabel{
		Clues: []string{"Picture (🖼️)", "“Go _____”", "Iodine", "Bros. 3", "Door"},
		Tried: []string{"Cars", "birds"},
	}

	var counted cardTally
	misses := counted.add("pinpoint", want, got)
	wanted := cardTally{pictures: 1, told: 1, clues: 5, exact: 2, silent: 1, entries: 2, entriesMet: 1, madeUp: 1}
	if counted != wanted || len(misses) != 4 {
		t.Errorf("counted %+v, with the misses %q", counted, misses)
	}
}
