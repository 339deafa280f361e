package train

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

// line writes a generated Sudoku after shuffling it in every way that leaves it the same puzzle.
func line(t *testing.T, seed uint64, shuffle *rand.Rand) string {
	t.Helper()
	puzzle, _, err := sudoku.Game.Generate(t.Context(), rand.New(rand.NewPCG(seed, 0)), solver.Order{})
	if err != nil {
		t.Fatal(err)
	}
	lines := func() (order []int) {
		for _, band := range shuffle.Perm(3) {
			for _, i := range shuffle.Perm(3) {
				order = append(order, 3*band+i)
			}
		}
		return order
	}
	rows := lines()
	cols := lines()
	digits := shuffle.Perm(9)
	transposed := shuffle.IntN(2) == 0
	text := []byte(strings.Repeat(".", 81) + "\n")
	for i, slot := range puzzle.Slots() {
		row, col := rows[i/9], cols[i%9]
		if transposed {
			row, col = col, row
		}
		if digit := puzzle.Value(slot); digit != 0 {
			text[9*row+col] = byte('1' + digits[digit-1])
		}
	}
	return string(text)
}

func TestListsLeaveOutTheTestPuzzlesHoweverShuffled(t *testing.T) {
	const puzzles, kept = 12, 5
	folder, rng := t.TempDir(), rand.New(rand.NewPCG(1, 1))
	for name, count := range map[string]int{"all.txt": puzzles, testList + ".txt": kept} {
		var list strings.Builder
		for seed := range count {
			list.WriteString(line(t, uint64(seed), rng))
		}
		if err := os.WriteFile(filepath.Join(folder, name), []byte(list.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, path := range []string{folder, filepath.Join(folder, "all.txt")} {
		if listed, err := readSudokuLists(path); err != nil || len(listed) != puzzles-kept {
			t.Errorf("%s gives %d puzzles and %v, want %d", path, len(listed), err, puzzles-kept)
		}
	}
	_, err := readSudokuLists(filepath.Join(folder, testList+".txt"))
	if err == nil || !strings.Contains(err.Error(), "kept for testing") {
		t.Errorf("training on the test list gives %v", err)
	}
}
