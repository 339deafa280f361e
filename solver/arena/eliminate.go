package arena

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
)

// ErrNotForced is how elimination gives out.
var ErrNotForced = errors.New("elimination forces no further move, and the rules alone make no guess")

// Eliminate plays only the moves that the constraints of a network's own graph force. It has no weights and makes no
// guess, so it shows what a network owes to its graph. It heeds the options' Budget and Watch.
func Eliminate(ctx context.Context, puzzle solver.Puzzle, o Options) (Outcome, error) {
	start, err := newPosition(puzzle)
	if err != nil {
		return Outcome{}, err
	}
	e := newElimination(start)
	err = e.play(ctx, o)
	return Outcome{Solved: err == nil, Fill: e.Fill(e.made), States: len(e.made)}, err
}

// An elimination holds what has been deduced of each node. A node that is decided never changes.
type elimination struct {
	position
	deduced []nn.Standing
	changed bool
}

func newElimination(start position) *elimination {
	return &elimination{position: start, deduced: start.statuses()}
}

func (e *elimination) play(ctx context.Context, o Options) error {
	for ctx.Err() == nil {
		questions := e.questions(e.statuses())
		if len(questions) == 0 {
			return nil
		}
		move, forced := e.forcedMove(questions)
		switch {
		case !forced && !e.narrow(questions):
			return ErrNotForced
		case !forced:
			continue
		case len(e.made) == cmp.Or(o.Budget, DefaultBudget):
			return solver.ErrBudget
		}
		e.made = append(e.made, move)
		if o.Watch != nil {
			o.Watch(Step{Fill: e.Fill(e.made), Cells: e.Layout().Cells[move], States: len(e.made)})
		}
	}
	return ctx.Err()
}

// survivors returns the questions without the moves that elimination rules out, and the work that this took.
// At a dead end it returns one question without a move.
func (e *elimination) survivors(questions [][]int) (left [][]int, work int64) {
	for changed := true; changed; work += narrowingCost * int64(len(e.deduced)) {
		changed = e.narrow(questions)
	}
	for _, needed := range e.Layout().Constraints.Needed {
		if len(needed) > 0 && !slices.ContainsFunc(needed, e.mayHold) { // an empty one is of a cell that needs nothing
			return [][]int{nil}, work
		}
	}
	ruledOut := func(move int) bool { return !e.mayHold(move) }
	for _, question := range questions {
		left = append(left, slices.DeleteFunc(slices.Clone(question), ruledOut))
	}
	return left, work
}

func (e *elimination) forcedMove(questions [][]int) (move int, ok bool) {
	for _, question := range questions {
		if i := slices.IndexFunc(question, e.holds); i >= 0 && e.Allows(e.made, question[i]) {
			return question[i], true
		}
	}
	return 0, false
}

// narrow goes once through the constraints, and reports whether anything followed.
func (e *elimination) narrow(questions [][]int) bool {
	e.changed = false
	constraints := e.Layout().Constraints
	for _, rivals := range constraints.Rivals {
		if slices.ContainsFunc(rivals, e.holds) {
			e.decide(nn.Gone, rivals...)
		}
	}
	for _, needed := range constraints.Needed {
		e.settleLast(needed)
	}
	for _, support := range constraints.Supports {
		if !slices.ContainsFunc(support.Members, e.mayHold) {
			e.decide(nn.Gone, support.Listeners...)
		} else if slices.ContainsFunc(support.Listeners, e.holds) {
			e.settleLast(support.Members)
		}
	}
	if !e.changed {
		e.dropBlocked(questions)
	}
	return e.changed
}

// dropBlocked rules out the moves that the rules would keep a network from making.
func (e *elimination) dropBlocked(questions [][]int) {
	for _, move := range slices.Concat(questions...) {
		if e.deduced[move] == nn.Open && !e.Allows(e.made, move) {
			e.decide(nn.Gone, move)
		}
	}
}

// settleLast settles a node if it is the only one of them that may hold.
func (e *elimination) settleLast(nodes []int) {
	first := slices.IndexFunc(nodes, e.mayHold)
	if first >= 0 && !slices.ContainsFunc(nodes[first+1:], e.mayHold) {
		e.decide(nn.Settled, nodes[first])
	}
}

func (e *elimination) decide(status nn.Standing, nodes ...int) {
	for _, node := range nodes {
		if e.deduced[node] == nn.Open {
			e.deduced[node] = status
			e.changed = true
		}
	}
}

func (e *elimination) holds(node int) bool   { return e.deduced[node] == nn.Settled }
func (e *elimination) mayHold(node int) bool { return e.deduced[node] != nn.Gone }
