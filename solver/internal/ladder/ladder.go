// Package ladder turns a game's deductions, easiest first, into hints and grades.
//
// It sees a board as numbered options, each of which ends up taken or dropped: a digit in
// a cell, a queen, a step between two cells, a rectangle, a word. A deduction takes some or
// drops some. One that changes the player's entries is a move; the others lead up to a move.
package ladder

import (
	"iter"
	"slices"

	"puzzle-arena/solver"
)

// A State is what is known of a board part-way through. S is the pointer type that implements it.
type State[S any] interface {
	Clone() S
	// Options is the number of options, which never changes.
	Options() int
	// Open reports whether an option is neither taken nor dropped.
	Open(option int) bool
	// Take also drops what the option excludes at a glance, such as the same digit in the same row.
	// Take and Drop may be called on an option that has already gone the same way.
	Take(option int)
	Drop(option int)

	// Solved reports whether the entries are a whole answer, given that Broken finds nothing.
	Solved() bool
	// Broken returns a dead end that can be seen, as a phrase ("row 3 has no place for a 7"), or nil.
	Broken() *solver.Clash
	// Entries returns what a player would have put on the board by now.
	Entries() solver.Fill
	// Chosen lists the options that a solution takes.
	Chosen(solution solver.Fill) []int
	Name(option int) Name

	// Known draws what has been proved beyond the entries.
	Known() solver.Layer
	// Sketch adds an option to a layer, as taken or as dropped.
	Sketch(layer *solver.Layer, option int, taken bool)
}

// A Name puts an option into words.
type Name struct {
	Noun       string // "a 5 in row 3, column 2"
	Take, Drop string // "Put a 5 in row 3, column 2.", "Rule out 5 in row 3, column 2."
	Cells      []solver.Cell
}

// A Step is one use of a rule. It names open options only, and at least one.
type Step struct {
	Take, Drop []int
	// Tell gives Where, Look, Reason, Cells, Move and the diagram's Supposed, Cause and Arrows. It is called before
	// the state changes, or not at all. An empty Move is filled in from the Name of the step's first option.
	// The diagram's Effect is a sketch of the options, unless Tell gives it Claims.
	// A Lesson, such as the meaning of a word in the Reason, is added to the rule's.
	Tell func() solver.Hint
}

// A Rule is a deduction that a person can see.
type Rule[S any] struct {
	Name   string
	Level  solver.Level
	Lesson string // one sentence that teaches the rule
	// Steps yields every use of the rule, the plainest first, and leaves the state as it is.
	// It must not panic on a broken state, but may yield anything there.
	Steps func(state S, yield func(Step) bool)
	// Against, if set, finds the use that drops one option. It spares a slow rule a whole search when a
	// step is found again. Steps must then list first, in each Drop, the option that Against finds it for.
	Against func(state S, option int) (Step, bool)
}

// A Ladder is a game's rules, easiest first.
type Ladder[S State[S]] []Rule[S]

// Techniques lists the rules, once each: a rule may stand on several rungs, for ever longer patterns.
func (l Ladder[S]) Techniques() []solver.Technique {
	var techniques []solver.Technique
	for _, rule := range l {
		technique := solver.Technique{Name: rule.Name, Level: rule.Level, Lesson: rule.Lesson}
		if !slices.Contains(techniques, technique) {
			techniques = append(techniques, technique)
		}
	}
	return techniques
}

// UpTo returns the rules no harder than a level.
func (l Ladder[S]) UpTo(level solver.Level) Ladder[S] {
	end := slices.IndexFunc(l, func(r Rule[S]) bool { return r.Level.Harder(level) })
	if end < 0 {
		return l
	}
	return l[:end]
}

// Grade works on the state until it is solved or no rule applies. It returns the
// hardest level that was needed, and whether the rules alone solved the board.
func (l Ladder[S]) Grade(state S) (level solver.Level, solved bool) {
	level = solver.Easy
	for !state.Solved() {
		d, ok := l.next(state)
		if !ok {
			return level, false
		}
		if d.rule.Level.Harder(level) {
			level = d.rule.Level
		}
		d.apply(state)
	}
	return level, true
}

// Fits reports whether the rules solve a state at just the level ordered. Any state fits an order without one.
func (l Ladder[S]) Fits(order solver.Order, start func() S) bool {
	if order.Level == "" {
		return true
	}
	level, solved := l.UpTo(order.Level).Grade(start())
	return solved && level == order.Level
}

// A deduction is a step that remembers how it was found.
type deduction[S State[S]] struct {
	Step
	rule *Rule[S]
}

// next returns the first use of the easiest rule that has one.
func (l Ladder[S]) next(state S) (d deduction[S], found bool) {
	for i := range l {
		rule := &l[i]
		rule.Steps(state, func(step Step) bool {
			if !found {
				d = deduction[S]{Step: step, rule: rule}
				found = true
			}
			return false
		})
		if found {
			break
		}
	}
	return d, found
}

func (d deduction[S]) apply(state S) {
	for _, option := range d.Take {
		state.Take(option)
	}
	for _, option := range d.Drop {
		state.Drop(option)
	}
}

// again finds the deduction in a state that knows less: a use of the same rule that does as much.
func (d deduction[S]) again(state S) (deduction[S], bool) {
	covers := func(have, want []int) bool {
		return !slices.ContainsFunc(want, func(o int) bool { return state.Open(o) && !slices.Contains(have, o) })
	}
	same := d
	found := false
	if d.rule.Against != nil {
		if i := slices.IndexFunc(d.Drop, state.Open); i >= 0 {
			same.Step, found = d.rule.Against(state, d.Drop[i])
		}
		return same, found && covers(same.Drop, d.Drop)
	}
	d.rule.Steps(state, func(step Step) bool {
		if !found && covers(step.Take, d.Take) && covers(step.Drop, d.Drop) {
			same.Step = step
			found = true
		}
		return !found
	})
	return same, found
}

func openOptions[S State[S]](state S) iter.Seq[int] {
	return func(yield func(int) bool) {
		for option := range state.Options() {
			if state.Open(option) && !yield(option) {
				return
			}
		}
	}
}
