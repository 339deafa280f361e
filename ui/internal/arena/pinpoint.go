package arena

import (
	"puzzle-arena/pinpoint"
	tables "puzzle-arena/resources/pinpoint"
)

func init() {
	described = append(described, model{
		name: pinpoint.Kind, title: titleFor(pinpoint.Kind, "guesser"), tableBytes: len(tables.Tables),
		about: "Guesses the word that links the clues. Its tables, made from dictionaries and Wikipedia, say which words " +
			"form phrases, which are kinds of which, and which are used alike. A few hundred weights, fitted on past " +
			"puzzles, decide how much each kind of link counts. It holds no list of answers.",
	})
}
