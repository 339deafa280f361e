package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestAReadingIsComparedWithItsLabel(t *testing.T) {
	const (
		tango   = `"puzzle": {"kind": "tango", "grid": ["S.", ".."], "equal": [[0,0,0,1], [1,0,1,1]]}`
		zip     = `"puzzle": {"kind": "zip", "rows": 2, "cols": 2, "numbers": [[0,0], [1,0]]}`
		patches = `"puzzle": {"kind": "patches", "rows": 2, "cols": 2, "clues": [{"at": [0,0], "shape": "wide"}, {"at": [1,1], "area": 2, "shape": "any"}]}`
		wend    = `"puzzle": {"kind": "wend", "grid": ["TOP", "###"], "lengths": [3]}`
		chess   = `"puzzle": {"kind": "chess", "fen": "4k3/8/8/8/8/8/8/R3K3 b Q - 3 9"}`
	)
	for _, c := range []struct{ name, want, got, miss string }{
		{"edges in another order", tango, strings.Replace(tango, "[0,0,0,1], [1,0,1,1]", "[1,1,1,0], [0,0,0,1]", 1), ""},
		{"another sign", tango, strings.Replace(tango, "equal", "opposite", 1), `edge [0,0][0,1] is "=", read as "×"`},
		{"a given too many", tango, strings.Replace(tango, "S.", "SM", 1), `cell [0,1] is "", read as "M"`},
		{"a lost entry", tango + `, "entries": ["..", "M."]`, tango, `entry [1,0] is "M", read as ""`},
		{"no board", tango, `"status": "unreadable"`, "tango 2×2 read as nothing"},
		{"another size", zip, strings.Replace(zip, `"rows": 2`, `"rows": 3`, 1), "read as zip 3×2"},
		{"Zip's start alone", zip, zip + `, "entries": [[0,0]]`, ""},
		{"a shorter path", zip + `, "entries": [[0,0], [0,1], [1,1]]`, zip + `, "entries": [[0,0], [0,1]]`, "step from [0,1]"},
		{"a gap in the numbers", zip, strings.Replace(zip, `"rows"`, `"labels": [1, 3], "rows"`, 1), `is "2", read as "3"`},
		{"patches in another order", patches + `, "entries": [[0,0,1,2], [1,0,1,2]]`, patches + `, "entries": [[1,0,1,2], [0,0,1,2]]`, ""},
		{"another patch", patches + `, "entries": [[0,0,1,2]]`, patches + `, "entries": [[0,0,2,1]]`, "patch at [0,0]"},
		{"another area", patches, strings.Replace(patches, `"area": 2`, `"area": 3`, 1), `read as "any 3"`},
		{"lost lengths", wend, strings.Replace(wend, "[3]", "[]", 1), `lengths is "[3]"`},
		{"a word backwards", wend + `, "entries": [{"path": [[0,0], [0,1], [0,2]]}]`, wend + `, "entries": [{"path": [[0,2], [0,1], [0,0]]}]`, "start [0,0]"},
		{"castling and counts", chess, strings.Replace(chess, "Q - 3 9", "- - 0 1", 1), ""},
		{"another piece", chess, strings.Replace(chess, "R3K", "r3K", 1), `a1 is "R", read as "r"`},
		{"the turn", chess, strings.Replace(chess, " b ", " w ", 1), `turn is "b", read as "w"`},
		{"the view", chess, `"puzzle": {"kind": "chess", "fen": "3K3R/8/8/8/8/8/8/3k4 b - - 0 1"}`, "the view"},
	} {
		miss := new(tally).add(decode[label](t, c.want), decode[result](t, c.got))
		if (miss == "") != (c.miss == "") || !strings.Contains(miss, c.miss) {
			t.Errorf("%s: got %q, want %q", c.name, miss, c.miss)
		}
	}
}

func TestAMissIsSilentUnlessTheUserIsWarned(t *testing.T) {
	const right, wrong = `"puzzle": {"kind": "sudoku", "grid": ["1."]}`, `"puzzle": {"kind": "sudoku", "grid": ["7."]}`
	for reading, want := range map[string]tally{
		right:                              {boards: 1, exact: 1},
		right + `, "uncertain": [{}]`:      {boards: 1, exact: 1, doubted: 1},
		right + `, "entries": [".2"]`:      {boards: 1, silent: 1, entriesOnly: 1},
		wrong + `, "status": "solved"`:     {boards: 1, silent: 1},
		wrong + `, "corrections": [{}]`:    {boards: 1, warned: 1},
		wrong + `, "status": "unsolvable"`: {boards: 1, warned: 1},
	} {
		var got tally
		if got.add(decode[label](t, right), decode[result](t, reading)); got != want {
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
