package wend

import (
	"fmt"
	"slices"
	"strings"
)

// Add returns the puzzle with a word that counts as a common one, whatever the
// dictionary says. It undoes RuleOut.
func (p Puzzle) Add(word string) (Puzzle, error) {
	word, err := capitals(word)
	if err != nil {
		return p, err
	}
	p = p.Forget(word)
	p.added = with(p.added, word)
	return p, nil
}

// RuleOut returns the puzzle with a word that no answer may use. It undoes Add.
func (p Puzzle) RuleOut(word string) (Puzzle, error) {
	word, err := capitals(word)
	if err != nil {
		return p, err
	}
	p = p.Forget(word)
	p.ruledOut = with(p.ruledOut, word)
	return p, nil
}

// Forget returns the puzzle with a word neither added nor ruled out.
func (p Puzzle) Forget(word string) Puzzle {
	same := func(other string) bool { return strings.EqualFold(other, strings.TrimSpace(word)) }
	p.added = slices.DeleteFunc(slices.Clone(p.added), same)
	p.ruledOut = slices.DeleteFunc(slices.Clone(p.ruledOut), same)
	return p
}

// Amendments lists the words that were added and those that were ruled out.
func (p Puzzle) Amendments() (added, ruledOut []string) {
	return slices.Clone(p.added), slices.Clone(p.ruledOut)
}

func with(sorted []string, word string) []string {
	at, _ := slices.BinarySearch(sorted, word)
	return slices.Concat(sorted[:at], []string{word}, sorted[at:])
}

func capitals(word string) (string, error) {
	upper := strings.ToUpper(strings.TrimSpace(word))
	notLetter := func(r rune) bool { return r < 'A' || r > 'Z' }
	if len(upper) < minLength || len(upper) > maxCells || strings.ContainsFunc(upper, notLetter) {
		return "", fmt.Errorf("a word is %d to %d letters from A to Z, not %.70q", minLength, maxCells, word)
	}
	return upper, nil
}
