package main

import (
	"encoding/json"
	"testing"

	"puzzle-arena/internal/labelled"
)

func TestAMissIsSilentUnlessTheUserIsWarned(t *testing.T) {
	const (
		exact   = `"puzzle": {"kind": "sudoku", "grid": ["1."]}`
		misread = `"puzzle": {"kind": "sudoku", "grid": ["7."]}`
	)
	for reading, want := range map[string]tally{
		exact:                                {boards: 1, exact: 1},
		exact + `, "uncertain": [{}]`:        {boards: 1, exact: 1, doubted: 1},
		exact + `, "entries": [".2"]`:        {boards: 1, silent: 1, entriesOnly: 1},
		misread + `, "status": "solved"`:     {boards: 1, silent: 1},
		misread + `, "corrections": [{}]`:    {boards: 1, warned: 1},
		misread + `, "status": "unsolvable"`: {boards: 1, warned: 1},
	} {
		var got tally
		got.add(decode[labelled.Label](t, exact), decode[labelled.Result](t, reading))
		if got != want {
			t.Errorf("%s: got %+v, want %+v", reading, got, want)
		}
	}
}

func TestOnlyAVerifiedAnswerCanBeWrong(t *testing.T) {
	const exact = `"status": "solved", "puzzle": {"kind": "sudoku", "grid": ["1."]}`
	const misread = `"status": "solved", "puzzle": {"kind": "sudoku", "grid": ["7."]}`
	for _, c := range []struct {
		accident accident
		reading  string
		want     verdict
	}{
		{greyed, exact, right},
		{greyed, misread, wrong},
		{glared, misread + `, "uncertain": [{}]`, toCheck},
		{cut, `"status": "unreadable"`, refused},
		{cut, exact, wrong},
	} {
		label := decode[labelled.Label](t, exact)
		label.Tags = []string{string(c.accident)}
		if got := verdictOn(label, decode[labelled.Result](t, c.reading)); got != c.want {
			t.Errorf("%s, %s: the verdict is %d, want %d", c.accident, c.reading, got, c.want)
		}
	}
}

func decode[T any](t *testing.T, fields string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte("{"+fields+"}"), &value); err != nil {
		t.Fatal(err)
	}
	return value
}
