package tuning

import (
	"context"
	"math/rand/v2"

	"puzzle-arena/nn"
	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/chess/internal/eval"
	"puzzle-arena/solver/chess/internal/search"
	"puzzle-arena/solver/chess/internal/value"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/selfplay"
)

// A judgement is a position, the tables' logit for it, and the share of the point that it brought.
type judgement struct {
	value.Description
	tables, target float32
}

// TrainNetwork teaches a network what the tables leave out. It plays one game for each step of the job.
func TrainNetwork(ctx context.Context, job nn.Job, tables *eval.Weights, start board.Position) error {
	const examples, validationGames = 384, 100
	net, err := nn.NewConvNet(value.Spec(), job.Seed)
	if err != nil {
		return err
	}
	replay := selfplay.Replay[judgement]{Most: 2_000_000}
	target := nn.Target{Values: make([]float32, examples), Offsets: make([]float32, examples)}
	batch := nn.Batch{Input: nn.NewTensor(examples, 1, 1, value.Inputs), Targets: map[string]nn.Target{value.Head: target}}
	player := search.New(nil, nil, 0, duel.Flaws{})
	job.Validate = func() (nn.Figures, error) {
		judge, err := value.NewJudge(tables, net)
		if err != nil {
			return nil, err
		}
		return nn.Figures{"points against the tables": points(judge.Evaluate, tables.Evaluate, start, validationGames)}, nil
	}
	_, err = net.Train(ctx, job, func(rng *rand.Rand, _ int) (nn.Batch, error) {
		judge, err := value.NewJudge(tables, net)
		if err != nil {
			return batch, err
		}
		player.Evaluate = judge.Evaluate
		player.Forget()
		for played := false; !played || replay.Len() < examples; played = true {
			for p, share := range lessons(player, opening(rng, start)) {
				if value.Judges(p) {
					replay.Add(judgement{value.Describe(p), float32(tables.Evaluate(p)) / duel.ScorePerLogit, share})
				}
			}
		}
		clear(batch.Input.Data)
		for i := range examples {
			j := replay.Draw(rng)
			j.Write(batch.Input.Example(i))
			target.Values[i], target.Offsets[i] = j.target, j.tables
		}
		return batch, nil
	})
	return err
}
