package arena

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"puzzle-arena/internal/contest"
	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/arena"
)

// A learner is a looped network that is trained from random weights, in memory, and tested as it goes.
type learner struct {
	game     solver.Game
	order    solver.Order
	seed     uint64
	net      *nn.GridNet
	puzzles  []solver.Puzzle // for the tests
	byRules  int             // how many of them the rules alone solve
	patience time.Duration   // for one try at one of them

	tests     int // taken so far
	positions int // practised so far
	practice  time.Duration
}

// A trial is how a learner did in one test.
type trial struct {
	number    int // 0 is before any training
	positions int
	practice  time.Duration // the time of training, less that of the tests
	solved    int
	byRules   int
	puzzle    solver.Puzzle // the one whose try was recorded
	try       recording
}

const (
	testPuzzles = 20
	lastTest    = 24
	// masteredAfter so many tests in a row without a failure, the training ends early.
	masteredAfter = 3
	leastSide     = 6 // on smaller boards random moves succeed too often
	// usualPatience is many times what a trained network needs. A half-trained one can dither for seconds.
	usualPatience = 250 * time.Millisecond
	// positionsPerStep is the trainer's batch, and only spaces the tests.
	positionsPerStep = 8
	testStream       = 1 << 63 // of random numbers; no step of training draws on it
)

// stepsBefore spaces the tests closely at first, when most games are learned.
func stepsBefore(test int) int { return test + test*test*test/lastTest }

func newLearner(ctx context.Context, game solver.Game, seed uint64, patience time.Duration) (*learner, error) {
	net, err := arena.Untrained(game.Kind, seed)
	if err != nil {
		return nil, err
	}
	l := &learner{game: game, seed: seed, net: net, patience: patience}
	if i := slices.IndexFunc(game.Sizes, func(side int) bool { return side >= leastSide }); i >= 0 {
		l.order.Size = game.Sizes[i]
	}
	rng := rand.New(rand.NewPCG(seed, testStream))
	for range testPuzzles {
		puzzle, _, err := game.Generate(ctx, rng, l.order)
		if err != nil {
			return nil, err
		}
		run, err := contest.Rules.Run(ctx, puzzle, contest.Terms{})
		if err != nil {
			return nil, err
		}
		l.puzzles = append(l.puzzles, puzzle)
		if run.Verified {
			l.byRules++
		}
	}
	return l, nil
}

// test has the network try every test puzzle alone, and records a different one each time.
func (l *learner) test(ctx context.Context) (trial, error) {
	t := trial{number: l.tests, positions: l.positions, practice: l.practice, byRules: l.byRules}
	for i, puzzle := range l.puzzles {
		watched := i == l.tests%testPuzzles
		r, err := l.try(ctx, puzzle, watched)
		if err != nil {
			return trial{}, err
		}
		if r.passed {
			t.solved++
		}
		if watched {
			t.puzzle = puzzle
			t.try = r
		}
	}
	l.tests++
	return t, nil
}

func (l *learner) try(ctx context.Context, puzzle solver.Puzzle, watched bool) (recording, error) {
	camera := gridCamera{puzzle: puzzle}
	var options arena.Options
	if watched {
		options.Watch = camera.watch
	}
	limited, cancel := context.WithTimeout(ctx, l.patience)
	defer cancel()
	played, err := arena.Solve(limited, l.net, puzzle, options)

	run := contest.Run{Verified: played.Solved && puzzle.Verify(played.Fill) == nil, Failure: err}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		run.Failure = solver.ErrBudget
	case err != nil && !errors.Is(err, arena.ErrStuck) && !errors.Is(err, solver.ErrBudget):
		return recording{}, err
	}
	frames := camera.finish(played.Fill, played.States)
	return recording{frames: frames, passed: run.Verified, ending: endingOf(run)}, ctx.Err()
}

var errMastered = errors.New("the network has nothing left to learn from these tests")

// train tests the network, trains it on fresh puzzles, and reports every test.
func (l *learner) train(ctx context.Context, report func(trial)) error {
	flawless := 0 // tests in a row
	resumed := time.Now()
	examine := func() error {
		l.practice += time.Since(resumed)
		t, err := l.test(ctx)
		if err != nil {
			return err
		}
		report(t)
		resumed = time.Now()
		flawless++
		if t.solved < testPuzzles {
			flawless = 0
		}
		if flawless == masteredAfter {
			return errMastered
		}
		return nil
	}
	err := l.practise(ctx, examine)
	if err == nil {
		err = examine()
	}
	if errors.Is(err, errMastered) {
		return nil
	}
	return err
}

// practise runs the trainer. It asks for positions between its steps, while the weights stand still,
// so that is where the tests are taken. Only a failure to make an example can end it at once.
func (l *learner) practise(ctx context.Context, examine func() error) error {
	var halt error
	job := nn.Job{Seed: l.seed, Steps: stepsBefore(lastTest), Threads: 1} // without a Dir, nothing is written
	_, err := l.net.Train(ctx, job, func(rng *rand.Rand) (nn.Lesson, error) {
		if halt != nil {
			return nn.Lesson{}, halt
		}
		example, err := l.example(ctx, rng)
		next := example.Next
		example.Next = func(rng *rand.Rand, logits []float32) []nn.Standing {
			halt = cmp.Or(halt, ctx.Err())
			if halt == nil && l.testDue() {
				halt = examine()
			}
			if halt != nil && logits != nil {
				return nil // which ends the example
			}
			statuses := next(rng, logits)
			if statuses != nil {
				l.positions++
			}
			return statuses
		}
		return example, err
	})
	return cmp.Or(halt, err)
}

func (l *learner) testDue() bool {
	return l.tests < lastTest && l.positions >= positionsPerStep*stepsBefore(l.tests)
}

func (l *learner) example(ctx context.Context, rng *rand.Rand) (nn.Lesson, error) {
	puzzle, answer, err := l.game.Generate(ctx, rng, l.order)
	if err != nil {
		return nn.Lesson{}, err
	}
	return arena.NewLesson(puzzle, answer)
}
