package crossclimb

import (
	"fmt"
	"slices"
)

// Verify checks all that can be checked of an answer: its lengths, the player's letters and the ladder's steps.
// It shares nothing with the search, and cannot tell whether a word means what its clue says.
func Verify(p Puzzle, a Answer) error {
	if len(a.Words) != len(p.Rows) {
		return fmt.Errorf("%d words answer %d clues", len(a.Words), len(p.Rows))
	}
	for i, word := range a.Words {
		if err := verifyWord(word, p.Length, p.Rows[i]); err != nil {
			return err
		}
	}
	middle := a.Ladder
	switch len(a.Ladder) {
	case 0:
		return nil
	case Rows:
	case Rows + 2:
		middle = a.Ladder[1 : Rows+1]
		for i, end := range p.endRows() {
			if err := verifyWord(a.Ladder[i*(Rows+1)], p.Length, end); err != nil {
				return err
			}
		}
	default:
		return fmt.Errorf("a ladder has five words or seven, not %d", len(a.Ladder))
	}
	if !slices.Equal(slices.Sorted(slices.Values(middle)), slices.Sorted(slices.Values(a.Words))) {
		return fmt.Errorf("the ladder %v is not made of the words %v", a.Ladder, a.Words)
	}
	for i, word := range a.Ladder {
		if slices.Contains(a.Ladder[:i], word) {
			return fmt.Errorf("%s is on the ladder twice", word)
		}
		if i > 0 && len(Changes(a.Ladder[i-1], word)) != 1 {
			return fmt.Errorf("%s is not one letter from %s", word, a.Ladder[i-1])
		}
	}
	return nil
}

func verifyWord(word string, length int, row Row) error {
	if len(word) != length {
		return fmt.Errorf("%q does not have %d letters", word, length)
	}
	for i, letter := range []byte(word) {
		if letter < 'A' || letter > 'Z' {
			return fmt.Errorf("%q is not a word in capitals", word)
		}
		if row.Known != "" && row.Known[i] != '.' && row.Known[i] != letter {
			return fmt.Errorf("%s does not have the letters %s", word, row.Known)
		}
	}
	if slices.Contains(row.Wrong, word) {
		return fmt.Errorf("%s is struck out", word)
	}
	return nil
}

// Changes lists the places at which two words differ.
func Changes(a, b string) (places []int) {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			places = append(places, i)
		}
	}
	return places
}
