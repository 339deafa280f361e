package tuning

import (
	"context"
	"math/rand/v2"

	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/chess/internal/eval"
	"puzzle-arena/solver/chess/internal/search"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/alphabeta"
)

// opening makes some random moves, of which few give anything away.
func opening(rng *rand.Rand, start board.Position) board.Position {
	p := start
	for plies := 6 + rng.IntN(6); plies > 0; {
		moves := p.Moves(nil)
		if len(moves) == 0 {
			return opening(rng, start)
		}
		m := moves[rng.IntN(len(moves))]
		if p.Squares[m.From()] != board.King && p.Gains(m, 0) || rng.IntN(4) == 0 {
			before := p
			p.Play(&before, m)
			plies--
		}
	}
	return p
}

// play returns a game's positions, with nil for those in the midst of tactics, and the
// score of each for the side to move. One more score, the last, is that of the game's end.
func play(players [2]*search.Searcher, p board.Position) (calm []*board.Position, scores []duel.Score) {
	const hopeless, maxPlies = 1100, 240
	var keys []uint64
	var buffer [board.MaxMoves]board.Move
	for {
		stuck := len(p.Moves(buffer[:0])) == 0
		if stuck && p.Checkers != 0 {
			return calm, append(scores, -duel.Won)
		}
		if keys = append(keys, p.Key); stuck || p.Dead() || p.Quiet >= board.FiftyMoves || alphabeta.Repeats(keys, 0, int(p.Quiet)) {
			break
		}
		result := players[p.Turn].Run(context.Background(), search.Root{Position: &p, Past: keys[:len(keys)-1]}, duel.Limits{Nodes: nodesPerMove})
		scores = append(scores, duel.Score(result.Score))
		if max(result.Score, -result.Score) >= hopeless || len(scores) > maxPlies {
			return calm, scores
		}
		before, m := p, board.Move(result.Line[0])
		if calm = append(calm, &before); p.Checkers != 0 || p.Noisy(m) || result.Depth == 0 {
			calm[len(calm)-1] = nil
		}
		p.Play(&before, m)
	}
	return calm, append(scores, 0)
}

// pointsAgainstMaterial returns the share of the points won in some short games against the same search counting material.
func pointsAgainstMaterial(weights *eval.Weights, start board.Position) (share float64) {
	const games = 16
	for game := range games {
		p, side := opening(rand.New(rand.NewPCG(0, uint64(game/2))), start), game%2
		var players [2]*search.Searcher
		players[side] = search.New(weights.Evaluate, nil, 1, duel.Flaws{})
		players[1-side] = search.New(eval.Material, nil, 1, duel.Flaws{Blur: 2})
		calm, scores := play(players, p)
		last := scores[len(calm)].Share()
		if (int(p.Turn)+len(calm))%2 != side {
			last = 1 - last
		}
		share += last / games
	}
	return share
}
