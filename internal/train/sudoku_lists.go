package train

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzle-arena/internal/unpack"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

// testList starts the name of the list that is kept for testing.
const testList = "extreme-like"

// readSudokuLists returns the Sudokus of a list, or of the *.txt and *.txt.gz lists in a folder.
// Those of a test list in the same folder are left out, however another list has shuffled them.
func readSudokuLists(path string) ([]solver.Puzzle, error) {
	lists, err := listFiles(path)
	if err != nil {
		return nil, err
	}
	var puzzles []solver.Puzzle
	heldOut := make(map[uint64]bool)
	for _, file := range lists {
		name := filepath.Base(file)
		list, err := readSudokuList(file)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if !strings.HasPrefix(name, testList) {
			puzzles = append(puzzles, list...)
			continue
		}
		for _, puzzle := range list {
			heldOut[fingerprint(puzzle)] = true
		}
	}

	puzzles = slices.DeleteFunc(puzzles, func(p solver.Puzzle) bool { return heldOut[fingerprint(p)] })
	if len(puzzles) == 0 {
		return nil, fmt.Errorf("%s holds no Sudoku to train on; those of %s are kept for testing", path, testList)
	}
	return puzzles, nil
}

// listFiles returns the lists of a folder, or one list and the test lists beside it.
func listFiles(path string) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	folder := path
	if !info.IsDir() {
		folder = filepath.Dir(path)
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}

	var files []string
	for _, entry := range entries {
		name := entry.Name()
		wanted := strings.HasSuffix(unpackedName(name), ".txt")
		if !info.IsDir() {
			isTestList := wanted && strings.HasPrefix(name, testList)
			wanted = isTestList || name == info.Name()
		}
		if wanted {
			files = append(files, filepath.Join(folder, name))
		}
	}
	return files, nil
}

func readSudokuList(path string) (puzzles []solver.Puzzle, err error) {
	file, err := unpack.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for text := range sudoku.ReadText(file) {
		if text.Err == nil && text.Puzzle.Kind() != sudoku.Kind {
			text.Err = errors.New("the grid is not 9×9")
		}
		if text.Err != nil {
			return nil, fmt.Errorf("line %d: %w", text.Line, text.Err)
		}
		puzzles = append(puzzles, text.Puzzle)
	}
	return puzzles, nil
}
