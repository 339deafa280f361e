package duel

import (
	"fmt"
	"slices"
	"strings"

	"puzzle-arena/solver"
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
	before   *step
	move     Move
	position Position
	plies    int
	seen     int // times that the position has stood, this one included
}

// A Tag is a line of a game's header, such as its Event.
type Tag struct{ Name, Value string }

// NewGame starts a game from a position.
func NewGame(start Position) Game { return Game{last: &step{position: start, seen: 1}} }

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
	next := &step{before: g.last, move: move, position: g.Position().After(move), plies: g.Plies() + 1, seen: 1}
	for s, key := g.last, next.position.Key(); s != nil; s = s.before {
		if s.position.Key() == key {
			next.seen = s.seen + 1
			break
		}
	}
	return Game{last: next, tags: g.tags}
}

// Play reads and makes moves. Its error names the move and the cause, and comes with the game up to that move.
func (g Game) Play(moves ...string) (Game, error) {
	for _, text := range moves {
		move, err := g.Position().Parse(text)
		if err != nil {
			return g, fmt.Errorf("move %s %.24s: %w", moveNumber(g.Position()), text, err)
		}
		g = g.After(move)
	}
	return g, nil
}

// Until returns the game as it stood after so many plies: for a take-back, or to play on from there.
func (g Game) Until(plies int) Game {
	for g.last.plies > max(plies, 0) {
		g.last, g.declared = g.last.before, Outcome{}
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
		return g.End(Outcome{Drawn, TimeoutDraw})
	}
	return g.End(Win(side.Other(), Timeout))
}

// Outcome tells how the game has ended, if it has. Every draw by rule is automatic.
func (g Game) Outcome() Outcome {
	ruled := g.Position().Outcome()
	if !ruled.Over() && g.last.seen >= 3 {
		ruled = Outcome{Drawn, Repetition}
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

// Tag returns a header's value, or "".
func (g Game) Tag(name string) string { return tagValue(g.tags, name) }

// WithTag sets a header, such as "White" or "Date".
func (g Game) WithTag(name, value string) Game {
	g.tags = slices.Clone(g.tags)
	if i := tagIndex(g.tags, name); i >= 0 {
		g.tags[i].Value = value
	} else {
		g.tags = append(g.tags, Tag{name, value})
	}
	return g
}

func tagIndex(tags []Tag, name string) int {
	return slices.IndexFunc(tags, func(tag Tag) bool { return strings.EqualFold(tag.Name, name) })
}

func tagValue(tags []Tag, name string) string {
	if i := tagIndex(tags, name); i >= 0 {
		return tags[i].Value
	}
	return ""
}

// Lead returns the first side's lead in material, in pawns or men.
func Lead(position Position) int {
	lead := 0
	for _, cell := range solver.Cells(Size, Size) {
		piece := position.At(cell)
		lead += position.Rules().Worth[piece.Role] * [2]int{1, -1}[piece.Side]
	}
	return lead
}
