package gesture

import (
	"cmp"
	"slices"

	"puzzle-arena/solver"
)

// The gestures that several games share.

// TypeNumber puts a digit in a slot, after those just typed there if the number then fits.
func TypeNumber(s State, slot solver.Slot, key Key) (State, bool) {
	number, isDigit := key.Digit()
	if !isDigit {
		return s, false
	}
	longer := 10*s.Board.Value(slot) + number
	if key.AfterDigit && longer < s.Board.Values(slot) {
		number = longer
	}
	return s.With(slot, number), true
}

// EmptySlot takes a given away.
func EmptySlot(s State, slot solver.Slot) State { return s.With(slot, 0) }

// EraseMark takes a player's mark away.
func EraseMark(s State, slot solver.Slot) State { return s.WithMark(slot.Cell, 0) }

// MovePiece takes the given at a trail's start to its end, if one can stand there.
func MovePiece(s State, trail []solver.Cell) State {
	piece := s.Given(trail[0])
	to := solver.At(Last(trail))
	if piece == 0 || s.Board.Values(to) == 0 {
		return s
	}
	return s.With(solver.At(trail[0]), 0).With(to, piece)
}

// Follow leads a path along a trail. A trail that starts on the path cuts it there, and one
// that goes back along it shortens it. A path left behind catches up along a straight, open line.
func Follow(path, trail []solver.Cell, open func(from, to solver.Cell) bool) []solver.Cell {
	if at := slices.Index(path, trail[0]); at >= 0 {
		path = path[:at+1]
	}
	for _, cell := range trail {
		if len(path) > 1 && cell == path[len(path)-2] {
			path = path[:len(path)-1]
		} else {
			path = extendStraight(path, cell, open)
		}
	}
	return path
}

// extendStraight returns the path lengthened in a straight line to a cell, or as it is if it cannot get there.
func extendStraight(path []solver.Cell, to solver.Cell, open func(from, to solver.Cell) bool) []solver.Cell {
	at := Last(path)
	if at.Row != to.Row && at.Col != to.Col {
		return path
	}
	longer := path
	for at != to {
		next := solver.Cell{Row: at.Row + cmp.Compare(to.Row, at.Row), Col: at.Col + cmp.Compare(to.Col, at.Col)}
		if !open(at, next) || slices.Contains(longer, next) {
			return path
		}
		longer = append(longer, next)
		at = next
	}
	return longer
}

// Last returns the end of a path or a trail, which must not be empty.
func Last(cells []solver.Cell) solver.Cell { return cells[len(cells)-1] }
