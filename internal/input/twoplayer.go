package input

import (
	"encoding/json"

	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
)

// twoPlayerForms are the text forms of chess and checkers.
var twoPlayerForms []form

// twoPlayerJSON reads the JSON of a position of each game.
var twoPlayerJSON = map[solver.Kind]func(data []byte) Item{
	chess.Kind: func(data []byte) Item {
		var form struct{ FEN string }
		if err := json.Unmarshal(data, &form); err != nil {
			return Item{Err: err}
		}
		setup, err := chess.ParseSetup(form.FEN)
		if err != nil {
			return Item{Err: err}
		}
		return Item{Board: setup}
	},
}
