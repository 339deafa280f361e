package history

import (
	"slices"

	"puzzle-arena/internal/daily"
	"puzzle-arena/internal/games"
)

// Kinds lists what an entry can be of: the games that the app solves, and the daily ones that it only records.
func Kinds() []string {
	kinds := games.Kinds(games.List)
	for _, game := range daily.Games {
		if !slices.Contains(kinds, string(game.Kind)) {
			kinds = append(kinds, string(game.Kind))
		}
	}
	return kinds
}
