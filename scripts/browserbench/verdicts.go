package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/labelled"
)

// A verdict is what the user was told of a picture, and whether a verified answer deserved it.
type verdict int

const (
	right verdict = iota
	toCheck
	refused
	wrong
)

// verdictOn calls an answer right if it holds for the true puzzle, even where entries were taken for givens.
func verdictOn(want labelled.Label, got labelled.Result) verdict {
	inPuzzle, _ := labelled.Compare(want, got)
	switch {
	case got.Status == "unreadable":
		return refused
	case got.Warns():
		return toCheck
	case !accidentOf(want.Tags).leavesBoard():
		return wrong
	case len(inPuzzle) == 0 || solves(want.Puzzle, got.Answer):
		return right
	case len(inPuzzle) == 1 && strings.HasPrefix(inPuzzle[0], "turn") && got.AssumesTurn():
		return toCheck
	}
	return wrong
}

// solves reports whether an answer obeys the rules of a grid puzzle.
func solves(truth labelled.Puzzle, answer json.RawMessage) bool {
	game, err := games.FindGrid(truth.Kind)
	if err != nil {
		return false
	}
	text, _ := json.Marshal(truth) // it holds nothing that cannot be written
	puzzle, err := game.Parse(text)
	if err != nil {
		return false
	}
	fill, err := puzzle.ParseAnswer(answer)
	return err == nil && puzzle.Verify(fill) == nil
}

// verdicts counts the pictures of each accident by their verdict.
type verdicts map[accident][wrong + 1]int

func (v verdicts) add(want labelled.Label, got labelled.Result) verdict {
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
