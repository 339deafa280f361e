package arena

import (
	"context"
	"errors"
	"slices"
)

// A search starts as the network alone would play. If that fails, it goes depth first, in passes. The early
// ones probe: they make only the guesses that tell the network most, along the likeliest lines, and play a
// line out once the network is convinced. So a wrong guess costs few states. They may spend half of
// the budget, lest a poor network waste it all. The last pass tries every line.
type search struct {
	*player
	skipped bool // the pass left out a move
}

// floors holds the least chance of a line that each pass follows.
var floors = []float32{0.1, 0.03, 0.01, 0.003, 0}

func (s *search) run(ctx context.Context) error {
	if err := s.alone(ctx); !errors.Is(err, ErrStuck) {
		return err
	}
	for len(s.made) > 0 {
		s.takeBack()
	}
	s.firstThought()
	s.reconsider()
	for _, floor := range floors {
		if floor > 0 && s.halfSpent() {
			continue
		}
		s.mind.probing, s.skipped, s.mind.spare = floor > 0, false, spareSpells
		if err := s.descend(ctx, floor, false); err != nil || s.outcome.Solved || !s.skipped {
			return err
		}
	}
	return nil
}

func (s *search) halfSpent() bool { return s.outcome.States >= s.Budget/2 }

// reconsider brings back into view all that the network dismissed, but for the moves that the rules block.
func (s *search) reconsider() {
	clear(s.mind.dismissed)
	for _, move := range slices.Concat(s.questions(s.standings())...) {
		s.mind.dismissed[move] = !s.Allows(s.made, move)
	}
}

// descend tries the ways to go on that have at least the floor's chance.
func (s *search) descend(ctx context.Context, floor float32, guessed bool) error {
	standings := s.standings()
	questions := s.questions(standings)
	if s.outcome.Solved = len(questions) == 0; s.outcome.Solved {
		return nil
	}
	moves, forced := s.forced(questions)
	shares := []float32{1}
	if !forced || len(moves) > 0 && s.mind.probing && guessed && !s.mind.convinced {
		if s.mind.ponder(ctx, standings, questions); s.mind.probing {
			questions = s.doubtful(questions)
		}
		moves = s.ranked(questions)
		shares, guessed = s.mind.shares(moves), true
	}
	restore := func() {}
	if len(moves) > 1 || len(s.made) == 0 {
		restore = s.mind.thought.Bookmark()
	}
	for i, move := range moves {
		if shares[i] < floor || s.mind.probing && s.halfSpent() {
			s.skipped = true
			break
		}
		if err := s.make(ctx, move); err != nil {
			return err
		}
		if err := s.descend(ctx, floor/shares[i], guessed); err != nil || s.outcome.Solved {
			return err
		}
		restore()
		s.takeBack()
	}
	return ctx.Err()
}

func (s *search) takeBack() {
	move := s.made[len(s.made)-1]
	s.made, s.mind.convinced = s.made[:len(s.made)-1], false
	s.outcome.TakenBack++
	s.show(move, true)
}

// doubtful leaves out the questions whose answers the network takes for granted, unless that is all of them.
func (s *search) doubtful(questions [][]int) [][]int {
	const grantedLogit = 1 // a chance of 73%
	doubts := slices.DeleteFunc(slices.Clone(questions), func(question []int) bool {
		return favoursAny(question, s.mind.logits, grantedLogit)
	})
	if len(doubts) == 0 {
		return questions
	}
	return doubts
}

// forced looks for a question that leaves no choice: one with no allowed move, or else with a single one.
func (s *search) forced(questions [][]int) (moves []int, found bool) {
	for _, question := range questions {
		allowed := s.allowed(question, 2)
		if len(allowed) == 0 {
			return nil, true
		}
		if len(allowed) == 1 && !found {
			moves, found = allowed, true
		}
	}
	return moves, found
}
