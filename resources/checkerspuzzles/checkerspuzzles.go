// Package checkerspuzzles embeds the puzzles that "puzzle-arena train checkers-puzzles" mined from the engine's own
// games.
package checkerspuzzles

import _ "embed" // for the table

// CSV has the columns of Lichess's puzzle table: PuzzleId, FEN, Moves, Rating and Themes. The ratings are estimates.
//
//go:embed puzzles.csv
var CSV string
