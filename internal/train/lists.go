package train

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzle-arena/solver/sudoku"
)

// testList starts the name of the list that is kept for testing.
const testList = "extreme-like"

// readLists returns the Sudokus of a list, or of the *.txt and *.txt.gz lists in a folder.
// Those of a test list in the same folder are left out, however another list has shuffled them.
func readLists(path string) (puzzles []sudoku.Puzzle, err error) {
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
	kept := make(map[uint64]bool)
	for _, entry := range entries {
		name := entry.Name()
		isTest, isList := strings.HasPrefix(name, testList), strings.HasSuffix(strings.TrimSuffix(name, ".gz"), ".txt")
		if wanted := isList && (info.IsDir() || isTest) || !info.IsDir() && name == info.Name(); !wanted {
			continue
		}
		list, err := readList(filepath.Join(folder, name))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if !isTest {
			puzzles = append(puzzles, list...)
			continue
		}
		for _, puzzle := range list {
			kept[fingerprint(puzzle)] = true
		}
	}
	if puzzles = slices.DeleteFunc(puzzles, func(p sudoku.Puzzle) bool { return kept[fingerprint(p)] }); len(puzzles) == 0 {
		return nil, fmt.Errorf("%s holds no Sudoku to train on; those of %s are kept for testing", path, testList)
	}
	return puzzles, nil
}

func readList(path string) (puzzles []sudoku.Puzzle, err error) {
	file, err := openData(path)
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
