package duel

import (
	"fmt"
)

// A Game is a first position and the moves made from it. It is a value: each
// change returns a new game, which shares its past with the old one.
type Game struct {
	last     *step
	tags     []Tag
	declared Outcome
}

// A step is a position, and how the game came to it.
type step struct {
	before      *step
	move        Move
	position    Position
	plies       int
	occurrences int // of the position, this one included
}

// drawingOccurrences is the threefold of threefold repetition.
const drawingOccurrences = 3

// NewGame starts a game from a position.
func NewGame(start Position) Game { return Game{last: &step{position: start, occurrences: 1}} }

func (g Game) isZero() bool { return g.last == nil }

// Rules returns the rules that the game is played by.
func (g Game) Rules() *Rules { return g.Position().Rules() }

// Position returns the position after the last move.
func (g Game) Position() Position { return g.last.position }

// Plies returns the number of moves made, counting both sides'.
func (g Game) Plies() int { return g.last.plies }

// Moves lists the moves made.
func (g Game) Moves() []Move {
	moves := make([]Move, g.Plies())
	for s := g.last; s.before != nil; s = s.before {
		moves[s.plies-1] = s.move
	}
	return moves
}

// Positions lists the first position, and the one after each move.
func (g Game) Positions() []Position {
	positions := make([]Position, g.Plies()+1)
	for s := g.last; s != nil; s = s.before {
		positions[s.plies] = s.position
	}
	return positions
}

// After makes one of the position's legal moves. A draw by rule does not bar
// it, since recorded games run on where nobody claimed one.
func (g Game) After(move Move) Game {
	position := g.Position().After(move)
	next := &step{
		before:      g.last,
		move:        move,
		position:    position,
		plies:       g.Plies() + 1,
		occurrences: g.occurrences(position.Key()) + 1,
	}
	return Game{last: next, tags: g.tags}
}

// occurrences returns how often a position has stood in the game.
func (g Game) occurrences(key uint64) int {
	for s := g.last; s != nil; s = s.before {
		if s.position.Key() == key {
			return s.occurrences
		}
	}
	return 0
}

// Play reads and makes moves. Its error names the move and the cause, and comes with the game up to that move.
func (g Game) Play(moves ...string) (Game, error) {
	for _, text := range moves {
		move, err := parseMove(g.Position(), text)
		if err != nil {
			return g, err
		}
		g = g.After(move)
	}
	return g, nil
}

func parseMove(position Position, text string) (Move, error) {
	move, err := position.Parse(text)
	if err != nil {
		return Move{}, fmt.Errorf("move %s %.24s: %w", moveNumber(position), text, err)
	}
	return move, nil
}

// Until returns the game as it stood after so many plies: for a take-back, or to play on from there.
func (g Game) Until(plies int) Game {
	for g.last.plies > max(plies, 0) {
		g.last = g.last.before
		g.declared = Outcome{}
	}
	return g
}

// End declares an outcome that the board does not show, such as a resignation. The zero Outcome withdraws it.
func (g Game) End(outcome Outcome) Game {
	g.declared = outcome
	return g
}

// OutOfTime ends the game for a side whose clock has run out.
func (g Game) OutOfTime(side Side) Game {
	if !g.Position().CanWin(side.Other()) {
		return g.End(Outcome{Result: Drawn, Reason: TimeoutDraw})
	}
	return g.End(Win(side.Other(), Timeout))
}

// Outcome tells how the game has ended, if it has. Every draw by rule is automatic.
func (g Game) Outcome() Outcome {
	ruled := g.Position().Outcome()
	if !ruled.Over() && g.last.occurrences >= drawingOccurrences {
		ruled = Outcome{Result: Drawn, Reason: Repetition}
	}
	if !g.declared.Over() || g.declared.Result == ruled.Result || len(g.Position().Moves()) == 0 {
		return ruled
	}
	return g.declared
}

// Captured lists the pieces taken so far, in order.
func (g Game) Captured() []Piece {
	var pieces []Piece
	positions := g.Positions()
	for ply, move := range g.Moves() {
		for _, cell := range move.Captures {
			pieces = append(pieces, positions[ply].At(cell))
		}
	}
	return pieces
}
