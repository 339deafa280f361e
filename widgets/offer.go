package widgets

import (
	"cmp"
	"slices"

	"puzzle-arena/solver"
)

// A choice is one correction that can be made.
type choice struct {
	slot  solver.Slot
	value int
}

// choices lists a slot's values from one up to another, as far as it has them.
func choices(board solver.Board, slot solver.Slot, from, to int) []choice {
	var list []choice
	for value := from; value <= to && value < board.Values(slot); value++ {
		list = append(list, choice{slot, value})
	}
	return list
}

// offer starts correcting a slot. One of few values goes to the next at once; any other opens a picker.
func (b *Board) offer(slot solver.Slot) {
	const few = 3
	board := b.scene.Board
	groups := [][]choice{choices(board, slot, 0, board.Values(slot))}
	if board.Values(slot) == 0 {
		b.redraw()
		return
	}
	if board.Values(slot) <= few {
		b.commit(b.scene.with(slot, b.round.next(b.scene, slot)))
		return
	}
	if b.tool.offers != nil {
		groups = b.tool.offers(board, slot)
	}
	var slots []solver.Slot
	for _, group := range groups {
		slots = append(slots, group[0].slot)
	}
	b.picker = newPicker(board, runnersUp(b.scene, slices.Compact(slots)), groups)
	b.redraw()
}

// A round is the way that clicks lead through a slot's other values, the likeliest
// first, and then back to the one that it had.
type round struct {
	last choice // what the latest click did
	rest []int
}

func (r *round) next(s Scene, slot solver.Slot) int {
	now, count := s.Board.Value(slot), s.Board.Values(slot)
	if len(r.rest) == 0 || r.last != (choice{slot, now}) {
		r.rest = nil
		for _, likely := range runnersUp(s, []solver.Slot{slot}) {
			r.rest = append(r.rest, likely.value)
		}
		for step := 1; step <= count; step++ {
			if value := (now + step) % count; !slices.Contains(r.rest, value) {
				r.rest = append(r.rest, value)
			}
		}
	}
	r.last, r.rest = choice{slot, r.rest[0]}, r.rest[1:]
	return r.last.value
}

// runnersUp lists the likeliest readings of some slots, other than those that stand.
func runnersUp(s Scene, slots []solver.Slot) []choice {
	const most = 3
	chances := map[choice]float32{}
	var list []choice
	for _, slot := range slots {
		for _, option := range s.Odds[slot] {
			if option.Value != s.Board.Value(slot) && option.Value >= 0 && option.Value < s.Board.Values(slot) {
				list = append(list, choice{slot, option.Value})
				chances[choice{slot, option.Value}] = option.Chance
			}
		}
	}
	slices.SortStableFunc(list, func(a, b choice) int { return cmp.Compare(chances[b], chances[a]) })
	return list[:min(len(list), most)]
}

// pick makes the picker's highlighted correction.
func (b *Board) pick() {
	chosen := b.picker.tiles[b.picker.at].choice
	if b.picker = nil; b.tool.choose != nil {
		b.commit(b.tool.choose(b.scene, chosen))
	} else {
		b.commit(b.scene.with(chosen.slot, chosen.value))
	}
}
