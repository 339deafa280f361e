package value

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"puzzle-arena/nn"
	"puzzle-arena/solver/checkers/internal/board"
	"puzzle-arena/solver/checkers/internal/search"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/alphabeta"
	"puzzle-arena/solver/internal/selfplay"
)

const (
	lambda   = 0.8
	discount = 0.99
	depth    = 2 // of the search that chooses the moves

	batchSize        = 512
	positionsPerStep = 128
)

type example struct {
	description
	target float32
}

// Train teaches a network by TD(λ), from nothing but games against itself.
func Train(ctx context.Context, net *nn.ConvNet, job nn.Job) error {
	var replay selfplay.Replay[example]
	batch := nn.Batch{Input: nn.NewTensor(batchSize, 1, 1, inputs), Targets: map[string]nn.Target{head: {Values: make([]float32, batchSize)}}}
	player := search.New(nil, 0, duel.Flaws{})
	job.Validate = func() (nn.Figures, error) {
		judge, err := NewJudge(net)
		if err != nil {
			return nil, err
		}
		return nn.Figures{"points against material": pointsAgainstMaterial(judge)}, nil
	}
	owed := batchSize
	_, err := net.Train(ctx, job, func(rng *rand.Rand, _ int) (nn.Batch, error) {
		if owed += positionsPerStep; owed >= batchSize {
			judge, err := NewJudge(net)
			if err != nil {
				return batch, err
			}
			player.Evaluate = judge.Evaluate
			for player.Clear(); owed > 0; {
				positions, scores := play([2]*search.Searcher{player, player}, opening(rng, 2+rng.IntN(12)))
				for ply, target := range selfplay.Returns(scores, lambda, discount) {
					replay.Add(example{describe(&positions[ply]), target})
				}
				owed -= len(positions)
			}
		}
		clear(batch.Input.Data)
		for i := range batchSize {
			e := replay.Draw(rng)
			e.write(batch.Input.Example(i))
			batch.Targets[head].Values[i] = e.target
		}
		return batch, nil
	})
	return err
}

// write sets a description's inputs among zeros.
func (d description) write(out []float32) {
	for i, word := range d {
		for ; word != 0; word &= word - 1 {
			out[64*i+bits.TrailingZeros64(word)] = 1
		}
	}
}

// opening makes random moves. They are all the exploring that the games do.
func opening(rng *rand.Rand, plies int) board.Position {
	p := board.Start()
	for ; plies > 0 && !p.HasNoMove(); plies-- {
		moves := p.Moves(nil)
		p = p.After(moves[rng.IntN(len(moves))])
	}
	return p
}

// play returns a game's positions and the score of each for the side to move. The last score is the result.
func play(players [2]*search.Searcher, p board.Position) (positions []board.Position, scores []duel.Score) {
	var keys []uint64
	var moves []board.Move
	for {
		positions, keys = append(positions, p), append(keys, p.Key())
		if p.HasNoMove() {
			return positions, append(scores, -duel.Won)
		}
		if p.HalfmoveClock >= board.FortyMoves || alphabeta.Repeats(keys, 0, p.HalfmoveClock) {
			return positions, append(scores, 0)
		}
		result := players[len(scores)%2].Run(context.Background(), search.Root{Position: p, Past: keys[:len(scores)]}, duel.Limits{Depth: depth})
		scores, moves = append(scores, duel.Score(result.Score)), p.Moves(moves[:0])
		p = p.After(moves[result.Line[0]-1])
	}
}

// pointsAgainstMaterial returns the share of the points won against the same search counting
// material. It is only reported: nothing is learned from these games.
func pointsAgainstMaterial(judge *Judge) (share float64) {
	const games = 100
	for game := range games {
		var players [2]*search.Searcher
		players[game%2] = search.New(judge.Evaluate, 0, duel.Flaws{})
		players[1-game%2] = search.New(search.Material, 0, duel.Flaws{Seed: uint64(game), Blur: 2})
		_, scores := play(players, opening(rand.New(rand.NewPCG(0, uint64(game/2))), 3))
		last := scores[len(scores)-1].Share()
		if (len(scores)-1)%2 != game%2 {
			last = 1 - last
		}
		share += last / games
	}
	return share
}
