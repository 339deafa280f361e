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

const nodesPerMove = 1200

// Play returns a game of the engine against itself, from a random opening.
func Play(weights *eval.Weights, rng *rand.Rand, start board.Position) Game {
	player := search.New(weights.NewEvaluator().Evaluate, nil, 1, duel.Flaws{})
	moves, p := opening(rng, start)
	game := Game{Moves: moves}
	var keys []uint64
	var buffer [board.MaxMoves]board.Move
	for {
		stuck := len(p.Moves(buffer[:0])) == 0
		if stuck && p.Checkers != 0 {
			game.Scores = append(game.Scores, -duel.Won)
			return game
		}
		if keys = append(keys, p.Key); stuck || p.InsufficientMaterial() || p.HalfmoveClock >= board.FiftyMoves || alphabeta.Repeats(keys, 0, int(p.HalfmoveClock)) {
			game.Scores = append(game.Scores, 0)
			return game
		}
		result := player.Run(context.Background(), search.Root{Position: &p, Past: keys[:len(keys)-1]}, duel.Limits{Nodes: nodesPerMove})
		if game.Scores = append(game.Scores, duel.Score(result.Score)); settled(game.Scores) {
			return game
		}
		before, m := p, board.Move(result.Line[0])
		game.Moves = append(game.Moves, m)
		p.Play(&before, m)
	}
}

// settled reports whether a game is so one-sided, so long or so level that the rest would teach little.
func settled(scores []duel.Score) bool {
	const hopeless, level, levelPlies, fewestPlies, mostPlies = 1100, 15, 12, 60, 240
	within := func(margin duel.Score, plies int) bool {
		for _, score := range scores[len(scores)-plies:] {
			if max(score, -score) > margin {
				return false
			}
		}
		return true
	}
	return !within(hopeless, 1) || len(scores) > mostPlies || len(scores) > fewestPlies && within(level, levelPlies)
}

// opening makes some random moves, of which few give anything away.
func opening(rng *rand.Rand, start board.Position) (played []board.Move, p board.Position) {
	p = start
	for plies := 6 + rng.IntN(6); len(played) < plies; {
		moves := p.Moves(nil)
		if len(moves) == 0 {
			return opening(rng, start)
		}
		if m := moves[rng.IntN(len(moves))]; p.Squares[m.From()] != board.King && p.SEEAtLeast(m, 0) || rng.IntN(4) == 0 {
			before := p
			p.Play(&before, m)
			played = append(played, m)
		}
	}
	return played, p
}
