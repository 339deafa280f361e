package labelled

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func TestAReadingIsComparedWithItsLabel(t *testing.T) {
	const (
		tango   = `"puzzle": {"kind": "tango", "grid": ["S.", ".."], "equal": [[0,0,0,1], [1,0,1,1]]}`
		zip     = `"puzzle": {"kind": "zip", "rows": 2, "cols": 2, "numbers": [[0,0], [1,0]]}`
		patches = `"puzzle": {"kind": "patches", "rows": 2, "cols": 2,
			"clues": [{"at": [0,0], "shape": "wide"}, {"at": [1,1], "area": 2, "shape": "any"}]}`
		wend  = `"puzzle": {"kind": "wend", "grid": ["TOP", "###"], "lengths": [3]}`
		chess = `"puzzle": {"kind": "chess", "fen": "4k3/8/8/8/8/8/8/R3K3 b Q - 3 9"}`

		playedTango   = tango + `, "entries": ["..", "M."]`
		playedZip     = zip + `, "entries": [[0,0], [0,1], [1,1]]`
		playedPatches = patches + `, "entries": [[0,0,1,2], [1,0,1,2]]`
		playedWend    = wend + `, "entries": [{"path": [[0,0], [0,1], [0,2]]}]`
	)
	// The reading is the label with one part replaced.
	for _, c := range []struct{ name, label, old, new, miss string }{
		{"edges in another order", tango, "[0,0,0,1], [1,0,1,1]", "[1,1,1,0], [0,0,0,1]", ""},
		{"another sign", tango, "equal", "opposite", `edge [0,0][0,1] is "=", read as "×"`},
		{"a given too many", tango, "S.", "SM", `cell [0,1] is "", read as "M"`},
		{"a lost entry", playedTango, playedTango, tango, `entry [1,0] is "M", read as ""`},
		{"no board", tango, tango, `"status": "unreadable"`, "tango 2×2 read as nothing"},
		{"another size", zip, `"rows": 2`, `"rows": 3`, "read as zip 3×2"},
		{"Zip's start alone", zip, zip, zip + `, "entries": [[0,0]]`, ""},
		{"a shorter path", playedZip, ", [1,1]", "", "step from [0,1]"},
		{"a gap in the numbers", zip, `"rows"`, `"labels": [1, 3], "rows"`, `is "2", read as "3"`},
		{"patches in another order", playedPatches, "[0,0,1,2], [1,0,1,2]", "[1,0,1,2], [0,0,1,2]", ""},
		{"another patch", playedPatches, "[0,0,1,2]", "[0,0,2,1]", "patch at [0,0]"},
		{"another area", patches, `"area": 2`, `"area": 3`, `read as "any 3"`},
		{"lost lengths", wend, "[3]", "[]", `lengths is "[3]"`},
		{"a word backwards", playedWend, "[0,0], [0,1], [0,2]", "[0,2], [0,1], [0,0]", "start [0,0]"},
		{"castling and counts", chess, "Q - 3 9", "- - 0 1", ""},
		{"another piece", chess, "R3K", "r3K", `a1 is "R", read as "r"`},
		{"the turn", chess, " b ", " w ", `turn is "b", read as "w"`},
		{"the view", chess, "4k3/8/8/8/8/8/8/R3K3", "3K3R/8/8/8/8/8/8/3k4", "the view"},
	} {
		reading := strings.Replace(c.label, c.old, c.new, 1)
		inPuzzle, inEntries := Compare(decode[Label](t, c.label), decode[Result](t, reading))
		miss := strings.Join(slices.Concat(inPuzzle, inEntries), "; ")
		if (miss == "") != (c.miss == "") || !strings.Contains(miss, c.miss) {
			t.Errorf("%s: got %q, want %q", c.name, miss, c.miss)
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
