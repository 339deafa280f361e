package cli

import (
	"fmt"
	"strings"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/verdict"
	"puzzle-arena/solver"
)

// describe writes a result for people: the board, a line of status, and what else they should know.
func describe(r pipeline.Result) string {
	var text strings.Builder
	if r.Problem != nil {
		fmt.Fprintln(&text, strings.TrimRight(r.Problem.Draw(r.Answer), "\n"))
	}
	fmt.Fprintf(&text, "%s: %s\n", r.Input, verdict.Line(r))
	if r.Err != nil {
		fmt.Fprintf(&text, "  %s\n", verdict.Detail(r))
	}
	if line, ok := games.LineOf(r.Answer); ok {
		fmt.Fprintf(&text, "  %s\n", strings.TrimSpace(line.Text+"   "+line.Score))
	}
	if r.HasPicturedBoard() {
		describeReading(&text, r.Picture, r.Board())
	}
	if r.HasCard() {
		for _, doubt := range r.Picture.Card.Doubts() {
			fmt.Fprintf(&text, "  Compare with the picture: the %s of row %d, where “%s” was read.\n",
				doubt.Part, doubt.Row+1, doubt.Word)
		}
	}
	for _, note := range r.AllNotes() {
		fmt.Fprintf(&text, "  %s\n", note)
	}
	return text.String()
}

func describeReading(text *strings.Builder, picture *pipeline.Picture, board solver.Board) {
	for _, change := range picture.Corrections {
		from := board.Label(change.Slot, change.From)
		to := board.Label(change.Slot, change.To)
		fmt.Fprintf(text, "  Corrected %s from %s to %s.\n", where(change.Slot), from, to)
	}
	for _, slot := range picture.HardToRead() {
		read := board.Label(slot, board.Value(slot))
		fmt.Fprintf(text, "  Compare with the picture: %s, read as %s.\n", where(slot), read)
	}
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
