// Package mine finds puzzles in the engine's own games. A player that looks one move ahead
// leaves no piece hanging but walks into combinations, and a deeper search then proves them.
package mine

import (
	"context"
	"math/rand/v2"
	"slices"

	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/chess/internal/eval"
	"puzzle-arena/solver/chess/internal/search"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/alphabeta"
)

// What makes a puzzle. One move is clearly the best if it wins, and the next best does not.
const (
	winningScore    = 280 // expects 80% of the point
	notWinningScore = 130 // expects under two thirds
	crushingScore   = 2 * winningScore
	minMaterialWon  = 200 // the exchange
	maxSolverMoves  = 4   // a proof's short search is not trusted further
)

// Each search is the filter for the next, dearer one.
const (
	scoutNodes = 300
	trialNodes = 600
	proofNodes = 6000
)

// The games.
const (
	// The player's noise makes games differ, most of all in the opening.
	playerBlur    = 40
	playerVariety = 80
	// A game that is long, or has stalled, has few combinations left.
	maxGamePlies     = 110
	maxHalfmoveClock = 20
	// minPliesApart keeps one combination from being found again a move later.
	minPliesApart = 10
)

// A Puzzle is a game up to a mistake, and the line that punishes it.
type Puzzle struct {
	Game, Solution []board.Move
	Mate           bool
}

// A Miner serves one goroutine.
type Miner struct {
	player   *search.Searcher // makes the mistakes
	material *search.Searcher // tells what they cost
	prover   *search.Searcher
}

// New returns a miner that evaluates positions by the given weights.
func New(weights *eval.Weights) *Miner {
	noise := duel.Flaws{Blur: playerBlur, Variety: playerVariety}
	return &Miner{
		player:   search.New(weights.NewEvaluator().Evaluate, nil, 0, noise),
		material: search.New(eval.Material, nil, 0, duel.Flaws{}),
		prover:   search.New(weights.NewEvaluator().Evaluate, nil, 1, duel.Flaws{}),
	}
}

func run(s *search.Searcher, root search.Root, limits duel.Limits) alphabeta.Result {
	return s.Run(context.Background(), root, limits)
}

func firstMove(result alphabeta.Result) board.Move { return board.Move(result.Line[0]) }

// Game plays one game. Each mistake is taken back once it has been looked at, so that the game stays close.
func (m *Miner) Game(rng *rand.Rand, p board.Position) (puzzles []Puzzle) {
	m.player.Seed = rng.Uint64()
	m.player.Clear()

	var moves []board.Move
	var keys []uint64
	earliestPly := minPliesApart
	for len(moves) < maxGamePlies && isLively(&p) {
		root := search.Root{Position: &p, Past: keys, MoveNumber: 1 + len(moves)/2}
		move := firstMove(run(m.player, root, duel.Limits{Depth: 1}))
		next := p.After(move)
		if next.HasNoMove() {
			break
		}

		loss := run(m.material, search.Root{Position: &next}, duel.Limits{Nodes: scoutNodes}).Score
		if loss >= minMaterialWon && len(moves) >= earliestPly {
			if puzzle, ok := m.puzzleAt(next); ok {
				puzzle.Game = append(slices.Clone(moves), move)
				puzzles = append(puzzles, puzzle)
				earliestPly = len(moves) + minPliesApart
			}
		}
		if loss > 0 {
			better := run(m.prover, root, duel.Limits{Nodes: scoutNodes})
			if better.Score <= -crushingScore {
				break
			}
			move = firstMove(better)
		}

		moves = append(moves, move)
		keys = append(keys, p.Key)
		p = p.After(move)
	}
	return puzzles
}

func isLively(p *board.Position) bool {
	return p.HalfmoveClock < maxHalfmoveClock && !p.InsufficientMaterial() && !p.HasNoMove()
}

// puzzleAt returns the solution of a position in which material can be won, if it makes a puzzle.
func (m *Miner) puzzleAt(p board.Position) (Puzzle, bool) {
	if m.isPlainCapture(&p) {
		return Puzzle{}, false
	}
	if _, likely := m.prove(p, trialNodes); !likely {
		return Puzzle{}, false
	}
	return m.prove(p, proofNodes)
}

// isPlainCapture reports whether a win takes no more than a capture to see. A mate in one is kept, for beginners.
func (m *Miner) isPlainCapture(p *board.Position) bool {
	m.material.Clear()
	score := run(m.material, search.Root{Position: p}, duel.Limits{Depth: 1}).Score
	return score >= minMaterialWon/2 && score < alphabeta.Decisive
}

// prove follows the best line for as long as the solver has one clearly best move. It
// succeeds if that ends in mate, or after two moves or more with material won.
func (m *Miner) prove(p board.Position, nodes int) (puzzle Puzzle, ok bool) {
	for range maxSolverMoves {
		best, only := m.onlyMove(&p, nodes)
		if !only {
			break
		}
		puzzle.Solution = append(puzzle.Solution, firstMove(best))
		p = p.After(firstMove(best))
		if p.HasNoMove() {
			puzzle.Mate = p.Checkers != 0
			return puzzle, puzzle.Mate
		}
		if len(best.Line) < 2 {
			break
		}

		reply := board.Move(best.Line[1])
		p = p.After(reply)
		if best.Score < alphabeta.Decisive && len(puzzle.Solution) > 1 && eval.Material(&p) >= minMaterialWon {
			return puzzle, true
		}
		puzzle.Solution = append(puzzle.Solution, reply)
	}
	return puzzle, false
}

// onlyMove returns the best line, and whether its first move is clearly the best of several.
func (m *Miner) onlyMove(p *board.Position, nodes int) (best alphabeta.Result, only bool) {
	moves := p.Moves(nil)
	if len(moves) < 2 {
		return best, false
	}
	best = run(m.prover, search.Root{Position: p}, duel.Limits{Nodes: nodes})
	if best.Score < winningScore {
		return best, false
	}
	if best.Score == alphabeta.Won-1 {
		return best, true // any other mate in one is accepted too
	}

	others := slices.DeleteFunc(moves, func(move board.Move) bool { return move == firstMove(best) })
	second := run(m.prover, search.Root{Position: p, Only: others}, duel.Limits{Nodes: nodes / 2}).Score
	if best.Score >= alphabeta.Decisive {
		return best, second < crushingScore
	}
	return best, second <= notWinningScore
}
