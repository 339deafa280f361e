package chess

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"sync"

	"puzzle-arena/nn"
	"puzzle-arena/solver/chess/internal/eval"
	"puzzle-arena/solver/chess/internal/tuning"
)

// SelfPlay describes games of the engine against itself, for TrainEvaluation.
type SelfPlay struct {
	Games   int
	Seed    uint64
	Threads int    // the games do not depend on it
	Weights string // a file to use in place of the built-in evaluation
}

// gamesPerThread are played in a round, after which the threads wait for each other. Several even out their lengths.
const gamesPerThread = 8

// Write plays the games and writes one on each line, reporting the count so far.
func (s SelfPlay) Write(ctx context.Context, out io.Writer, report func(played int)) error {
	weights, err := loadEvaluation(s.Weights)
	if err != nil {
		return err
	}
	played := 0
	for played < s.Games && ctx.Err() == nil {
		games := s.playRound(weights, played)
		for _, game := range games {
			if _, err := fmt.Fprintln(out, game); err != nil {
				return err
			}
		}
		played += len(games)
		report(played)
	}
	return ctx.Err()
}

// playRound plays the games from a number on. Each is seeded by its number, whichever thread plays it.
func (s SelfPlay) playRound(weights *eval.Weights, first int) []tuning.Game {
	threads := max(s.Threads, 1)
	games := make([]tuning.Game, min(threads*gamesPerThread, s.Games-first))
	var players sync.WaitGroup
	for thread := range threads {
		players.Go(func() {
			for i := thread; i < len(games); i += threads {
				rng := rand.New(rand.NewPCG(s.Seed, uint64(first+i)))
				games[i] = tuning.Play(weights, rng, startBitboards())
			}
		})
	}
	players.Wait()
	return games
}

// TrainEvaluation learns the evaluation from games that SelfPlay wrote.
func TrainEvaluation(ctx context.Context, job nn.Job, games io.Reader) error {
	dataset := tuning.Dataset{Start: startBitboards()}
	if err := dataset.Read(ctx, games); err != nil {
		return err
	}
	return dataset.Train(ctx, job)
}
