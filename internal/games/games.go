// Package games is the list of the grid games.
package games

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"puzzle-arena/solver"
	"puzzle-arena/solver/patches"
	"puzzle-arena/solver/queens"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/tango"
	"puzzle-arena/solver/wend"
	"puzzle-arena/solver/zip"
)

// All lists the grid games in the order that menus show them.
var All = []solver.Game{
	queens.Game,
	tango.Game,
	zip.Game,
	patches.Game,
	wend.Game,
	sudoku.Mini,
	sudoku.Game,
}

// Find returns the game of a kind, or an error that lists the kinds.
func Find(kind solver.Kind) (solver.Game, error) {
	var kinds []string
	for _, game := range All {
		if game.Kind == kind {
			return game, nil
		}
		kinds = append(kinds, string(game.Kind))
	}
	return solver.Game{}, fmt.Errorf("%.40q is not a grid game; they are %s", kind, strings.Join(kinds, ", "))
}

// Parse reads the JSON of a puzzle of any grid game.
func Parse(data []byte) (solver.Puzzle, error) {
	var named struct{ Kind solver.Kind }
	err := json.Unmarshal(data, &named)
	if _, broken := errors.AsType[*json.SyntaxError](err); broken {
		return nil, fmt.Errorf("the JSON is broken: %w", err)
	}
	if err != nil || named.Kind == "" {
		return nil, errors.New(`a puzzle is a JSON object whose "kind" names its game`)
	}
	game, err := Find(named.Kind)
	if err != nil {
		return nil, err
	}
	return game.Parse(data)
}
