package wend

import (
	"context"
	"fmt"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

// Hint points at the plainest wrong word, or else finds the next one, with a piece for each letter.
// It reasons about common words, unless the answer needs the full list.
func (p Puzzle) Hint(ctx context.Context, entries solver.Fill) (solver.Hint, error) {
	return p.Advise(ctx, solver.Request{Entries: entries})
}

// Techniques lists the named deductions, easiest first.
func (Puzzle) Techniques() []solver.Technique { return rules.Techniques() }

// Advise is Hint that goes on from what earlier hints proved.
func (p Puzzle) Advise(ctx context.Context, request solver.Request) (solver.Hint, error) {
	found, err := p.search(ctx)
	if err != nil {
		return solver.Hint{}, err
	}
	if found.count == 0 {
		return solver.Hint{}, solver.ErrNoSolution
	}
	s := newState(&p, found.traces)
	entries := request.Entries
	var traced []ladder.Entry
	for i, path := range entries.Paths {
		if len(path) == 0 {
			continue
		}
		entry := ladder.Entry{Option: ladder.NoOption, Noun: p.wordName(path), Cells: path}
		entry.Without = func() solver.Fill {
			return solver.Fill{Paths: slices.Concat(entries.Paths[:i], entries.Paths[i+1:])}
		}
		if p.misfit(path) == "" {
			entry.Option = s.admit(path)
		}
		if slices.ContainsFunc(traced, func(e ladder.Entry) bool { return e.Option == entry.Option }) {
			entry.Option = ladder.NoOption
		}
		traced = append(traced, entry)
	}
	hint, err := rules.Hint(ctx, p, s, request, traced)
	if words := hint.Diagram.Effect.Paths; len(words) == 1 {
		hint.Pieces = p.letters(hint, words[0])
	}
	return hint, err
}

// letters splits a hint's move into one piece for each letter of its word. The last is the move itself.
func (p *Puzzle) letters(hint solver.Hint, path []solver.Cell) []solver.Hint {
	hint.Lead = nil
	hint.Proved = solver.Proof{}
	var pieces []solver.Hint
	for count := 1; count < len(path); count++ {
		piece := hint
		piece.Move = fmt.Sprintf("The word starts with %s.", p.cellName(p.index(path[0])))
		if count > 1 {
			start := p.Word(path[:count])
			piece.Move = fmt.Sprintf("It goes on to the %c: %s so far.", start[count-1], start)
		}
		piece.After = hint.Diagram.Entries
		piece.Diagram.Effect = solver.Layer{Paths: [][]solver.Cell{path[:count]}}
		piece.Numbered = ladder.Numbered(piece)
		pieces = append(pieces, piece)
	}
	return append(pieces, hint)
}

// admit makes an option of a player's legal word, however rare, and keeps the way they traced it.
func (s *state) admit(path []solver.Cell) int {
	option := s.option(path)
	if option == ladder.NoOption {
		option = len(s.all)
		s.all = append(s.all, trace{})
		s.live = append(s.live, option)
	}
	s.all[option] = s.traceOf(path)
	return option
}

// Clashes lists the paths that are no words of the puzzle, then those that overlap or repeat a length.
func (p Puzzle) Clashes(entries solver.Fill) []solver.Clash {
	var misfits, rivals []solver.Clash
	wanted := p.Lengths()
	for i, path := range entries.Paths {
		if len(path) == 0 {
			continue
		}
		if reason := p.misfit(path); reason != "" {
			misfits = append(misfits, solver.Clash{Reason: reason, Cells: path})
			continue
		}
		earlier := slices.Concat(entries.Paths[:i]...)
		both := slices.DeleteFunc(slices.Clone(path), func(c solver.Cell) bool { return !slices.Contains(earlier, c) })
		at := slices.Index(wanted, len(path))
		switch {
		case len(both) > 0:
			rivals = append(rivals, solver.Clash{Reason: "two words share a letter", Cells: both})
		case at >= 0:
			wanted[at] = 0
		case wanted != nil:
			reason := fmt.Sprintf("there are too many words of %d letters", len(path))
			rivals = append(rivals, solver.Clash{Reason: reason, Cells: path})
		}
	}
	return append(misfits, rivals...)
}

// misfit says what is wrong with a path on its own, or returns "".
func (p *Puzzle) misfit(path []solver.Cell) string {
	for i, cell := range path {
		if !cell.In(p.rows, p.cols) || p.cells[p.index(cell)] == Blocked || slices.Contains(path[:i], cell) {
			return "a word must keep to open cells, and use each once"
		}
		if around := cell.Neighbours(); i > 0 && !slices.Contains(around[:], path[i-1]) {
			return "each letter of a word must be next to the one before"
		}
	}
	word := p.Word(path)
	lengths := p.Lengths()
	switch {
	case len(word) < minLength:
		return fmt.Sprintf("a word has at least %d letters", minLength)
	case slices.Contains(p.ruledOut, word):
		return word + " was ruled out"
	case !p.IsWord(word):
		return word + " is not in the dictionary"
	case lengths != nil && !slices.Contains(lengths, len(word)):
		return fmt.Sprintf("no word of this puzzle has %d letters", len(word))
	}
	return ""
}
