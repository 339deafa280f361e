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
	lambda      = 0.8  // a target looks about five plies ahead
	discount    = 0.99 // so that a nearer win is worth more, and a won ending is pressed home
	searchDepth = 2    // sees the reply to each move, and keeps games cheap

	batchSize        = 512
	positionsPerStep = batchSize / 4 // new ones, so each is learned from about four times

	// Random openings of 2 to 13 plies are all the exploring that the games do.
	minOpeningPlies   = 2
	extraOpeningPlies = 12
)

type example struct {
	features
	target float32
}

// A trainer makes batches from the games of the network that it trains.
type trainer struct {
	net    *nn.ConvNet
	player *search.Searcher
	replay selfplay.Replay[example]
	owed   int // new positions that the steps so far have earned
	batch  nn.Batch
}

// Train teaches a network by TD(λ), from nothing but games against itself.
func Train(ctx context.Context, net *nn.ConvNet, job nn.Job) error {
	job.Validate = func() (nn.Figures, error) {
		evaluator, err := NewEvaluator(net)
		if err != nil {
			return nil, err
		}
		return nn.Figures{"points against material": pointsAgainstMaterial(evaluator)}, nil
	}
	t := trainer{
		net:    net,
		player: search.New(nil, 0, duel.Flaws{}),
		owed:   batchSize,
		batch: nn.Batch{
			Input:   nn.NewTensor(batchSize, 1, 1, inputs),
			Targets: map[string]nn.Target{head: {Values: make([]float32, batchSize)}},
		},
	}
	_, err := net.Train(ctx, job, t.nextBatch)
	return err
}

func (t *trainer) nextBatch(rng *rand.Rand, _ int) (nn.Batch, error) {
	t.owed += positionsPerStep
	if t.owed >= batchSize {
		if err := t.playGames(rng); err != nil {
			return t.batch, err
		}
	}

	clear(t.batch.Input.Data)
	for i := range batchSize {
		drawn := t.replay.Draw(rng)
		drawn.write(t.batch.Input.Example(i))
		t.batch.Targets[head].Values[i] = drawn.target
	}
	return t.batch, nil
}

// playGames adds the positions that are owed, played with the weights as they are now.
func (t *trainer) playGames(rng *rand.Rand) error {
	evaluator, err := NewEvaluator(t.net)
	if err != nil {
		return err
	}
	t.player.Evaluate = evaluator.Evaluate
	t.player.Clear()

	for t.owed > 0 {
		start := randomOpening(rng, minOpeningPlies+rng.IntN(extraOpeningPlies))
		positions, scores := play([2]*search.Searcher{t.player, t.player}, start)
		for ply, target := range selfplay.Returns(scores, lambda, discount) {
			t.replay.Add(example{features: encode(&positions[ply]), target: target})
		}
		t.owed -= len(positions)
	}
	return nil
}

// write sets the inputs among zeros.
func (f features) write(out []float32) {
	for i, word := range f {
		for ; word != 0; word &= word - 1 {
			out[64*i+bits.TrailingZeros64(word)] = 1
		}
	}
}

func randomOpening(rng *rand.Rand, plies int) board.Position {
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
	for ply := 0; ; ply++ {
		positions = append(positions, p)
		keys = append(keys, p.Key())
		if p.HasNoMove() {
			return positions, append(scores, -duel.Won)
		}
		if p.HalfmoveClock >= board.FortyMoves || alphabeta.Repeats(keys, 0, p.HalfmoveClock) {
			return positions, append(scores, 0)
		}

		root := search.Root{Position: p, Past: keys[:ply]}
		result := players[ply%2].Run(context.Background(), root, duel.Limits{Depth: searchDepth})
		scores = append(scores, duel.Score(result.Score))
		moves = p.Moves(moves[:0])
		p = p.After(moves[result.Line[0]-1])
	}
}

// pointsAgainstMaterial returns the share of the points won against the same search counting
// material. It is only reported: nothing is learned from these games.
func pointsAgainstMaterial(evaluator *Evaluator) (share float64) {
	const (
		games        = 100
		openingPlies = 3 // as in a tournament's ballot
		tieBreakBlur = 2 // so that the opponent does not shuffle one piece for ever
	)
	for game := range games {
		side := game % 2
		var players [2]*search.Searcher
		players[side] = search.New(evaluator.Evaluate, 0, duel.Flaws{})
		players[1-side] = search.New(search.Material, 0, duel.Flaws{Seed: uint64(game), Blur: tieBreakBlur})
		rng := rand.New(rand.NewPCG(0, uint64(game/2))) // each opening is played with both colours
		_, scores := play(players, randomOpening(rng, openingPlies))

		lastPly := len(scores) - 1
		points := scores[lastPly].Share()
		if lastPly%2 != side {
			points = 1 - points
		}
		share += points / games
	}
	return share
}
