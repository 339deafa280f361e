package ladder

import (
	"context"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/grid"
)

// NoOption is the Option of an entry that the rules never allow, such as a rectangle with two clues.
const NoOption = -1

// An Entry is one thing that a player has put on the board.
type Entry struct {
	Option  int
	Dropped bool               // the entry says that the option is not taken, as a cross does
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
	ctx context.Context, state S, entries []Entry, solutions []solver.Fill,
) (solution []int, wrong []Entry) {
	solution = state.Chosen(solutions[0])
	for _, entry := range entries {
		if len(solutions) > 1 && !entry.agrees(solution) {
			if other, ok := l.solutionWith(ctx, state, entry); ok {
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
func (l Ladder[S]) solutionWith(ctx context.Context, state S, entry Entry) (solver.Fill, bool) {
	supposed, ok := suppose(state, entry)
	if !ok {
		return solver.Fill{}, false
	}
	return l.UpTo(solver.Medium).complete(ctx, supposed)
}

// explainMistake says why an entry is wrong: the rule that it breaks, or else where it leads.
func (l Ladder[S]) explainMistake(ctx context.Context, state S, entry Entry, clashes []solver.Clash) solver.Hint {
	hint := lookAt(entry.Cells)
	hint.Rule = solver.WrongEntry
	hint.Level = solver.Easy
	hint.Mistake = true
	hint.Move = grid.Sentence("take back " + entry.Noun)
	hint.After = entry.Without()

	for _, clash := range clashes {
		if slices.ContainsFunc(entry.Cells, func(c solver.Cell) bool { return slices.Contains(clash.Cells, c) }) {
			hint.Reason = grid.Sentence(entry.Noun + " breaks a rule: " + clash.Reason)
			hint.Cells = grid.Union(entry.Cells, clash.Cells)
			return hint
		}
	}
	if supposed, ok := suppose(state, entry); ok {
		if steps, ok := l.refute(ctx, supposed, state.Options()); ok {
			steps.pruned(ctx, supposed, isBroken).explain(&hint, supposed, "with "+entry.Noun)
			return hint
		}
	}
	hint.Reason = grid.Sentence("a full search finds no way to finish the board with " + entry.Noun)
	return hint
}
