package chess

import (
	"slices"
	"sync"

	referee "github.com/notnil/chess"

	"puzzle-arena/solver"
	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/glossary"
)

var roles = [...]duel.Role{
	board.Pawn:   glossary.Pawn,
	board.Knight: glossary.Knight,
	board.Bishop: glossary.Bishop,
	board.Rook:   glossary.Rook,
	board.Queen:  glossary.Queen,
	board.King:   glossary.King,
}

// A position is kept twice. The referee, notnil/chess, says which moves are legal, writes
// them and ends the game. The bitboards serve the engine, and give the key for repetition,
// since the referee's own tells equal positions apart.
type position struct {
	referee   *referee.Position
	bitboards board.Position
	number    int

	listed sync.Once
	moves  []duel.Move
	valid  []*referee.Move // in the order of moves
}

// newPosition takes a setup that has passed Check; the referee checks nothing itself.
func newPosition(setup Setup) (duel.Position, error) {
	option, err := referee.FEN(setup.FEN())
	if err != nil {
		return nil, err
	}
	return &position{
		referee:   referee.NewGame(option).Position(),
		bitboards: setup.bitboards(),
		number:    setup.extras.movesDone + 1,
	}, nil
}

// bitboards takes a setup that has passed Check.
func (s Setup) bitboards() board.Position {
	var p board.Position
	for i, piece := range s.cells {
		if piece != 0 {
			p.Toggle(board.Side(colourOf(int(piece))), kindOf(int(piece)), s.squareSeenAt(cellNumbered(i)))
		}
	}
	var rights uint8
	for right := range castles {
		if s.mayCastle(right) {
			rights |= 1 << right
		}
	}
	var passed board.Square
	if s.pawnJustPassed() {
		passed = s.squareSeenAt(s.cell(s.extras.enPassant))
	}
	p.FinishSetup(s.turn, rights, passed, s.extras.halfmoveClock)
	return p
}

func cellOf(sq board.Square) solver.Cell {
	return solver.Cell{Row: size - 1 - int(sq)/size, Col: int(sq) % size}
}

func (*position) Rules() *duel.Rules { return Rules }
func (p *position) FEN() string      { return p.referee.String() }
func (p *position) Key() uint64      { return p.bitboards.Key }
func (p *position) Turn() duel.Side  { return duel.Side(p.bitboards.Turn) }
func (p *position) MoveNumber() int  { return p.number }

func (p *position) Board() solver.Board {
	setup, _ := ParseSetup(p.referee.Board().String()) // the referee writes a good one
	setup.turn = p.bitboards.Turn
	setup.extras = fenExtras{
		halfmoveClock: min(int(p.bitboards.HalfmoveClock), maxMoveNumber),
		movesDone:     min(p.number, maxMoveNumber) - 1,
	}
	for right := range castles {
		setup.castling[right] = p.bitboards.Castling >> right & 1
	}
	if passed := p.referee.EnPassantSquare(); passed != referee.NoSquare {
		setup.extras.enPassant = passed.String()
	}
	return setup
}

func (p *position) At(cell solver.Cell) duel.Piece {
	if !cell.In(size, size) {
		return duel.Piece{}
	}
	piece := duel.Piece{Role: roles[p.bitboards.Squares[squareAt(cell)]]}
	if p.bitboards.Sides[board.Black].Has(squareAt(cell)) {
		piece.Side = duel.Second
	}
	return piece
}

func (p *position) Check() (solver.Cell, bool) {
	return cellOf(p.bitboards.King(p.bitboards.Turn)), p.bitboards.Checkers != 0
}

// Moves asks the referee once, since it is not safe for two goroutines before it has listed them.
func (p *position) Moves() []duel.Move {
	p.listed.Do(func() {
		p.valid = p.referee.ValidMoves()
		p.moves = make([]duel.Move, len(p.valid))
		for i, valid := range p.valid {
			p.moves[i] = p.describe(valid)
		}
	})
	return p.moves
}

func (p *position) describe(valid *referee.Move) duel.Move {
	from, to := cellOf(board.Square(valid.S1())), cellOf(board.Square(valid.S2()))
	move := duel.Move{
		ID:   referee.UCINotation{}.Encode(p.referee, valid),
		Text: referee.AlgebraicNotation{}.Encode(p.referee, valid),
		Path: []solver.Cell{from, to},
	}
	if valid.HasTag(referee.EnPassant) {
		move.Captures = []solver.Cell{{Row: from.Row, Col: to.Col}}
	} else if valid.HasTag(referee.Capture) {
		move.Captures = []solver.Cell{to}
	}
	if valid.Promo() != referee.NoPieceType {
		move.Promotion = roleOf(valid.Promo().String())
	}
	return move
}

// index returns the place among the legal moves of the one with an ID, or -1.
func (p *position) index(id string) int {
	return slices.IndexFunc(p.Moves(), func(legal duel.Move) bool { return legal.ID == id })
}

// After hands the referee a move from its own list: one that it decodes itself turns mate into stalemate.
func (p *position) After(move duel.Move) duel.Position {
	i := p.index(move.ID)
	if i < 0 {
		panic("chess: " + move.ID + " is not legal in " + p.FEN())
	}
	next := &position{referee: p.referee.Update(p.valid[i]), number: p.number + int(p.bitboards.Turn)}
	next.bitboards.Play(&p.bitboards, p.bitboards.Find(move.ID))
	return next
}

func (p *position) Outcome() duel.Outcome {
	p.Moves() // so that Status finds them listed
	status := p.referee.Status()
	switch {
	case status == referee.Checkmate:
		return duel.Win(p.Turn().Other(), glossary.Checkmate)
	case status == referee.Stalemate:
		return duel.Outcome{Result: duel.Drawn, Reason: glossary.Stalemate}
	case p.bitboards.InsufficientMaterial():
		return duel.Outcome{Result: duel.Drawn, Reason: glossary.InsufficientMaterial}
	case p.referee.HalfMoveClock() >= board.FiftyMoves:
		return duel.Outcome{Result: duel.Drawn, Reason: glossary.FiftyMoves}
	}
	return duel.Outcome{}
}

// CanWin allows for the loser's own pieces hemming its king in, as the Laws do.
func (p *position) CanWin(side duel.Side) bool {
	kinds := &p.bitboards.Kinds
	own := p.bitboards.Sides[side] &^ kinds[board.King]
	bishops := kinds[board.Bishop]
	switch {
	case own&^bishops == 0:
		bothColours := bishops&board.Dark != 0 && bishops&^board.Dark != 0
		return own != 0 && (bothColours || kinds[board.Pawn]|kinds[board.Knight] != 0)
	case own.Count() == 1 && own&kinds[board.Knight] != 0:
		return p.bitboards.Sides[side.Other()]&^(kinds[board.King]|kinds[board.Queen]) != 0
	}
	return true
}
