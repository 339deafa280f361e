package arena

import (
	"puzzle-arena/resources/checkersendings"
	"puzzle-arena/solver/checkers"
)

func init() {
	described = append(described, model{
		name: checkers.ValueModel, title: titleFor(checkers.Kind, "judge of positions"),
		about: "Says who is likely to win from a position, so that the engine can choose among the moves that it " +
			"looks at. It learned by playing against itself.",
	}, model{
		name: checkers.EndingsModel, title: titleFor(checkers.Kind, "table of endings"),
		tableBytes: len(checkersendings.Table),
		about: "Knows whether each position of up to five pieces is won, drawn or lost. It is no network and never " +
			"guesses: it was worked out backwards from the end of the game.",
	})
}
