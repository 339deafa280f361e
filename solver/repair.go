package solver

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"
)

const (
	// A repair is plausible while it makes the reading at most e^maxRepairCost times less likely.
	maxRepairCost = 7.0
	maxRepairs    = 400
	trialPatience = time.Second

	sureChance = 0.95 // a slot read with less may be doubted
	fairChance = 0.6  // and with less than this it always is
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
	ctx, cancel := context.WithTimeout(ctx, trialPatience)
	defer cancel()
	found, err := puzzle.Solve(ctx)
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
			if cost := math.Log(float64(odds[slot][0].Chance / option.Chance)); option.Value != board.Value(slot) && cost <= maxRepairCost {
				all = append(all, swap{slot, option.Value, cost})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b swap) int { return cmp.Compare(a.cost, b.cost) })
	return all
}

// Repair returns the likeliest Sound board among the plausible readings other than the given one.
// It reports false if there is none: a puzzle that was read with confidence is left as it is.
func Repair(ctx context.Context, board Board, odds Odds) (Board, bool) {
	// Each set of swaps is reached once: by adding the next swap to a set, or by putting it in place of the last.
	type trial struct {
		picks []int
		cost  float64
	}
	all := swaps(board, odds)
	if len(all) == 0 {
		return board, false
	}
	queue := []trial{{[]int{0}, all[0].cost}}
	enqueue := func(picks []int, cost float64) {
		if at, _ := slices.BinarySearchFunc(queue, cost, func(t trial, cost float64) int { return cmp.Compare(t.cost, cost) }); cost <= maxRepairCost {
			queue = slices.Insert(queue, at, trial{picks, cost})
		}
	}
	for tried := 0; len(queue) > 0 && tried < maxRepairs && ctx.Err() == nil; tried++ {
		t, repaired := queue[0], board
		queue = queue[1:]
		for _, pick := range t.picks {
			repaired = repaired.With(all[pick].slot, all[pick].value)
		}
		if Sound(ctx, repaired) {
			return repaired, true
		}
		if last := t.picks[len(t.picks)-1]; last+1 < len(all) {
			enqueue(append(slices.Clone(t.picks), last+1), t.cost+all[last+1].cost)
			enqueue(append(slices.Clone(t.picks[:len(t.picks)-1]), last+1), t.cost-all[last].cost+all[last+1].cost)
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
		return odds[slot][0].Chance >= fairChance && !slices.ContainsFunc(odds[slot], func(o Option) bool {
			return o.Value != board.Value(slot) && o.Chance > (1-sureChance)/2 && Sound(ctx, board.With(slot, o.Value))
		})
	})
}
