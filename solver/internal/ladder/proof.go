package ladder

import (
	"slices"

	"puzzle-arena/solver"
)

// borneOut returns the part of a proof that a solution agrees with. On a puzzle with
// several solutions, the rest followed from entries that have since been taken back.
func borneOut(proof solver.Proof, solution []int, options int) solver.Proof {
	var kept solver.Proof
	for _, option := range proof.Taken {
		if slices.Contains(solution, option) {
			kept.Taken = append(kept.Taken, option)
		}
	}
	for _, option := range proof.Dropped {
		if option >= 0 && option < options && !slices.Contains(solution, option) {
			kept.Dropped = append(kept.Dropped, option)
		}
	}
	return kept
}

// recall puts a proof into a state, and leaves the entries as they are.
// It returns the taken options that would change them: the player has come up to those since.
func recall[S State[S]](state S, proof solver.Proof) (due []int) {
	moved := movedFrom(state)
	for _, option := range proof.Dropped {
		state.Drop(option)
	}
	for _, option := range proof.Taken {
		switch {
		case !state.Open(option):
		case moved(supposing(state, option)):
			due = append(due, option)
		default:
			state.Take(option)
		}
	}
	return due
}

// movedFrom returns a test of whether a later state has other entries than this one has now.
func movedFrom[S State[S]](state S) func(S) bool {
	before := state.Entries()
	return func(later S) bool { return len(before.Differences(later.Entries())) > 0 }
}

// reminder takes an option that an earlier hint proved.
func reminder[S State[S]](state S, option int) deduction[S] {
	hint := lookAt(state.Name(option).Cells)
	hint.Reason = "An earlier hint has already proved the way on from here."
	hint.Diagram.Cause = sketch(state, []int{option}, nil)
	rule := Rule[S]{Name: solver.ProvedEarlier, Level: solver.Easy, Lesson: provedEarlierLesson}
	return taking(option, rule, hint)
}

// taking makes a deduction that takes an option in any state, with the same words.
func taking[S State[S]](option int, rule Rule[S], hint solver.Hint) deduction[S] {
	step := Step{Take: []int{option}, Tell: func() solver.Hint { return hint }}
	rule.Steps = func(_ S, yield func(Step) bool) { yield(step) }
	return deduction[S]{Step: step, rule: &rule}
}

// record adds to a proof those steps of a chain that leave the entries as they are in the start state.
func (c chain[S]) record(proof solver.Proof, start S) solver.Proof {
	moved := movedFrom(start)
	state := start.Clone()
	for _, d := range c {
		d.apply(state)
		if moved(state) {
			break
		}
		proof.Taken = slices.Concat(proof.Taken, d.Take)
		proof.Dropped = slices.Concat(proof.Dropped, d.Drop)
	}
	return proof
}
