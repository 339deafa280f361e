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

// What makes one move clearly the best: it wins, and the next best does not.
const (
	winning    = 280
	notWinning = 130
	mostMoves  = 4

	materialWon = 200
	scoutNodes  = 300
	sketchNodes = 600 // for a first try at the proof, which spares most of the real ones
	proofNodes  = 6000
)

// A Find is a game up to a mistake, and the line that punishes it.
type Find struct {
	Game, Solution []board.Move
	Mate           bool
}

// A Miner serves one goroutine.
type Miner struct{ player, counter, prover *search.Searcher }

// New returns a miner that judges positions by the given weights.
func New(weights *eval.Weights) *Miner {
	return &Miner{
		player:  search.New(weights.NewEvaluator().Evaluate, nil, 0, duel.Flaws{Blur: 40, Variety: 80}),
		counter: search.New(eval.Material, nil, 0, duel.Flaws{}),
		prover:  search.New(weights.NewEvaluator().Evaluate, nil, 1, duel.Flaws{}),
	}
}

func think(s *search.Searcher, root search.Root, limits duel.Limits) alphabeta.Result {
	return s.Run(context.Background(), root, limits)
}

func after(p *board.Position, m alphabeta.Move) *board.Position {
	next := new(board.Position)
	next.Play(p, board.Move(m))
	return next
}

func stuck(p *board.Position) bool { return len(p.Moves(make([]board.Move, 0, 64))) == 0 }

// Game plays one game. Each mistake is taken back once it has been looked at, so that the game stays close.
func (m *Miner) Game(rng *rand.Rand, p *board.Position) (finds []Find) {
	const maxPlies, pliesApart = 110, 10
	var moves []board.Move
	var keys []uint64
	m.player.Seed = rng.Uint64()
	m.player.Clear()
	for earliest := pliesApart; len(moves) < maxPlies && p.HalfmoveClock < 20 && !p.InsufficientMaterial() && !stuck(p); {
		root := search.Root{Position: p, Past: keys, MoveNumber: 1 + len(moves)/2}
		move := think(m.player, root, duel.Limits{Depth: 1}).Line[0]
		next := after(p, move)
		if stuck(next) {
			break
		}
		loss := think(m.counter, search.Root{Position: next}, duel.Limits{Nodes: scoutNodes}).Score
		if loss >= materialWon && len(moves) >= earliest && m.hidden(next) {
			if _, likely := m.prove(next, sketchNodes); likely {
				if find, ok := m.prove(next, proofNodes); ok {
					find.Game = append(slices.Clone(moves), board.Move(move))
					finds, earliest = append(finds, find), len(moves)+pliesApart
				}
			}
		}
		if loss > 0 {
			better := think(m.prover, root, duel.Limits{Nodes: scoutNodes})
			if better.Score <= -2*winning {
				break
			}
			move = better.Line[0]
		}
		moves, keys, p = append(moves, board.Move(move)), append(keys, p.Key), after(p, move)
	}
	return finds
}

// hidden reports whether a win takes more than a capture to see. A mate in one passes too, for beginners.
func (m *Miner) hidden(p *board.Position) bool {
	m.counter.Clear()
	score := think(m.counter, search.Root{Position: p}, duel.Limits{Depth: 1}).Score
	return score < materialWon/2 || score >= alphabeta.Decisive
}

// prove follows the best line for as long as the solver has one clearly best move. It
// succeeds if that ends in mate, or after two moves or more with material won.
func (m *Miner) prove(p *board.Position, nodes int) (find Find, ok bool) {
	for range mostMoves {
		best, only := m.onlyMove(p, nodes)
		if !only {
			break
		}
		find.Solution, p = append(find.Solution, board.Move(best.Line[0])), after(p, best.Line[0])
		if find.Mate = stuck(p); find.Mate || len(best.Line) < 2 {
			return find, find.Mate && p.Checkers != 0
		}
		if p = after(p, best.Line[1]); best.Score < alphabeta.Decisive && len(find.Solution) > 1 && eval.Material(p) >= materialWon {
			return find, true
		}
		find.Solution = append(find.Solution, board.Move(best.Line[1]))
	}
	return find, false
}

func (m *Miner) onlyMove(p *board.Position, nodes int) (best alphabeta.Result, only bool) {
	others := p.Moves(nil)
	if len(others) < 2 {
		return best, false
	}
	if best = think(m.prover, search.Root{Position: p}, duel.Limits{Nodes: nodes}); best.Score < winning {
		return best, false
	}
	if best.Score == alphabeta.Won-1 {
		return best, true // any other mate is accepted too
	}
	others = slices.DeleteFunc(others, func(other board.Move) bool { return other == board.Move(best.Line[0]) })
	second := think(m.prover, search.Root{Position: p, Only: others}, duel.Limits{Nodes: nodes / 2}).Score
	return best, second <= notWinning || best.Score >= alphabeta.Decisive && second < 2*winning
}
