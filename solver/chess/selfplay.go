package chess

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"sync"

	"puzzle-arena/nn"
	"puzzle-arena/solver/chess/internal/tuning"
)

// SelfPlay describes games of the engine against itself, for TrainEvaluation.
type SelfPlay struct {
	Games   int
	Seed    uint64
	Threads int    // the games do not depend on it
	Weights string // a file to use in place of the built-in evaluation
}

// Write plays the games and writes one on each line, reporting the count so far.
func (s SelfPlay) Write(ctx context.Context, out io.Writer, report func(played int)) error {
	weights, err := loadEvaluation(s.Weights)
	if err != nil {
		return err
	}
	const gamesPerThread = 8 // in a round, after which the threads wait for each other
	first, threads := start().(*position).bits, max(s.Threads, 1)
	for played := 0; played < s.Games && ctx.Err() == nil; {
		games := make([]tuning.Game, min(threads*gamesPerThread, s.Games-played))
		var players sync.WaitGroup
		for thread := range threads {
			players.Go(func() {
				for i := thread; i < len(games); i += threads {
					games[i] = tuning.Play(weights, rand.New(rand.NewPCG(s.Seed, uint64(played+i))), first)
				}
			})
		}
		players.Wait()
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

// TrainEvaluation learns the evaluation from games that SelfPlay wrote.
func TrainEvaluation(ctx context.Context, job nn.Job, games io.Reader) error {
	lesson := tuning.Lesson{Start: start().(*position).bits}
	if err := lesson.Read(ctx, games); err != nil {
		return err
	}
	return lesson.Train(ctx, job)
}
