package play

import (
	"strings"

	"puzzle-arena/internal/games"
)

// gameNames lists the two-player games for use in a sentence.
func gameNames() string { return games.Nouns(games.TwoPlayer(), "or") }

// notations lists the formats in which those games are recorded.
func notations() []string {
	var names []string
	for _, rules := range games.Duels {
		names = append(names, rules.Notation.Name)
	}
	return names
}

func notationNames() string { return strings.Join(notations(), " or ") }
