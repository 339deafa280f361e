package ladder

import (
	"regexp"
	"strings"

	"puzzle-arena/solver"
)

// The lessons of the hints that are not named deductions.
const (
	contradictionLesson = "Suppose one thing and follow what it forces: if that breaks a rule, the opposite is true."
	choiceLesson        = "Where a puzzle has several solutions, reasoning cannot choose among them."
	wrongEntryLesson    = "An entry is wrong if it breaks a rule, or if what it forces does."
	provedEarlierLesson = "What has been proved stays true, and can be entered once the way to it is clear."
)

// tell words and draws the deduction, and applies it.
func (d deduction[S]) tell(state S) solver.Hint {
	hint := d.Tell()
	hint.Rule = d.rule.Name
	hint.Level = d.rule.Level
	hint.Lesson = strings.TrimSpace(d.rule.Lesson + " " + hint.Lesson)
	switch {
	case hint.Move != "":
	case len(d.Take) > 0:
		hint.Move = state.Name(d.Take[0]).Take
	default:
		hint.Move = state.Name(d.Drop[0]).Drop
	}
	hint.Numbered = Numbered(hint)

	hint.Diagram.Entries = state.Entries()
	hint.Diagram.Known = state.Known()
	if hint.Diagram.Effect.Claims == nil {
		hint.Diagram.Effect = sketch(state, d.Take, d.Drop)
	}

	d.apply(state)
	hint.After = state.Entries()
	return hint
}

func sketch[S State[S]](state S, take, drop []int) solver.Layer {
	var layer solver.Layer
	for _, option := range take {
		state.Sketch(&layer, option, true)
	}
	for _, option := range drop {
		state.Sketch(&layer, option, false)
	}
	return layer
}

var lineNumber = regexp.MustCompile(`(?i)\b(row|column|cell)s? \d`)

// Numbered reports whether a hint's sentences count rows, columns or the cells of one.
func Numbered(hint solver.Hint) bool {
	return lineNumber.MatchString(hint.Where + " " + hint.Reason + " " + hint.Move)
}
