package chess

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"puzzle-arena/resources/chesspuzzles"
	"puzzle-arena/solver"
	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/glossary"
)

const startFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

// Rules is chess. White is the first side.
var Rules = &duel.Rules{
	Kind:   Kind,
	Name:   "Chess",
	Sides:  colourNames,
	Bottom: duel.First,
	Worth: map[duel.Role]int{
		glossary.Pawn:   1,
		glossary.Knight: 3,
		glossary.Bishop: 3,
		glossary.Rook:   5,
		glossary.Queen:  9,
	},
	Square: Setup{}.Square,

	Start:     start,
	ParseFEN:  parseFEN,
	FromBoard: fromBoard,
	Perft:     perft,
	Notation:  duel.Notation{Name: "PGN", UCI: true, Recognise: recognise, ReadLine: readLine, CheckTag: checkTag},

	Book:    sync.OnceValue(newBook),
	WinName: "mate",

	PuzzleTable: chesspuzzles.CSV,

	NewEngine: newEngine,
	Levels: [duel.Levels]duel.Level{
		{Depth: 1, Nodes: 500, Blur: 220, Oversight: 70},
		{Depth: 2, Nodes: 500, Blur: 150, Oversight: 42},
		{Depth: 3, Nodes: 800, Blur: 110, Oversight: 24},
		{Depth: 4, Nodes: 1200, Blur: 80, Oversight: 12},
		{Depth: 5, Nodes: 2000, Blur: 50, Oversight: 5},
		{Nodes: 4000, Blur: 30, Oversight: 1},
		{Nodes: 10_000, Blur: 10},
		{},
	},
	Ratings: [duel.Levels]int{1000, 1200, 1500, 1800, 2000, 2400, 2550, 2700},
}

var start = sync.OnceValue(func() duel.Position {
	position, _, _ := parseFEN(startFEN) // it is legal
	return position
})

func startBitboards() board.Position { return start().(*position).bitboards }

func parseFEN(fen string) (duel.Position, []string, error) {
	setup, err := ParseSetup(fen)
	if err != nil {
		return nil, nil, err
	}
	position, err := fromBoard(setup)
	if err != nil {
		return nil, nil, err
	}
	return position, fenNotes(fen, setup), nil
}

// fenNotes says what was assumed or dropped in reading a FEN.
func fenNotes(fen string, setup Setup) []string {
	var notes []string
	if len(strings.Fields(fen)) < 2 {
		notes = append(notes, "The FEN names no side to move; White was assumed.")
	}
	for right, home := range castles {
		if setup.castling[right] == 1 && !setup.mayCastle(right) {
			const note = "%s's right to castle %s was dropped: the king or the rook is not at home."
			notes = append(notes, fmt.Sprintf(note, colourNames[right/2], home.wing))
		}
	}
	square := setup.extras.enPassant
	if square != "" && !setup.pawnJustPassed() {
		notes = append(notes, fmt.Sprintf("The en passant square was dropped: no pawn has just passed %s.", square))
	}
	return notes
}

func fromBoard(b solver.Board) (duel.Position, error) {
	setup, ok := b.(Setup)
	if !ok {
		return nil, errors.New("this is not a chess board")
	}
	if err := setup.Check(); err != nil {
		return nil, err
	}
	return newPosition(setup)
}

func perft(ctx context.Context, from duel.Position, depth int) (int, error) {
	paths := from.(*position).bitboards.Perft(ctx, depth)
	return paths, ctx.Err()
}

// Draw lays the position out for a terminal, with White at the bottom.
func (s Setup) Draw(solver.Fill) string {
	at := func(cell solver.Cell) duel.Piece {
		piece := s.at(s.Upright(cell))
		if piece == 0 {
			return duel.Piece{}
		}
		return duel.Piece{Side: duel.Side(colourOf(piece)), Role: roles[kindOf(piece)]}
	}
	return Rules.Draw(at) + colourNames[s.turn] + " to move\n"
}
