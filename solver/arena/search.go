package arena

import (
	"context"
	"errors"
	"slices"
)

// A search starts as the network alone would play. If that fails, it goes depth first, in passes. The early
// ones probe: they make only the guesses that tell the network most, along the likeliest lines, and play a
// line out once the network has converged. So a wrong guess costs few states. They may spend half of
// the budget, lest a poor network waste it all. The last pass tries every line. No pass
// tries a move that elimination rules out.
type search struct {
	*player
	skipped bool // the pass left out a move
}

// cutoffs holds the least probability of a line that each pass follows. Each is about a third of the one before.
var cutoffs = []float32{0.1, 0.03, 0.01, 0.003, 0}

func (s *search) run(ctx context.Context) error {
	err := s.playGreedily(ctx)
	if !errors.Is(err, ErrStuck) {
		return err
	}
	s.restart()

	for _, cutoff := range cutoffs {
		probing := cutoff > 0
		if probing && s.halfSpent() {
			continue
		}
		s.inference.probing = probing
		s.inference.spareRounds = puzzleRounds
		s.skipped = false

		if err := s.descend(ctx, cutoff, false); err != nil {
			return err
		}
		if s.outcome.Solved || !s.skipped {
			return nil
		}
	}
	return nil
}

func (s *search) halfSpent() bool { return s.outcome.States >= s.Budget/2 }

// restart goes back to before the first move.
func (s *search) restart() {
	for len(s.made) > 0 {
		s.takeBack()
	}
	s.restoreFirstState()
	s.pruneOnlyBlocked()
}

// pruneOnlyBlocked brings back all that the network pruned, but for the moves that the rules block.
func (s *search) pruneOnlyBlocked() {
	clear(s.inference.pruned)
	for _, question := range s.questions(s.statuses()) {
		for _, move := range question {
			s.inference.pruned[move] = !s.Allows(s.made, move)
		}
	}
}

// descend tries the ways to go on whose probability is at least the cutoff.
// Consulted says whether the network chose any of the line's moves so far.
func (s *search) descend(ctx context.Context, cutoff float32, consulted bool) error {
	statuses := s.statuses()
	questions := s.questions(statuses)
	if len(questions) == 0 {
		s.outcome.Solved = true
		return nil
	}

	questions, work := newElimination(s.position).survivors(questions)
	if err := s.inference.work.spend(work); err != nil {
		return err
	}

	moves, forced := s.forced(questions)
	priors := []float32{1}
	// After a guess, a probe passes over forced moves until the network converges: each would cost a state.
	keepGuessing := len(moves) > 0 && consulted && s.inference.probing && !s.inference.converged
	if !forced || keepGuessing {
		if err := s.inference.iterate(ctx, statuses, questions, s.blockedAfar()); err != nil {
			return err
		}
		moves = s.branches(questions)
		priors = s.inference.priors(moves)
		consulted = true
	}

	// The hidden state is needed again only for another move, or for another pass.
	restore := func() {}
	if len(moves) > 1 || len(s.made) == 0 {
		restore = s.inference.bookmark()
	}
	for i, move := range moves {
		if priors[i] < cutoff || (s.inference.probing && s.halfSpent()) {
			s.skipped = true
			break
		}
		if err := s.makeMove(ctx, move); err != nil {
			return err
		}
		err := s.descend(ctx, cutoff/priors[i], consulted)
		if err != nil || s.outcome.Solved {
			return err
		}
		restore()
		s.takeBack()
	}
	return ctx.Err()
}

// branches returns the allowed moves of the question to branch on, likeliest first.
func (s *search) branches(questions [][]int) []int {
	if s.inference.probing {
		questions = s.doubtful(questions)
	}
	return s.ranked(questions)
}

func (s *search) takeBack() {
	last := len(s.made) - 1
	move := s.made[last]
	s.made = s.made[:last]
	s.inference.converged = false
	s.outcome.TakenBack++
	s.show(move, true)
}

// confidentLogit is a probability of 73%. Guessing a likelier move tells the network little.
const confidentLogit = 1

// doubtful leaves out the questions whose answers the network is confident of, unless that is all of them.
func (s *search) doubtful(questions [][]int) [][]int {
	doubts := slices.DeleteFunc(slices.Clone(questions), func(question []int) bool {
		return anyAbove(question, s.inference.logits, confidentLogit)
	})
	if len(doubts) == 0 {
		return questions
	}
	return doubts
}

// forced looks for a question that leaves no choice: one with no allowed move, or else with a single one.
func (s *search) forced(questions [][]int) (moves []int, found bool) {
	for _, question := range questions {
		allowed := s.allowed(question, 2) // two are enough to show a choice
		if len(allowed) == 0 {
			return nil, true
		}
		if len(allowed) == 1 && moves == nil {
			moves = allowed
		}
	}
	return moves, moves != nil
}
