package input

import (
	"io"
	"iter"

	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
)

// twoPlayerForms are the text forms of checkers and chess. A header that does not say checkers means chess.
var twoPlayerForms = []form{duelForm(checkers.Rules), duelForm(chess.Rules)}

// twoPlayerJSON reads the JSON of a position of each game.
var twoPlayerJSON = map[solver.Kind]func(data []byte) Item{
	chess.Kind:    duelJSON(chess.Rules),
	checkers.Kind: duelJSON(checkers.Rules),
}

func duelForm(rules *duel.Rules) form {
	read := func(text io.Reader) iter.Seq[Item] {
		return func(yield func(Item) bool) {
			for entry := range rules.Read(text) {
				if !yield(duelItem(entry)) {
					return
				}
			}
		}
	}
	return form{kinds: []solver.Kind{rules.Kind}, resembles: rules.Notation.Recognise, read: read}
}

func duelItem(entry duel.Entry) Item {
	if entry.Err != nil {
		return Item{Line: entry.Line, Err: entry.Err}
	}
	item := Item{Line: entry.Line, Board: entry.Game.Position().Board(), Notes: entry.Notes}
	if entry.Game.Plies() > 0 {
		item.Game = entry.Game.Export()
	}
	return item
}

func duelJSON(rules *duel.Rules) func([]byte) Item {
	return func(data []byte) Item {
		position, notes, err := rules.ParseJSON(data)
		if err != nil {
			return Item{Err: err}
		}
		return Item{Board: position.Board(), Notes: notes}
	}
}
