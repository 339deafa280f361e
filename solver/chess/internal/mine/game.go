// Package mine is what the miner of puzzles knows of chess: its engine, its standard of proof, and its motifs.
package mine

import (
	"context"

	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/chess/internal/eval"
	"puzzle-arena/solver/chess/internal/search"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/alphabeta"
	"puzzle-arena/solver/internal/mine"
)

// Standard leaves a wide gap between the solver's move and the next best, since a deeper search moves both.
var Standard = mine.Standard{
	Winning:    350, // expects 85% of the point
	NotWinning: 80,  // expects 60%
	Gain:       200, // the exchange
	MostMoves:  5,
	ProofNodes: 50_000,
	Shares:     map[string]float64{mate: 0.25, "mateIn1": 0.04, mine.OneMove: 0.1, fork: 0.3},
	Scale:      scale,
}

// Chess is the game as the miner sees it.
type Chess struct {
	Weights *eval.Weights
	First   board.Position
}

// Start returns the first position.
func (c Chess) Start() board.Position { return c.First }

// Moves lists the legal moves.
func (Chess) Moves(p board.Position) []mine.Move { return Codes(p.Moves(nil)) }

// Codes turns the board's moves into the miner's.
func Codes(moves []board.Move) []mine.Move {
	codes := make([]mine.Move, len(moves))
	for i, m := range moves {
		codes[i] = mine.Move(m)
	}
	return codes
}

func boardMoves(codes []mine.Move) []board.Move {
	moves := make([]board.Move, len(codes))
	for i, code := range codes {
		moves[i] = board.Move(code)
	}
	return moves
}

// After plays a move.
func (Chess) After(p board.Position, m mine.Move) board.Position { return p.After(board.Move(m)) }

// ID writes a move as UCI does.
func (Chess) ID(_ board.Position, m mine.Move) string { return board.Move(m).String() }

// Lost reports whether the side to move is mated.
func (Chess) Lost(p board.Position) bool { return isMate(&p) }

func isMate(p *board.Position) bool { return p.Checkers != 0 && p.HasNoMove() }

// Lively reports whether some pieces are left, and the game has not stalled.
func (Chess) Lively(p board.Position) bool {
	const (
		fewestMen  = 11
		stallPlies = 12
	)
	return p.Occupied().Count() >= fewestMen && p.HalfmoveClock < stallPlies
}

// Material is the lead of the side to move.
func (Chess) Material(p board.Position) int { return eval.Material(&p) }

// Recaptures reports whether a reply takes the piece with which a move has just captured.
func (Chess) Recaptures(from board.Position, move, reply mine.Move) bool {
	return from.Victim(board.Move(move)) != board.None && board.Move(reply).To() == board.Move(move).To()
}

// NewSearch returns a search with a table of its own, and without the policy, which learned from others' puzzles.
func (c Chess) NewSearch(megabytes int) mine.Search[board.Position] {
	searcher := search.New(c.Weights.NewEvaluator().Evaluate, nil, megabytes, duel.Flaws{})
	return func(ctx context.Context, p board.Position, only []mine.Move, limits duel.Limits) alphabeta.Result {
		return searcher.Run(ctx, search.Root{Position: &p, Only: boardMoves(only)}, limits)
	}
}
