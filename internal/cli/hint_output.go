package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
)

const alreadySolved = "The board is solved, and every entry is right."

// A hintLine is one line of hint --json.
type hintLine struct {
	Input  string          `json:"input"`
	Status pipeline.Status `json:"status"`
	Puzzle json.RawMessage `json:"puzzle,omitempty"`
	hintStep
	Mistake bool            `json:"mistake"`
	Entries json.RawMessage `json:"entries,omitempty"`
	After   json.RawMessage `json:"after,omitempty"`
	Notes   []string        `json:"notes,omitempty"`
	Error   string          `json:"error,omitempty"`
}

type hintStep struct {
	Rule   string        `json:"rule,omitempty"`
	Level  solver.Level  `json:"level,omitempty"`
	Where  string        `json:"where,omitempty"`
	Look   []solver.Cell `json:"look,omitempty"`
	Reason string        `json:"reason"`
	Cells  []solver.Cell `json:"cells"`
	Clash  []solver.Cell `json:"clash,omitempty"`
	Move   string        `json:"move,omitempty"`
	Lead   []hintStep    `json:"lead,omitempty"`
	Chain  []hintStep    `json:"chain,omitempty"`
}

func stepOf(h solver.Hint) hintStep {
	step := hintStep{Rule: h.Rule, Level: h.Level, Where: h.Where, Look: h.Look, Reason: h.Reason, Cells: h.Cells, Move: h.Move}
	if h.Mistake { // so that a script finds the wrong entry alone in "cells"
		step.Cells, step.Clash = h.Look, h.Cells
	}
	for _, lead := range h.Lead {
		step.Lead = append(step.Lead, stepOf(lead))
	}
	for _, link := range h.Chain {
		step.Chain = append(step.Chain, stepOf(link))
	}
	return step
}

func (c hintCall) print(a advice) error {
	if !c.json {
		_, err := io.WriteString(c.out, a.describe(c.upTo))
		return err
	}
	report := a.Report()
	line := hintLine{Input: a.Input, Status: pipeline.Answered, Puzzle: report.Puzzle, Entries: report.Entries, Notes: a.Notes}
	for _, hint := range a.hints {
		line.hintStep, line.Mistake, line.After = stepOf(hint), hint.Mistake, a.coach.Entries(hint.After)
		if err := c.printJSON(line); err != nil {
			return err
		}
		line.Entries = line.After
	}
	if a.Status == pipeline.Answered {
		return nil
	}
	line.hintStep = hintStep{Reason: alreadySolved, Cells: []solver.Cell{}}
	if line.Status, line.Mistake, line.After, line.Error = a.Status, false, nil, report.Error; a.Err != nil {
		line.Reason = ""
	}
	return c.printJSON(line)
}

// describe writes the hints for people, and then the board as far as they have been told.
func (a advice) describe(upTo string) string {
	var text strings.Builder
	fmt.Fprintln(&text, strings.TrimSpace(a.Input+": "+a.Title()))
	for _, note := range a.Notes {
		fmt.Fprintf(&text, "  %s\n", note)
	}
	shown := a.Entries
	for _, hint := range a.hints {
		steps := hint.Steps()
		if upTo == "where" {
			fmt.Fprintf(&text, "  %s\n", steps[0].Where)
			continue
		}
		for i, step := range steps {
			describeStep(&text, step, upTo == "move" || i < len(steps)-1)
		}
		if upTo == "move" {
			shown = hint.After
		}
	}
	if a.Err != nil {
		fmt.Fprintf(&text, "  %s: %v\n", a.Status, a.Err)
	} else if len(a.hints) == 0 {
		fmt.Fprintf(&text, "  %s\n", alreadySolved)
	}
	if a.coach != nil {
		fmt.Fprintln(&text, strings.TrimRight(a.coach.Draw(shown), "\n"))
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
