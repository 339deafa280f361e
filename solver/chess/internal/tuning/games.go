package tuning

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

// nodesPerMove sees short tactics, and is cheap enough for the millions of positions that training wants.
const nodesPerMove = 1200

// Adjudication ends a game whose rest would teach little.
const (
	wonScore = 1100 // expects over 99% of the point

	drawScore    = 15 // as good as level
	drawPlies    = 12 // for so long that it is no passing balance
	drawMinPlies = 60 // and not in the opening, which is level too

	maxGamePlies = 240 // so that long endings do not crowd out the rest
)

// A random opening has from 6 to 11 plies: enough for every game to differ, and for either side to start.
const (
	minOpeningPlies   = 6
	extraOpeningPlies = 6
	// Only one in so many king moves and losing moves is let through, so that few games are decided at once.
	recklessOneIn = 4
)

// Play returns a game of the engine against itself, from a random opening.
func Play(weights *eval.Weights, rng *rand.Rand, start board.Position) Game {
	player := search.New(weights.NewEvaluator().Evaluate, nil, 1, duel.Flaws{})
	moves, p := randomOpening(rng, start)
	game := Game{Moves: moves}
	var keys []uint64
	for {
		keys = append(keys, p.Key)
		if score, over := finalScore(&p, keys); over {
			game.Scores = append(game.Scores, score)
			return game
		}

		root := search.Root{Position: &p, Past: keys[:len(keys)-1]}
		result := player.Run(context.Background(), root, duel.Limits{Nodes: nodesPerMove})
		game.Scores = append(game.Scores, duel.Score(result.Score))
		if adjudicated(game.Scores) {
			return game
		}
		m := board.Move(result.Line[0])
		game.Moves = append(game.Moves, m)
		p = p.After(m)
	}
}

// finalScore returns the result for the side to move, if the rules end the game. The last key is the position's.
func finalScore(p *board.Position, keys []uint64) (score duel.Score, over bool) {
	noMove := p.HasNoMove()
	if noMove && p.Checkers != 0 {
		return -duel.Won, true
	}
	repeated := alphabeta.Repeats(keys, 0, int(p.HalfmoveClock))
	return 0, noMove || repeated || p.InsufficientMaterial() || p.HalfmoveClock >= board.FiftyMoves
}

// adjudicated reports whether a game is one-sided, long or level enough to end.
func adjudicated(scores []duel.Score) bool {
	largestOfLast := func(plies int) duel.Score {
		last := scores[len(scores)-plies:]
		return max(slices.Max(last), -slices.Min(last))
	}
	if largestOfLast(1) > wonScore || len(scores) > maxGamePlies {
		return true
	}
	return len(scores) > drawMinPlies && largestOfLast(drawPlies) <= drawScore
}

func randomOpening(rng *rand.Rand, start board.Position) (played []board.Move, p board.Position) {
	p = start
	plies := minOpeningPlies + rng.IntN(extraOpeningPlies)
	for len(played) < plies {
		moves := p.Moves(nil)
		if len(moves) == 0 {
			return randomOpening(rng, start)
		}
		m := moves[rng.IntN(len(moves))]
		sound := p.Squares[m.From()] != board.King && p.SEEAtLeast(m, 0)
		if sound || rng.IntN(recklessOneIn) == 0 {
			p = p.After(m)
			played = append(played, m)
		}
	}
	return played, p
}
