package mine

import (
	"context"

	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/alphabeta"
)

// fewReplies is the most that a check leaves, as a rule.
const fewReplies = 10

// Prove follows the best line after a mistake for as long as the solver has one move that wins, and no other.
// It succeeds if that wins the game, or material that the reply does not win back.
func (m *Miner[P]) Prove(ctx context.Context, before P, mistake Move, nodes int) (solution []Move, ok bool) {
	p := m.game.After(before, mistake)
	// To win back what the mistake took is no gain.
	goal := max(m.game.Material(p), -m.game.Material(before)) + m.standard.Gain

	for range m.standard.MostMoves {
		best := m.prover(ctx, p, nil, duel.Limits{Nodes: nodes})
		move := best.Line[0]
		dull := solution == nil && m.game.Recaptures(before, mistake, move)
		if dull || best.Score < m.standard.Winning || m.winsOtherwise(ctx, p, move, nodes) {
			return nil, false
		}
		solution = append(solution, move)
		p = m.game.After(p, move)
		if len(m.game.Moves(p)) == 0 {
			return solution, m.game.Lost(p)
		}

		reply := m.reply(ctx, p, best, nodes)
		p = m.game.After(p, reply)
		if m.game.Material(p) >= goal && !m.endsSoon(best, solution) {
			return solution, true
		}
		if len(m.game.Moves(p)) == 0 {
			break
		}
		solution = append(solution, reply)
	}
	return nil, false
}

// endsSoon reports whether the solution's last move begins a forced win that the puzzle has room for.
func (m *Miner[P]) endsSoon(best alphabeta.Result, solution []Move) bool {
	moves, forced := duel.Score(best.Score).WinIn()
	return forced && len(solution)/2+moves <= m.standard.MostMoves
}

// reply returns the best defence in the position after a line's first move.
func (m *Miner[P]) reply(ctx context.Context, p P, best alphabeta.Result, nodes int) Move {
	if len(best.Line) > 1 {
		return best.Line[1]
	}
	return m.prover(ctx, p, nil, duel.Limits{Nodes: nodes}).Line[0]
}

// winsOtherwise reports whether any move but the best might win too.
func (m *Miner[P]) winsOtherwise(ctx context.Context, p P, best Move, nodes int) bool {
	others := without(m.game.Moves(p), best)
	if len(others) == 0 {
		return false
	}
	if m.rival(ctx, p, others, duel.Limits{Nodes: nodes}).Score > m.standard.NotWinning {
		return true
	}
	if nodes <= trialNodes {
		return false
	}
	// A search takes a return to its root for a draw, so it misses checks that come round and leave the win standing.
	for _, move := range others {
		next := m.game.After(p, move)
		replies := len(m.game.Moves(next))
		if replies == 0 || replies > fewReplies {
			continue
		}
		if -m.prover(ctx, next, nil, duel.Limits{Nodes: trialNodes / 2}).Score >= m.promising() {
			return true
		}
	}
	return false
}
