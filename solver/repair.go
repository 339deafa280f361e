package solver

import (
	"cmp"
	"context"
	"math"
	"slices"
)

const (
	// A repair is plausible while it makes the reading at most e^maxRepairCost,
	// about a thousand, times less likely.
	maxRepairCost = 7.0
	// maxRepairs bounds the readings tried, each of which costs an exact solve.
	maxRepairs = 400
	// trialStates gives up on a reading: real puzzles take far fewer, but a misread one may not.
	// It counts work and not time, so that a picture is read alike on every machine.
	trialStates = 200_000

	sureChance = 0.95 // a slot read with less may be doubted
	fairChance = 0.6  // and with less than this it always is
	// rivalChance is what a runner-up needs to keep a doubt alive: half of what a sure reading leaves over.
	rivalChance = (1 - sureChance) / 2
)

// A Partial is a puzzle that a picture may show without some of its givens.
type Partial interface {
	// LacksGivens reports whether so much is unknown that several solutions are to be expected.
	LacksGivens() bool
}

// Sound reports whether a board can be a real one: it passes Check and, if it is a
// Puzzle, has exactly one solution, or any number while it lacks givens.
func Sound(ctx context.Context, board Board) bool {
	if board.Check() != nil {
		return false
	}
	puzzle, ok := board.(Puzzle)
	if !ok {
		return true
	}
	found, err := puzzle.Solve(WithBudget(ctx, trialStates))
	if partial, ok := board.(Partial); ok && partial.LacksGivens() {
		return len(found.Fills) > 0
	}
	return err == nil && len(found.Fills) == 1
}

// A swap puts a runner-up in a slot, at the cost of the log of how much less likely it is.
type swap struct {
	slot  Slot
	value int
	cost  float64
}

// swaps lists the plausible runners-up, cheapest first.
func swaps(board Board, odds Odds) []swap {
	var all []swap
	for _, slot := range board.Slots() {
		for _, option := range odds[slot] {
			cost := math.Log(float64(odds[slot][0].Chance / option.Chance))
			if option.Value != board.Value(slot) && cost <= maxRepairCost {
				all = append(all, swap{slot: slot, value: option.Value, cost: cost})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b swap) int { return cmp.Compare(a.cost, b.cost) })
	return all
}

// A trial is a set of swaps, given by their places in the list of all swaps.
type trial struct {
	picks []int
	cost  float64
}

// successors reaches each set of swaps once: by adding the next swap to a set, or by putting it in place of the last.
func (t trial) successors(all []swap) []trial {
	end := len(t.picks) - 1
	last := t.picks[end]
	next := last + 1
	if next == len(all) {
		return nil
	}
	return []trial{
		{picks: append(slices.Clone(t.picks), next), cost: t.cost + all[next].cost},
		{picks: append(slices.Clone(t.picks[:end]), next), cost: t.cost - all[last].cost + all[next].cost},
	}
}

// enqueue adds a trial, if it is plausible, to a queue that is kept cheapest first.
func enqueue(queue []trial, t trial) []trial {
	if t.cost <= maxRepairCost {
		at, _ := slices.BinarySearchFunc(queue, t, func(a, b trial) int { return cmp.Compare(a.cost, b.cost) })
		queue = slices.Insert(queue, at, t)
	}
	return queue
}

// Repair returns the likeliest Sound board among the plausible readings other than the given one.
// It reports false if there is none: a puzzle that was read with confidence is left as it is.
func Repair(ctx context.Context, board Board, odds Odds) (Board, bool) {
	all := swaps(board, odds)
	if len(all) == 0 {
		return board, false
	}

	queue := []trial{{picks: []int{0}, cost: all[0].cost}}
	for tried := 0; len(queue) > 0 && tried < maxRepairs && ctx.Err() == nil; tried++ {
		cheapest := queue[0]
		queue = queue[1:]

		repaired := board
		for _, pick := range cheapest.picks {
			repaired = repaired.With(all[pick].slot, all[pick].value)
		}
		if Sound(ctx, repaired) {
			return repaired, true
		}
		for _, next := range cheapest.successors(all) {
			queue = enqueue(queue, next)
		}
	}
	return board, false
}

// Doubts lists the slots worth comparing with the picture, least sure first. In a Sound board
// the rules settle most doubts: only a runner-up that would be Sound as well keeps one alive.
func Doubts(ctx context.Context, board Board, odds Odds) []Slot {
	var doubts []Slot
	for _, slot := range board.Slots() {
		if options := odds[slot]; len(options) > 0 && options[0].Chance < sureChance {
			doubts = append(doubts, slot)
		}
	}
	slices.SortStableFunc(doubts, func(a, b Slot) int { return cmp.Compare(odds[a][0].Chance, odds[b][0].Chance) })
	if len(doubts) == 0 || !Sound(ctx, board) {
		return doubts
	}
	return slices.DeleteFunc(doubts, func(slot Slot) bool {
		return odds[slot][0].Chance >= fairChance && !hasSoundRival(ctx, board, slot, odds[slot])
	})
}

// hasSoundRival reports whether another likely reading of a slot would make a Sound board too.
func hasSoundRival(ctx context.Context, board Board, slot Slot, options []Option) bool {
	for _, option := range options {
		isRival := option.Value != board.Value(slot) && option.Chance > rivalChance
		if isRival && Sound(ctx, board.With(slot, option.Value)) {
			return true
		}
	}
	return false
}
