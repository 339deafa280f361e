// Package daily knows LinkedIn's daily games: their days and numbers, and the texts that share a result.
package daily

import (
	"time"

	"puzzle-arena/solver"
)

// A Game has one numbered puzzle a day. It need not be one that the app can solve.
type Game struct {
	Kind  solver.Kind
	Name  string
	First Day // of puzzle #1
	// Guessed is set where a result is a number of guesses, and not a time.
	Guessed bool
}

// Games holds every daily game, in the order in which they are shown.
var Games = []Game{
	{Kind: "queens", Name: "Queens", First: Date(2024, time.May, 1)},
	{Kind: "tango", Name: "Tango", First: Date(2024, time.October, 8)},
	{Kind: "zip", Name: "Zip", First: Date(2025, time.March, 18)},
	{Kind: "patches", Name: "Patches", First: Date(2026, time.March, 18)},
	{Kind: "wend", Name: "Wend", First: Date(2026, time.June, 9)},
	{Kind: "minisudoku", Name: "Mini Sudoku", First: Date(2025, time.August, 12)},
	{Kind: "pinpoint", Name: "Pinpoint", First: Date(2024, time.May, 1), Guessed: true},
	{Kind: "crossclimb", Name: "Crossclimb", First: Date(2024, time.May, 1)},
	{Kind: "sumbreak", Name: "Sumbreak", First: Date(2026, time.November, 18)},
}

// Lookup returns the daily game of a kind.
func Lookup(kind solver.Kind) (Game, bool) {
	for _, game := range Games {
		if game.Kind == kind {
			return game, true
		}
	}
	return Game{}, false
}

// Number returns the number of the game's puzzle on a day.
func (g Game) Number(day Day) int { return int(day-g.First) + 1 }

// Day returns the day of the game's puzzle with a number.
func (g Game) Day(number int) Day { return g.First + Day(number-1) }
