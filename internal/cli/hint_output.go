package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
)

const alreadySolved = "The board is solved, and every entry is right."

// A hintLine is one line of hint --json.
type hintLine struct {
	Input  string          `json:"input"`
	Status games.Status    `json:"status"`
	Puzzle json.RawMessage `json:"puzzle,omitempty"`
	hintStep
	Mistake  bool            `json:"mistake"`
	Mistakes int             `json:"mistakes,omitempty"`
	Entries  json.RawMessage `json:"entries,omitempty"`
	After    json.RawMessage `json:"after,omitempty"`
	Notes    []string        `json:"notes,omitempty"`
	Error    string          `json:"error,omitempty"`
}

type hintStep struct {
	Rule     string         `json:"rule,omitempty"`
	Level    solver.Level   `json:"level,omitempty"`
	Where    string         `json:"where,omitempty"`
	Look     []solver.Cell  `json:"look,omitempty"`
	Reason   string         `json:"reason"`
	Cells    []solver.Cell  `json:"cells"`
	Clash    []solver.Cell  `json:"clash,omitempty"`
	Move     string         `json:"move,omitempty"`
	Lesson   string         `json:"lesson,omitempty"`
	Numbered bool           `json:"numbered,omitempty"`
	Diagram  solver.Diagram `json:"diagram,omitzero"`
	Pieces   []string       `json:"pieces,omitempty"`
	Lead     []hintStep     `json:"lead,omitempty"`
	Chain    []hintStep     `json:"chain,omitempty"`
}

func stepOf(h solver.Hint) hintStep {
	step := hintStep{
		Rule:     h.Rule,
		Level:    h.Level,
		Where:    h.Where,
		Look:     h.Look,
		Reason:   h.Reason,
		Cells:    h.Cells,
		Move:     h.Move,
		Lesson:   h.Lesson,
		Numbered: h.Numbered,
		Diagram:  h.Diagram,
	}
	for _, piece := range h.Pieces {
		step.Pieces = append(step.Pieces, piece.Move)
	}
	if h.Mistake { // so that a script finds the wrong entry alone in "cells"
		step.Cells = h.Look
		step.Clash = h.Cells
	}
	for _, lead := range h.Lead {
		step.Lead = append(step.Lead, stepOf(lead))
	}
	for _, link := range h.Chain {
		step.Chain = append(step.Chain, stepOf(link))
	}
	return step
}

func (c hintCall) print(h hinted) error {
	if !c.json {
		_, err := io.WriteString(c.out, h.describe(c.upTo))
		return err
	}
	for _, line := range h.lines() {
		if err := c.printJSON(line); err != nil {
			return err
		}
	}
	return nil
}

// lines returns a line for each hint, and a last one that says why there are no more, unless all went well.
func (h hinted) lines() []hintLine {
	report := h.Report()
	// next holds what the following line starts from.
	next := hintLine{Input: h.Input, Puzzle: report.Puzzle, Entries: report.Entries, Notes: h.Notes}
	var lines []hintLine
	for _, hint := range h.hints {
		line := next
		line.Status = games.Answered
		line.hintStep = stepOf(hint)
		line.Mistake = hint.Mistake
		line.Mistakes = hint.Mistakes
		line.After = h.coach.Entries(hint.After)
		lines = append(lines, line)
		next.Entries = line.After
	}
	if h.Status == games.Answered {
		return lines
	}

	next.Status = h.Status
	next.Cells = []solver.Cell{}
	next.Error = report.Error
	if h.Err == nil {
		next.Reason = alreadySolved
	}
	return append(lines, next)
}

// describe writes the hints for people, and then the board as far as they have been told.
func (h hinted) describe(upTo string) string {
	var text strings.Builder
	fmt.Fprintln(&text, strings.TrimSpace(h.Input+": "+h.Title()))
	for _, note := range h.Notes {
		fmt.Fprintf(&text, "  %s\n", note)
	}
	shown := h.Entries()
	taught := make(map[string]bool)
	for _, hint := range h.hints {
		if hint.Mistakes > 1 {
			fmt.Fprintf(&text, "  %d entries are wrong. This is the plainest.\n", hint.Mistakes)
		}
		steps := hint.Steps()
		if upTo == "where" {
			fmt.Fprintf(&text, "  %s\n", steps[0].Where)
			continue
		}
		for i, step := range steps {
			describeStep(&text, step, upTo == "move" || i < len(steps)-1)
			if !taught[step.Rule] {
				fmt.Fprintf(&text, "    Lesson: %s\n", step.Lesson)
				taught[step.Rule] = true
			}
		}
		if upTo == "move" {
			shown = hint.After
		}
	}
	if h.Err != nil {
		fmt.Fprintf(&text, "  %s: %v\n", h.Status, h.Err)
	} else if len(h.hints) == 0 {
		fmt.Fprintf(&text, "  %s\n", alreadySolved)
	}
	if h.coach != nil {
		fmt.Fprintln(&text, strings.TrimRight(h.coach.Draw(shown), "\n"))
	}
	return text.String()
}

func describeStep(text *strings.Builder, step solver.Hint, withMove bool) {
	fmt.Fprintf(text, "  %s (%s)\n    %s\n", step.Where, step.Rule, step.Reason)
	for i, link := range step.Chain {
		fmt.Fprintf(text, "      %d. %s %s %s\n", i+1, link.Where, link.Reason, link.Move)
	}
	if withMove {
		fmt.Fprintf(text, "    %s\n", step.Move)
	}
}
