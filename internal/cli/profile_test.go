package cli

import (
	"bytes"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"puzzle-arena/internal/games"
)

// BenchmarkTypicalUse is the work from which `make profile` writes default.pgo, for the compiler to optimise by.
func BenchmarkTypicalUse(b *testing.B) {
	run := func(out io.Writer, in string, args ...string) {
		if execute(b.Context(), args, &env{in: strings.NewReader(in), out: out, errOut: io.Discard}) != exitOK {
			b.Fatalf("%v failed", args)
		}
	}
	solvePictures := []string{"solve", "--json"}
	for _, game := range games.Deduced {
		pictures, _ := filepath.Glob(filepath.Join("../labelled/testdata", string(game.Kind), "*"))
		solvePictures = append(solvePictures, pictures...)
	}
	match := func(game, clock string) {
		run(io.Discard, "", "match", game, "--first", "search", "--second", "search", "--games", "2", "--time", clock)
	}
	var sudokus bytes.Buffer
	run(&sudokus, "", "generate", "sudoku", "--level", "expert", "--count", "50", "--seed", "1")
	list := strings.Repeat(sudokus.String(), 400)

	for b.Loop() {
		for range 5 {
			run(io.Discard, "", solvePictures...)
		}
		run(io.Discard, list, "solve", "--json", "-")
		run(io.Discard, "", "generate", "sudoku", "--count", "2000", "--seed", "1") // searches hard for a second solution
		match("chess", "1+0.02")
		match("checkers", "0.4+0.005")
	}
}
