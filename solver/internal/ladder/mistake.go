package ladder

import (
	"context"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/poll"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
)

// NoOption is the Option of an entry that the rules never allow, such as a rectangle with two clues.
const NoOption = -1

// An Entry is one thing that a player has put on the board.
type Entry struct {
	Option  int
	Dropped bool               // the entry says that the option is not taken, as a cross does
	Follows bool               // the entry stands on those before it, as a path's step does
	Noun    string             // "the 5 in row 3, column 2"
	Cells   []solver.Cell      // at least one
	Without func() solver.Fill // the player's entries with this one taken back
}

// Marks lists a fill's marks on a board, row by row. describe gives each its Option, Dropped and Noun.
func Marks(board solver.Board, fill solver.Fill, describe func(c solver.Cell, mark int) Entry) []Entry {
	var entries []Entry
	for _, cell := range solver.Cells(board.Size()) {
		if mark := fill.Marks[cell]; mark != 0 {
			entry := describe(cell, mark)
			entry.Cells = []solver.Cell{cell}
			entry.Without = func() solver.Fill {
				rest := fill.Clone()
				delete(rest.Marks, cell)
				return rest
			}
			entries = append(entries, entry)
		}
	}
	return entries
}

func (e Entry) agrees(solution []int) bool { return slices.Contains(solution, e.Option) != e.Dropped }

func enter[S State[S]](state S, e Entry) {
	if e.Dropped {
		state.Drop(e.Option)
	} else {
		state.Take(e.Option)
	}
}

// suppose returns the state with an entry made, or false if the entry is not open to be made.
func suppose[S State[S]](state S, e Entry) (S, bool) {
	if e.Option == NoOption || !state.Open(e.Option) {
		return state, false
	}
	supposed := state.Clone()
	enter(supposed, e)
	return supposed, true
}

// review makes the right entries in the state. It returns a solution that agrees
// with them, and the entries that no solution has together with those before them.
func (l Ladder[S]) review(
	guesses *poll.Counter, state S, entries []Entry, solutions []solver.Fill,
) (solution []int, wrong []Entry) {
	solution = state.Chosen(solutions[0])
	for _, entry := range entries {
		if len(solutions) > 1 && !entry.agrees(solution) {
			if other, ok := l.solutionWith(guesses, state, entry); ok {
				solution = state.Chosen(other)
			}
		}
		if entry.agrees(solution) {
			enter(state, entry)
		} else {
			wrong = append(wrong, entry)
		}
	}
	return solution, wrong
}

// solutionWith looks for a solution that agrees with the state and with one more entry.
func (l Ladder[S]) solutionWith(guesses *poll.Counter, state S, entry Entry) (solver.Fill, bool) {
	supposed, ok := suppose(state, entry)
	if !ok {
		return solver.Fill{}, false
	}
	return l.UpTo(solver.Medium).complete(guesses, supposed)
}

// A fault is why an entry is wrong: a rule that it breaks, or else the steps from it to a dead end, if any are known.
type fault[S State[S]] struct {
	entry   Entry
	clash   *solver.Clash
	steps   chain[S]
	refuted bool
}

// brokenRule finds a wrong entry that breaks a rule on its face. One that is wrong all by itself comes first.
func brokenRule[S State[S]](wrong []Entry, clashes []solver.Clash) (fault[S], bool) {
	alone := func(e Entry, c solver.Clash) bool { return e.Option == NoOption && slices.Equal(e.Cells, c.Cells) }
	involved := func(e Entry, c solver.Clash) bool {
		return slices.ContainsFunc(e.Cells, func(cell solver.Cell) bool { return slices.Contains(c.Cells, cell) })
	}
	for _, breaks := range []func(Entry, solver.Clash) bool{alone, involved} {
		for _, entry := range wrong {
			for i, clash := range clashes {
				if breaks(entry, clash) {
					return fault[S]{entry: entry, clash: &clashes[i]}, true
				}
			}
		}
	}
	return fault[S]{}, false
}

// quickestDeadEnd finds the wrong entry that the fewest steps refute. It passes over
// those that the first wrong one may have brought about: its crosses, or the rest of its path.
func (l Ladder[S]) quickestDeadEnd(ctx context.Context, state S, wrong []Entry) fault[S] {
	best := fault[S]{entry: wrong[0]}
	for i, entry := range wrong {
		if i > 0 && (entry.Follows || entry.Dropped != wrong[0].Dropped) {
			continue
		}
		supposed, ok := suppose(state, entry)
		if !ok {
			continue
		}
		steps, ok := l.refute(ctx, supposed, state.Options())
		if !ok {
			continue
		}
		steps = steps.pruned(ctx, supposed, isBroken)
		if !best.refuted || len(steps) < len(best.steps) {
			best = fault[S]{entry: entry, steps: steps, refuted: true}
		}
		if len(best.steps) == 0 {
			break
		}
	}
	return best
}

// explainPlainest counts the wrong entries, and says why the plainest is wrong.
func (l Ladder[S]) explainPlainest(ctx context.Context, state S, wrong []Entry, clashes []solver.Clash) solver.Hint {
	f, ok := brokenRule[S](wrong, clashes)
	if !ok {
		f = l.UpTo(solver.Hard).quickestDeadEnd(ctx, state, wrong)
	}
	entry := f.entry

	hint := lookAt(entry.Cells)
	hint.Rule = solver.WrongEntry
	hint.Level = solver.Easy
	hint.Lesson = wrongEntryLesson
	hint.Mistake = true
	hint.Mistakes = len(wrong)
	hint.Move = say.Sentence("take back " + entry.Noun)
	hint.After = entry.Without()
	hint.Diagram.Effect.Cells = entry.Cells

	switch {
	case f.clash != nil:
		hint.Reason = say.Sentence(entry.Noun + " breaks a rule: " + f.clash.Reason)
		hint.Cells = grid.Union(entry.Cells, f.clash.Cells)
		hint.Diagram.Cause.Cells = f.clash.Cells
	case f.refuted:
		supposed, _ := suppose(state, entry)
		var drawn solver.Layer
		state.Sketch(&drawn, entry.Option, !entry.Dropped)
		f.steps.explain(&hint, supposed, "with "+entry.Noun, drawn)
	default:
		hint.Reason = say.Sentence("a full search finds no way to finish the board with " + entry.Noun)
		hint.Diagram.Cause.Cells = entry.Cells
	}
	hint.Numbered = Numbered(hint)
	return hint
}
