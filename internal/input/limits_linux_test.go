//go:build !race

package input

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// The caps leave room for the program's own tables, and for a machine many times slower.
const (
	memoryCap  = 600 << 20
	secondsCap = 60 // of processor time, for all the texts together
)

// An outsized text is a start, a part that repeats for so many bytes, and an end.
type outsized struct {
	start, part string
	size        int
	end         string
	want        string // in the last item's error
}

const (
	megabyte  = 1 << 20
	wholeLine = megabyte - 100 // which a game's reader still takes
	pawnFEN   = "4k3/8/8/8/8/8/4P3/4K3 w - - "
)

var outsizedTexts = map[string]outsized{
	"a JSON record":         {`{"pad":[`, "1.0,", 17 * megabyte, `1]}`, "16 MB"},
	"floats":                {`{"kind":"zip","pad":[`, "1.0,", megabyte, `1]}`, "2 to 12 rows"},
	"Crossclimb's JSON":     {`{"kind":"crossclimb","length":4,"clues":[`, `"",`, 15 * megabyte, `""]}`, "1 MB"},
	"Crossclimb's clues":    {`{"kind":"crossclimb","length":4,"clues":[`, `"",`, wholeLine, `""]}`, "clues"},
	"Crossclimb's text":     {"Crossclimb\n", "Wild pigs\n", 8 * megabyte, "", "too long"},
	"a sheet's empty rows":  {strings.Repeat("1,2,,,,,,,3\n", 10), ",,,,,,,,\n", megabyte, "", "81 needed"},
	"a game's line":         {"1. e4 ", "$1 ", 2 * megabyte, "", "longer than a megabyte"},
	"comments":              {"1. e4 ", "{a} ", wholeLine, "", "100 KB"},
	"an open comment":       {"1. e4 {", "and so on\n", 4 * megabyte, "", "never closed"},
	"side lines":            {"1. e4 ", "(1. d4) ", wholeLine, "", "30000 moves"},
	"nested side lines":     {"1. e4 ", "(1. d4 ", wholeLine, "", "deep"},
	"tags":                  {"", `[a "b"]`, wholeLine, "", "200 tags"},
	"a game's moves":        {"1. ", "Nf3 Nf6 Ng1 Ng8 ", wholeLine, "", "9000 moves"},
	"the moves after a FEN": {pawnFEN + "0 1 moves ", "e1d1 e8d8 d1e1 d8e8 ", wholeLine, "", "9000 moves"},
	"the fields of an EPD":  {pawnFEN, "1 ", wholeLine, "", "unexpected"},
	"a chat log":            {"", "Zip #77 | 0:19\n", 17 * megabyte, "", "16 MB"},
	"share texts":           {"", "Zip #77 | 0:19\n", 15 * megabyte, "", "100000 puzzles"},
}

func TestOutsizedTextsAreRefusedWithinCaps(t *testing.T) {
	const isCapped = "INPUT_TEST_CAPPED"
	if os.Getenv(isCapped) == "" { // a cap cannot be lifted again, so another process takes it
		capped := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
		capped.Env = append(os.Environ(), isCapped+"=1", "GOMAXPROCS=2")
		if out, err := capped.CombinedOutput(); err != nil {
			t.Errorf("%v: %.4000s", err, out)
		}
		return
	}

	for resource, limit := range map[int]uint64{syscall.RLIMIT_DATA: memoryCap, syscall.RLIMIT_CPU: secondsCap} {
		if err := syscall.Setrlimit(resource, &syscall.Rlimit{Cur: limit, Max: limit}); err != nil {
			t.Fatal(err)
		}
	}
	for name, o := range outsizedTexts {
		t.Run(name, func(t *testing.T) {
			err := lastError(o.start + strings.Repeat(o.part, o.size/len(o.part)) + o.end)
			if err == nil || !strings.Contains(err.Error(), o.want) {
				t.Errorf("got %v, want %q", err, o.want)
			}
		})
	}
}

func lastError(text string) (err error) {
	for item := range Read(strings.NewReader(text), "") {
		err = item.Err
	}
	if shared, ok := errors.AsType[*ShareText](err); ok {
		return shared.Shares[len(shared.Shares)-1].Err
	}
	return err
}
