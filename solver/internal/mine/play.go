package mine

import (
	"context"
	"iter"
	"math/rand/v2"

	"puzzle-arena/solver/duel"
)

const (
	randomPlies  = 4    // enough for games to differ, too few to decide many
	playNodes    = 1000 // sees short tactics, so that a game stays close
	maxGamePlies = 120  // a longer game has few combinations left
)

// SelfPlay yields games of the engine against itself, without end.
func (m *Miner[P]) SelfPlay(ctx context.Context, seed uint64) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		rng := rand.New(rand.NewPCG(seed, 0))
		for yield(m.play(ctx, rng), nil) {
		}
	}
}

// play ends a game once it is won. Now and then it makes a tempting move for the best, so that few games are alike.
func (m *Miner[P]) play(ctx context.Context, rng *rand.Rand) (record Record) {
	const temptedOneIn = 8
	p := m.game.Start()
	for ply := range maxGamePlies {
		moves := m.game.Moves(p)
		if len(moves) == 0 {
			break
		}
		move := moves[rng.IntN(len(moves))]
		if ply >= randomPlies {
			best := m.scout(ctx, p, nil, duel.Limits{Nodes: playNodes})
			if max(best.Score, -best.Score) > 2*m.standard.Winning {
				break
			}
			record.Scores = append(record.Scores, best.Score)
			move = best.Line[0]
			if rng.IntN(temptedOneIn) == 0 {
				move = m.tempter(ctx, p, nil, duel.Limits{Depth: temptingDepth}).Line[0]
			}
		}
		record.Moves = append(record.Moves, move)
		p = m.game.After(p, move)
	}
	return record
}
