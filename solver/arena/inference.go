package arena

import (
	"context"
	"math/rand/v2"
	"slices"

	"puzzle-arena/nn"
)

// An inference is the loop that runs a network before each move, and decides for how long.
type inference struct {
	state  *nn.Thought    // of the looped network
	conv   *convInference // or else this
	pruned pruningMask
	logits []float32
	// spareRounds is what is left of the puzzle's allowance. A move's first round is free.
	spareRounds int
	restarts    int
	// converged is set when the network keeps a likely answer to every open question.
	converged bool
	// probing makes it iterate on though it is sure of some move.
	probing bool
	work    workMeter
}

const (
	firstLoops    = 8 // before any node is pruned; as many as in a step of training
	loopsPerRound = 4
	// stableRounds pass before the first perturbation. Answers have converged when they last longer than this.
	stableRounds = 3
	// guessRounds are allowed for a move that is not sure, even when the spare ones are spent.
	guessRounds = 32
	// puzzleRounds is the allowance for a whole puzzle, which a hard Sudoku uses up in a second or two.
	// A move may take half of what is left, so that some remain for the later ones.
	puzzleRounds = 9000

	sureLogit = 3 // a probability of 95%
	// likelyLogit is a probability of 82%. A network that has a whole answer is seldom sure of every part at once.
	likelyLogit = 1.5
	// A network whose logits move by less than steadyChange a round, on average, is at a fixed point.
	steadyChange = 0.01
)

// A network that is stuck without a whole answer is restarted, and each attempt may last longer than the one before.
const (
	puzzleRestarts     = 64
	firstAttemptRounds = 24
	attemptGrowth      = 4
)

func newInference(net *nn.GridNet, start *position, budget int) (*inference, error) {
	state, err := net.Consider(start.graph())
	if err != nil {
		return nil, err
	}
	state.Look(start.statuses())
	logits := slices.Clone(state.Think(firstLoops))
	return &inference{
		state:       state,
		pruned:      newPruningMask(logits),
		logits:      logits,
		spareRounds: puzzleRounds,
		work:        newWorkMeter(start.graph(), net.Spec().Width, budget),
	}, nil
}

// iterate runs rounds until the network converges. Failing that, it leaves the mean of the rounds' logits.
// It fails only when the puzzle's work is spent.
func (in *inference) iterate(ctx context.Context, statuses []nn.Standing, questions [][]int, blocked []int) error {
	if in.conv != nil {
		return in.conv.run(ctx, in, questions)
	}
	statuses = in.pruned.apply(statuses)
	for _, move := range blocked {
		statuses[move] = nn.Gone
	}
	in.state.Look(statuses)
	roundCost := loopsPerRound * in.work.loopCost(statuses)
	previous := slices.Clone(in.logits)
	attempt := 0 // rounds since the last restart
	streak := 0  // rounds on end that answered every question

	for round := 1; ; round++ {
		if err := in.work.spend(roundCost); err != nil {
			return err
		}
		if attempt >= stableRounds && streak == 0 {
			in.state.Stir()
		}
		logits := in.state.Think(loopsPerRound)
		for _, move := range blocked {
			logits[move] = pruneLogit
		}
		steady := distance(logits, previous) < steadyChange*float32(len(logits))
		copy(previous, logits)

		if answersAll(questions, logits) {
			streak++
			in.converged = in.converged || streak > stableRounds
		} else {
			streak = 0
			in.converged = false
		}
		if in.converged {
			copy(in.logits, logits)
		} else {
			updateMean(in.logits, logits, round)
		}

		attempt++
		if streak == 0 && (steady || attempt > in.attemptRounds()) && in.restart() {
			attempt = 0
			steady = false
		}
		if in.converged || steady || in.outOfRounds(round, questions) || ctx.Err() != nil {
			in.spareRounds = max(in.spareRounds-(round-1), 0)
			return nil
		}
	}
}

// attemptRounds returns how long the network may go on before its next restart.
func (in *inference) attemptRounds() int { return firstAttemptRounds + attemptGrowth*in.restarts }

// restart reports false when the puzzle has had all its restarts. Their seeds are fixed, so a puzzle always fares alike.
func (in *inference) restart() bool {
	if in.restarts == puzzleRestarts {
		return false
	}
	in.restarts++
	in.state.Restart(rand.New(rand.NewPCG(uint64(in.restarts), 0)))
	return true
}

// bookmark takes a snapshot of the hidden state, if the network has one, and returns a function that restores it.
func (in *inference) bookmark() (restore func()) {
	if in.state == nil {
		return func() {}
	}
	return in.state.Bookmark()
}

// outOfRounds reports whether a move has had its share of the spare rounds, and is sure or must be guessed.
func (in *inference) outOfRounds(round int, questions [][]int) bool {
	if round <= in.spareRounds/2 {
		return false
	}
	_, top := surest(questions, in.logits)
	sure := top > sureLogit && !in.probing
	return sure || round >= guessRounds
}

// distance sums the absolute differences.
func distance(a, b []float32) float32 {
	var total float32
	for i := range a {
		total += max(a[i]-b[i], b[i]-a[i])
	}
	return total
}

// updateMean takes the nth sample into a running mean.
func updateMean(mean, sample []float32, n int) {
	for i, v := range sample {
		mean[i] += (v - mean[i]) / float32(n)
	}
}

func answersAll(questions [][]int, logits []float32) bool {
	for _, question := range questions {
		if !anyAbove(question, logits, likelyLogit) {
			return false
		}
	}
	return true
}

func anyAbove(moves []int, logits []float32, threshold float32) bool {
	return slices.ContainsFunc(moves, func(move int) bool { return logits[move] > threshold })
}

// priorSmoothing is added to each move's probability: hard puzzles are those on which a network is sure and wrong.
const priorSmoothing = 0.04

// priors returns the probability that a search gives to each of some moves, which are sorted likeliest first.
func (in *inference) priors(moves []int) []float32 {
	priors := make([]float32, len(moves))
	var total float32
	for i, move := range moves {
		priors[i] = sigmoid(in.logits[move]) + priorSmoothing
		total += priors[i]
	}

	// They are scaled up to a sum of 1 but never down: where several moves hold, each keeps its own.
	total = min(total, 1)
	for i := range priors {
		priors[i] = min(priors[i]/total, 1)
	}

	if in.converged && len(moves) > 0 {
		priors[0] = 1
	}
	return priors
}
