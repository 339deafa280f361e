package checkers

import (
	"slices"
	"strings"
	"sync"

	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers/internal/board"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/glossary"
)

// A position is the engine's board, which is seen by the side to move, with that side's colour.
type position struct {
	bitboards board.Position
	turn      duel.Side
	number    int

	listed sync.Once
	moves  []duel.Move
	legal  []board.Move // in the order of moves
}

func newPosition(setup Setup) *position {
	p := &position{turn: duel.Side(setup.turn), number: 1}
	for square, value := range setup.upright().squares {
		bit := board.Only(p.relative(square))
		piece := pieces[value]
		switch {
		case value == 0:
		case piece.Side == p.turn:
			p.bitboards.Ours |= bit
		default:
			p.bitboards.Theirs |= bit
		}
		if piece.Role == glossary.King {
			p.bitboards.Kings |= bit
		}
	}
	return p
}

// relative turns a square into the one that the side to move sees there, and back.
func (p *position) relative(square int) int {
	if p.turn == duel.Second {
		return board.Squares - 1 - square
	}
	return square
}

func (*position) Rules() *duel.Rules           { return Rules }
func (p *position) Board() solver.Board        { return p.setup() }
func (p *position) FEN() string                { return p.setup().FEN() }
func (p *position) Key() uint64                { return p.bitboards.Key() + uint64(p.turn) }
func (p *position) Turn() duel.Side            { return p.turn }
func (p *position) MoveNumber() int            { return p.number }
func (*position) Check() (solver.Cell, bool)   { return solver.Cell{}, false }
func (p *position) CanWin(side duel.Side) bool { return p.piecesOf(side) != 0 }

func (p *position) piecesOf(side duel.Side) board.Bitboard {
	if side == p.turn {
		return p.bitboards.Ours
	}
	return p.bitboards.Theirs
}

func (p *position) At(cell solver.Cell) duel.Piece {
	square, dark := squareAt(cell)
	if !dark {
		return duel.Piece{}
	}
	bit := board.Only(p.relative(square))
	if p.bitboards.Empty()&bit != 0 {
		return duel.Piece{}
	}
	piece := duel.Piece{Role: glossary.Man}
	if p.piecesOf(duel.Second)&bit != 0 {
		piece.Side = duel.Second
	}
	if p.bitboards.Kings&bit != 0 {
		piece.Role = glossary.King
	}
	return piece
}

func (p *position) setup() Setup {
	s := Setup{turn: uint8(p.turn)}
	for square := range s.squares {
		s.squares[square] = uint8(slices.Index(pieces[:], p.At(cellOf(square))))
	}
	return s
}

func (p *position) Moves() []duel.Move {
	p.listed.Do(func() {
		p.legal = p.bitboards.Moves(nil)
		for _, m := range p.legal {
			p.moves = append(p.moves, p.describe(m))
		}
	})
	return p.moves
}

func (p *position) describe(m board.Move) duel.Move {
	var move duel.Move
	var names []string
	path, taken := m.Path()
	for _, square := range path {
		cell := cellOf(p.relative(square))
		move.Path = append(move.Path, cell)
		names = append(names, squareName(cell))
	}
	for _, square := range taken {
		move.Captures = append(move.Captures, cellOf(p.relative(square)))
	}
	if m.To&board.Crowning != 0 && m.From&p.bitboards.Kings == 0 {
		move.Promotion = glossary.King
	}

	separator := "-"
	if len(taken) > 0 {
		separator = "x"
	}
	move.ID = strings.Join(names, separator)
	move.Text = move.ID
	return move
}

// index returns the place among the legal moves of the one with an ID, or -1.
func (p *position) index(id string) int {
	return slices.IndexFunc(p.Moves(), func(legal duel.Move) bool { return legal.ID == id })
}

func (p *position) After(move duel.Move) duel.Position {
	i := p.index(move.ID)
	if i < 0 {
		panic("checkers: " + move.ID + " is not legal in " + p.FEN())
	}
	return &position{bitboards: p.bitboards.After(p.legal[i]), turn: p.turn.Other(), number: p.number + int(p.turn)}
}

func (p *position) Outcome() duel.Outcome {
	switch {
	case p.bitboards.Theirs == 0: // only a position that was set up can be so
		return duel.Win(p.turn, glossary.NoMoves)
	case p.bitboards.HasNoMove():
		return duel.Win(p.turn.Other(), glossary.NoMoves)
	case p.bitboards.HalfmoveClock >= board.FortyMoves:
		return duel.Outcome{Result: duel.Drawn, Reason: glossary.FortyMoves}
	}
	return duel.Outcome{}
}
