package play

import (
	"context"
	"errors"

	"puzzle-arena/solver/chess"
)

// puzzleRules is the one two-player game that has puzzles.
var puzzleRules = chess.Rules

// puzzleFile names the kind of file that holds them.
const puzzleFile = "a Lichess puzzle CSV"

func builtInCollection(context.Context) (*collection, error) {
	if len(chess.Puzzles()) == 0 {
		return nil, errors.New("this build holds no chess puzzles; open " + puzzleFile)
	}
	return &collection{puzzles: chess.Puzzles(), builtIn: true}, nil
}
