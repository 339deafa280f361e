package wend

import (
	"slices"
	"strings"

	"puzzle-arena/internal/lexicon"
	"puzzle-arena/resources/dictionary"
)

// The last rank of the common words, which are tried first, and of the full list.
const (
	common = lexicon.Level50
	full   = lexicon.Capitalised
)

var english = func() lexicon.Graph {
	graph, err := lexicon.Open(dictionary.Words)
	if err != nil {
		panic(err) // the file is part of the program
	}
	return graph
}()

// cost says how unlikely a setter is to choose a word, roughly as the logarithm of the odds.
// A word's rank counts for less than one word more, unless it is outside the common ones.
func cost(e lexicon.Entry) int {
	const perWord, perInflection = 10, 2
	byRank := [...]int{
		lexicon.Level10: 0, lexicon.Level20: 1, lexicon.Level35: 3, lexicon.Level40: 4, lexicon.Level50: 6,
		lexicon.Level60: 9, lexicon.Level70: 12, lexicon.Level80: 15, lexicon.Capitalised: 16, lexicon.Unlisted: 16,
	}
	if e&lexicon.Inflected != 0 {
		return perWord + byRank[e.Rank()] + perInflection
	}
	return perWord + byRank[e.Rank()]
}

// IsWord reports whether an answer may use a word, given in capitals:
// it is in the full list or was added, and was not ruled out.
func (p Puzzle) IsWord(word string) bool {
	return slices.Contains(p.added, word) ||
		english.Entry(english.Find(word)).Within(full) && !slices.Contains(p.ruledOut, word)
}

// StartsWord reports whether some capital letters are a word of the full list or an added one, or the start of one.
func (p Puzzle) StartsWord(letters string) bool {
	return english.Find(letters).Leads(full) || startsAny(p.added, letters)
}

func startsAny(sorted []string, letters string) bool {
	at, _ := slices.BinarySearch(sorted, letters)
	return at < len(sorted) && strings.HasPrefix(sorted[at], letters)
}
