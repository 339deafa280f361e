package labelled_test

import (
	"encoding/json"
	"slices"
	"testing"

	"puzzle-arena/internal/labelled"
)

func TestEveryBoardIsReadExactlyAndAnswered(t *testing.T) {
	for _, label := range allLabels(t) {
		t.Run(label.File, func(t *testing.T) {
			flags, statuses := expectations(label)
			result, exitStatus := solve(t, fileOf(t, label), flags...)
			if exitStatus != 0 || !slices.Contains(statuses, result.Status) {
				t.Fatalf("exit status %d, %s: %s", exitStatus, result.Status, result.Error)
			}
			wantExactReading(t, label, result)
			wantBoardInPlace(t, label, result)
			if len(result.Answer) == 0 {
				t.Error("there is no answer")
			}
			if result.Status == "solved" {
				wantTheAnswerOfTheLabel(t, label, result)
			}
		})
	}
}

// expectations returns the flags to solve a picture with, and the statuses that it may get.
func expectations(label labelled.Label) (flags, statuses []string) {
	switch {
	case label.Puzzle.FEN != "": // any move will do, so the search is short
		return []string{"--budget", "500"}, []string{"answered"}
	case slices.Contains(label.Tags, "no-lengths"):
		return nil, []string{"solved", "ambiguous"}
	}
	return nil, []string{"solved"}
}

func wantBoardInPlace(t *testing.T, label labelled.Label, result labelled.Result) {
	t.Helper()
	want, got := rectangle(label.Board), rectangle(result.Board)
	slack := want.Dx() / 50 // a fraction of a cell, as wide as a board's frame
	if !got.In(want.Inset(-slack)) || !want.Inset(slack).In(got) {
		t.Errorf("the board lies at %v, and was found at %v", want, got)
	}
}

// wantTheAnswerOfTheLabel solves the label's puzzle as text, which takes no reader.
func wantTheAnswerOfTheLabel(t *testing.T, label labelled.Label, result labelled.Result) {
	t.Helper()
	text, err := json.Marshal(label.Puzzle)
	if err != nil {
		t.Fatal(err)
	}
	typed, _ := solve(t, text)
	if string(result.Answer) != string(typed.Answer) {
		t.Errorf("the answer is %s, but %s for the same puzzle as text", result.Answer, typed.Answer)
	}
}
