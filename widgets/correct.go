package widgets

import (
	"cmp"
	"slices"

	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/solver"
)

// mostTried bounds a list of a slot's values, since a slot that holds any number has millions.
const mostTried = 1024

// offer starts correcting a slot. One of few values goes to the next at once; any other opens a picker.
func (b *Board) offer(slot solver.Slot) {
	const few = 3 // clicking through so many is quicker than a picker
	board := b.scene.Board
	count := board.Values(slot)
	if count == 0 {
		b.redraw()
		return
	}
	if count <= few {
		b.commit(b.scene.state().With(slot, b.cycle.next(b.scene, slot)))
		return
	}

	groups := [][]gesture.Choice{gesture.Choices(board, slot, 0, mostTried)}
	if b.tool.Offers != nil {
		groups = b.tool.Offers(board, slot)
	}
	var slots []solver.Slot
	for _, group := range groups {
		slots = append(slots, group[0].Slot)
	}
	b.picker = newPicker(board, runnersUp(b.scene, slices.Compact(slots)), groups)
	b.redraw()
}

// A valueCycle is the way that clicks lead through a slot's other values, the likeliest
// first, and then back to the one that it had.
type valueCycle struct {
	last gesture.Choice // what the latest click did
	rest []int
}

func (c *valueCycle) next(s Scene, slot solver.Slot) int {
	now := gesture.Choice{Slot: slot, Value: s.Board.Value(slot)}
	if len(c.rest) == 0 || c.last != now {
		c.rest = cycleOrder(s, slot)
	}
	c.last = gesture.Choice{Slot: slot, Value: c.rest[0]}
	c.rest = c.rest[1:]
	return c.last.Value
}

func cycleOrder(s Scene, slot solver.Slot) []int {
	var order []int
	for _, likely := range runnersUp(s, []solver.Slot{slot}) {
		order = append(order, likely.Value)
	}
	count := s.Board.Values(slot)
	for step := 1; step <= count; step++ {
		value := (s.Board.Value(slot) + step) % count
		if !slices.Contains(order, value) {
			order = append(order, value)
		}
	}
	return order
}

// runnersUp lists the likeliest readings of some slots, other than those that stand.
// Those that break a rule are left out, unless all do.
func runnersUp(s Scene, slots []solver.Slot) []gesture.Choice {
	const most = 3 // one short line of the picker
	chances := map[gesture.Choice]float32{}
	var list []gesture.Choice
	for _, slot := range slots {
		for _, option := range s.Odds[slot] {
			if option.Value != s.Board.Value(slot) && option.Value >= 0 && option.Value < s.Board.Values(slot) {
				c := gesture.Choice{Slot: slot, Value: option.Value}
				list = append(list, c)
				chances[c] = option.Chance
			}
		}
	}
	if len(list) > 0 && s.Board.Check() != nil { // what mends the board may have looked unlikely
		for _, c := range gesture.Choices(s.Board, slots[0], 0, mostTried) {
			if !slices.Contains(list, c) && c.Value != s.Board.Value(c.Slot) {
				list = append(list, c)
			}
		}
	}
	slices.SortStableFunc(list, func(a, b gesture.Choice) int { return cmp.Compare(chances[b], chances[a]) })
	breaksRules := func(c gesture.Choice) bool { return s.Board.With(c.Slot, c.Value).Check() != nil }
	fitting := slices.DeleteFunc(slices.Clone(list), breaksRules)
	if len(fitting) > 0 {
		list = fitting
	}
	return list[:min(len(list), most)]
}

// pick makes the picker's highlighted correction.
func (b *Board) pick() {
	chosen := b.picker.tiles[b.picker.at].Choice
	b.picker = nil
	if b.tool.Choose != nil {
		b.commit(b.tool.Choose(b.scene.state(), chosen))
	} else {
		b.commit(b.scene.state().With(chosen.Slot, chosen.Value))
	}
}
