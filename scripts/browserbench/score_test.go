package main

import (
	"encoding/json"
	"testing"

	"puzzle-arena/internal/boardtest"
)

func TestAMissIsSilentUnlessTheUserIsWarned(t *testing.T) {
	const (
		right = `"puzzle": {"kind": "sudoku", "grid": ["1."]}`
		wrong = `"puzzle": {"kind": "sudoku", "grid": ["7."]}`
	)
	for reading, want := range map[string]tally{
		right:                              {boards: 1, exact: 1},
		right + `, "uncertain": [{}]`:      {boards: 1, exact: 1, doubted: 1},
		right + `, "entries": [".2"]`:      {boards: 1, silent: 1, entriesOnly: 1},
		wrong + `, "status": "solved"`:     {boards: 1, silent: 1},
		wrong + `, "corrections": [{}]`:    {boards: 1, warned: 1},
		wrong + `, "status": "unsolvable"`: {boards: 1, warned: 1},
	} {
		var got tally
		got.add(decode[boardtest.Label](t, right), decode[boardtest.Result](t, reading))
		if got != want {
			t.Errorf("%s: got %+v, want %+v", reading, got, want)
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
