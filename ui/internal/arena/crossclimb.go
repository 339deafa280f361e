package arena

import (
	"puzzle-arena/internal/crossclimb"
	tables "puzzle-arena/resources/crossclimb"
)

func init() {
	described = append(described, model{
		name: crossclimb.Kind, title: titleFor(crossclimb.Kind, "guesser"), tableBytes: len(tables.Tables),
		about: "Finds words for the clues. Its tables hold the definitions and phrases of the words that can stand on " +
			"a ladder. A tiny network, fitted on past puzzles, scores each word against a clue, and a search picks " +
			"the likeliest words that form a ladder. It holds no list of answers.",
	})
}
