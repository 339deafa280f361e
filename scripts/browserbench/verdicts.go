package main

import (
	"fmt"
	"strings"

	"puzzle-arena/internal/boardtest"
)

// A verdict is what the user was told of a picture, and whether a verified answer deserved it.
type verdict int

const (
	right verdict = iota
	toCheck
	refused
	wrong
)

func verdictOn(want boardtest.Label, got boardtest.Result) verdict {
	inPuzzle, _ := boardtest.Compare(want, got)
	switch {
	case got.Status == "unreadable":
		return refused
	case got.Warns():
		return toCheck
	case len(inPuzzle) == 0 && accidentOf(want.Tags).leavesBoard():
		return right
	}
	return wrong
}

// verdicts counts the pictures of each accident by their verdict.
type verdicts map[accident][wrong + 1]int

func (v verdicts) add(want boardtest.Label, got boardtest.Result) verdict {
	a := accidentOf(want.Tags)
	given := verdictOn(want, got)
	counts := v[a]
	counts[given]++
	v[a] = counts
	return given
}

// rows returns a table for a tabwriter.
func (v verdicts) rows() string {
	var rows strings.Builder
	rows.WriteString("accident\tright\tto be checked\trefused\twrong, verified\t\n")
	for _, a := range accidents {
		if counts, some := v[a]; some {
			fmt.Fprintf(&rows, "%s\t%d\t%d\t%d\t%d\t\n",
				a, counts[right], counts[toCheck], counts[refused], counts[wrong])
		}
	}
	return rows.String()
}
