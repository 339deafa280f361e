package cli

import (
	"fmt"
	"strings"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
)

// describe writes a result for people: the board, a line of status, and what else they should know.
func describe(r pipeline.Result) string {
	var text strings.Builder
	if drawing := draw(r); drawing != "" {
		fmt.Fprintln(&text, strings.TrimRight(drawing, "\n"))
	}
	fmt.Fprintf(&text, "%s: %s\n", r.Input, r.Summary())
	if r.Err != nil {
		fmt.Fprintf(&text, "  %v\n", r.Err)
	}
	if r.Line != nil {
		fmt.Fprintf(&text, "  %s\n", strings.TrimSpace(r.Line.Text+"   "+r.Line.Score))
	}
	if r.Picture != nil && r.Board != nil {
		for _, c := range r.Picture.Corrections {
			fmt.Fprintf(&text, "  Corrected %s from %s to %s.\n", where(c.Slot), r.Board.Label(c.Slot, c.From), r.Board.Label(c.Slot, c.To))
		}
		for _, slot := range r.Picture.Uncertain {
			fmt.Fprintf(&text, "  Compare with the picture: %s, read as %s.\n", where(slot), r.Board.Label(slot, r.Board.Value(slot)))
		}
	}
	for _, note := range r.AllNotes() {
		fmt.Fprintf(&text, "  %s\n", note)
	}
	return text.String()
}

func draw(r pipeline.Result) string {
	if board, ok := r.Board.(interface{ Draw(solver.Fill) string }); ok {
		return board.Draw(r.Fill())
	}
	if r.Clues == nil {
		return ""
	}
	text := "Clues: " + strings.Join(r.Clues.Clues, " · ") + "\n"
	for i, guess := range r.Guesses[:min(len(r.Guesses), 5)] {
		text += fmt.Sprintf("%d. %-16s %3.0f%%  %s\n", i+1, guess.Word, 100*guess.Confidence, strings.Join(guess.Reasons, "; "))
	}
	return text
}

func where(slot solver.Slot) string {
	switch slot.Part {
	case solver.Content:
		return slot.Cell.String()
	case solver.RightEdge:
		return fmt.Sprintf("the edge right of %v", slot.Cell)
	case solver.LowerEdge:
		return fmt.Sprintf("the edge below %v", slot.Cell)
	}
	return fmt.Sprintf("the %s at %v", slot.Part, slot.Cell)
}
