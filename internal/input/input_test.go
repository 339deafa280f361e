package input

import (
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
)

func cleaned(t *testing.T, r io.Reader) string {
	t.Helper()
	text, err := io.ReadAll(newCleanText(r))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestCleanText(t *testing.T) {
	long := strings.Repeat("é♘", pieceSize)
	for raw, want := range map[string]string{
		"a\r\nb\rc\n\r\nd":                  "a\nb\nc\n\nd",
		"４ｋ３／８":                             "4k3/8",
		"a\r\r\nb":                          "a\nb",
		"a\r\rb\r":                          "a\n\nb\n",
		"\uFEFFa\u00A0b\u200B\tc\x1A":       "a b\tc",
		"[Event “x”]\n\"a “b”\"":            "[Event \"x\"]\n\"a “b”\"",
		"```json\n{}\n```\n`1. e4`":         "\n{}\n\n1. e4",
		"caf\xE9 \x93x\x94":                 `café "x"`,
		"\xFF\xFEa\x00\r\x00\n\x00\x58\x26": "a\n♘",
		"\xFF\xFE\x00\x00a\x00\x00\x00":     "a",
		long:                                long,
	} {
		if got := cleaned(t, strings.NewReader(raw)); got != want {
			t.Errorf("%.40q gives %.40q, want %.40q", raw, got, want)
		}
		if len(raw) > 100 {
			continue
		}
		if got := cleaned(t, iotest.OneByteReader(strings.NewReader(raw))); got != want {
			t.Errorf("%q, a byte at a time, gives %q, want %q", raw, got, want)
		}
	}
}

func TestPaths(t *testing.T) {
	native := filepath.FromSlash // a URI gives the system's own slashes, and a path stays as it was written
	for text, want := range map[string]string{
		"file:///tmp/my%20shot.png\r\n":           native("/tmp/my shot.png"),
		"file://localhost/tmp/100%.png":           native("/tmp/100%.png"),
		"# a comment\nFILE:/tmp/a.png":            native("/tmp/a.png"),
		"file:///C:/Shots/a.png":                  native("C:/Shots/a.png"),
		"x-special/nautilus-clipboard\ncut\n/a/b": "/a/b",
		`"C:\Shots\ü.png"`:                        `C:\Shots\ü.png`,
		"'/tmp/my shot.png'":                      "/tmp/my shot.png",
		"copy\ncut":                               "",
		"// a comment\n/tmp/a.png":                "",
		"B:W21:B1":                                "",
	} {
		got := ""
		if file, ok := readPaths(text); ok {
			got = file.Path
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestAnOverlongRecordFailsAlone(t *testing.T) {
	const puzzle = `{"kind":"pinpoint","clues":["ear"]}`
	overlong := `{"pad":"` + strings.Repeat("x", maxRecord) + `"}`
	items := slices.Collect(Read(strings.NewReader(overlong+"\n"+puzzle), ""))
	if len(items) != 2 || items[0].Err == nil {
		t.Fatalf("got %+v", items)
	}
	if !strings.Contains(items[0].Err.Error(), "limit") || items[1].Problem == nil || items[1].Line != 2 {
		t.Errorf("got %+v", items)
	}
}

func TestWholeNumbersMayBeWrittenAsFloats(t *testing.T) {
	zeroFraction := regexp.MustCompile(`[\[ ]\d`)
	for _, clean := range []string{
		`{"kind":"zip","rows": 2,"cols": 2,"numbers":[[0, 0],[1, 0]],"walls":[[0, 0, 1, 0]]}`,
		`{"kind":"patches","rows": 2,"cols": 2,"clues":[{"at":[0, 1],"area": 4,"shape":"any"}]}`,
		`{"kind":"tango","grid":["S...","....","....","...."],"equal":[[0, 1, 0, 2]]}`,
		`{"kind":"wend","grid":["CAT","GOD"],"lengths":[3, 3]}`,
		`{"kind":"minisudoku","grid":[1` + strings.Repeat(", 0", 35) + `]}`,
	} {
		floats := zeroFraction.ReplaceAllString(clean, "${0}.00")
		if got, want := puzzleJSON(t, floats), puzzleJSON(t, clean); got != want {
			t.Errorf("%s gives %s, want %s", floats, got, want)
		}
	}

	const quoted = `{"kind":"pinpoint","clues":["a \"2.0\" b","Web 2.0"]}`
	if got := puzzleJSON(t, quoted); got != quoted {
		t.Errorf("%s gives %s", quoted, got)
	}
	for item := range Read(strings.NewReader(`{"kind":"zip","rows":2.05,"cols":2,"numbers":[[0,0],[1,0]]}`), "") {
		if item.Err == nil {
			t.Error("a fraction is taken for a whole number")
		}
	}
}

func puzzleJSON(t *testing.T, text string) string {
	t.Helper()
	item := slices.Collect(Read(strings.NewReader(text), ""))[0]
	if item.Err != nil {
		t.Fatalf("%s: %v", text, item.Err)
	}
	return string(item.Problem.JSON().Puzzle)
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"", "[]", "{hi} 1. d4", "kettle, ear", "file:///a%20b", "B:W21:B1", "\xFF\xFE{\x00\"\x00",
		"Crossclimb\nThin rope = C..D", "Zip #77 | 0:19", `{"kind":"zip","rows":2.0}`,
		"PuzzleId;FEN;Moves\na;4k3/8/8/8/8/8/4P3/4K3 b - - 0 1;e8d7 e2e4\n;;",
		"```\n" + strings.Repeat("1........\n", 9),
		`[{"puzzle":{"kind":"zip","rows":2,"cols":2,"numbers":[[0,0],[1,0]]}}, 7]`,
		"{\"kind\":\"chess\",\"fen\":\"8/8\r\n{\"puzzle\":\"4k3/8/8/8/8/8/8/4K3\"}",
	} {
		f.Add(seed, uint8(0))
	}
	f.Fuzz(func(t *testing.T, text string, game uint8) {
		clean := cleaned(t, strings.NewReader(text))
		if !utf8.ValidString(clean) || strings.Contains(clean, "\r") {
			t.Errorf("the clean text is %q", clean)
		}
		kinds := append([]string{""}, games.Kinds(games.List)...)
		count := 0
		for item := range Read(strings.NewReader(text), solver.Kind(kinds[int(game)%len(kinds)])) {
			count++
			if (item.Problem == nil) == (item.Err == nil) {
				t.Errorf("the item %+v is not one thing", item)
			}
		}
		if count == 0 {
			t.Error("no item")
		}
	})
}
