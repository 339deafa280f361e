package pipeline

import (
	"encoding/json"
	"fmt"
	"slices"

	"puzzle-arena/internal/input"
	"puzzle-arena/solver"
)

// A Report is a result in the JSON form of docs/command-line.md.
type Report struct {
	Input  string `json:"input"`
	Status Status `json:"status"`

	Puzzle       json.RawMessage   `json:"puzzle,omitempty"`
	Answer       json.RawMessage   `json:"answer,omitempty"`
	Alternatives []json.RawMessage `json:"alternatives,omitempty"`
	Line         *Line             `json:"line,omitempty"`

	Method Method  `json:"method,omitempty"`
	States int     `json:"states"`
	MS     float64 `json:"ms"`

	Board       []int           `json:"board,omitempty"`
	Entries     json.RawMessage `json:"entries,omitempty"`
	Corrections []Correction    `json:"corrections,omitempty"`
	Uncertain   []Place         `json:"uncertain,omitempty"`

	Notes []string `json:"notes,omitempty"`
	Error string   `json:"error,omitempty"`
}

// A Place is a slot in a report.
type Place struct {
	At   []int  `json:"at"`   // a cell or an edge
	Part string `json:"part"` // "cell", "edge", or a game's own
}

// A Correction is a change to a reading, with its values named.
type Correction struct {
	Place
	From string `json:"from"`
	To   string `json:"to"`
}

func placeOf(slot solver.Slot) Place {
	if edge, ok := slot.Edge(); ok {
		return Place{[]int{edge.A.Row, edge.A.Col, edge.B.Row, edge.B.Col}, "edge"}
	}
	return Place{[]int{slot.Cell.Row, slot.Cell.Col}, string(slot.Part)}
}

// Report returns the result's JSON form.
func (r Result) Report() Report {
	report := Report{
		Input: r.Input, Status: r.Status, Line: r.Line, Notes: r.AllNotes(),
		Method: r.Method, States: r.States, MS: float64(r.Elapsed.Microseconds()) / 1000,
	}
	if r.Err != nil {
		report.Error = r.Err.Error()
	}
	report.Puzzle, report.Answer = r.puzzleJSON(), r.answerJSON()
	if puzzle, ok := r.Board.(solver.Puzzle); ok {
		for _, other := range r.Fills[min(1, len(r.Fills)):] {
			report.Alternatives = append(report.Alternatives, puzzle.Answer(other))
		}
		if !r.Entries.IsEmpty() {
			report.Entries = puzzle.Entries(r.Entries)
		}
	}
	if r.Picture != nil && r.Board != nil {
		report.describePicture(r.Picture, r.Board)
	}
	return report
}

func (report *Report) describePicture(picture *Picture, board solver.Board) {
	box := picture.Frame.Bounds(0)
	report.Board = []int{box.Min.X, box.Min.Y, box.Dx(), box.Dy()}
	for _, c := range picture.Corrections {
		report.Corrections = append(report.Corrections, Correction{placeOf(c.Slot), board.Label(c.Slot, c.From), board.Label(c.Slot, c.To)})
	}
	for _, slot := range picture.Uncertain {
		report.Uncertain = append(report.Uncertain, placeOf(slot))
	}
}

// AllNotes returns the notes on the reading, and then the remark on the answer.
func (r Result) AllNotes() []string {
	if r.Remark == "" {
		return r.Notes
	}
	return append(slices.Clip(r.Notes), r.Remark)
}

// Boards, clues, moves and guesses are strings and finite numbers, which always encode.

func (r Result) puzzleJSON() (data json.RawMessage) {
	if r.Board != nil {
		data, _ = r.Board.MarshalJSON()
	} else if r.Clues != nil {
		data, _ = r.Clues.MarshalJSON()
	}
	return data
}

func (r Result) answerJSON() (data json.RawMessage) {
	switch puzzle, isGrid := r.Board.(solver.Puzzle); {
	case isGrid && len(r.Fills) > 0:
		data = puzzle.Answer(r.Fills[0])
	case r.Line != nil:
		data, _ = json.Marshal(r.Line.Moves)
	case len(r.Guesses) > 0:
		data, _ = json.Marshal(r.Guesses)
	}
	return data
}

// Parse returns the puzzle, answers and entries of a report, verifying a grid's answers again.
func (report Report) Parse() (Result, error) {
	r := fromItem(input.ParseJSON(report.Puzzle))
	if r.Err != nil {
		return Result{}, r.Err
	}
	if puzzle, ok := r.Board.(solver.Puzzle); ok {
		return report.parseFills(r, puzzle)
	}
	var err error
	switch {
	case report.Answer == nil:
	case r.Clues != nil:
		err = json.Unmarshal(report.Answer, &r.Guesses)
	default:
		if r.Line = new(Line); report.Line != nil {
			*r.Line = *report.Line
		}
		err = json.Unmarshal(report.Answer, &r.Line.Moves)
	}
	return r, err
}

func (report Report) parseFills(r Result, puzzle solver.Puzzle) (_ Result, err error) {
	if report.Entries != nil {
		if r.Entries, err = puzzle.ParseEntries(report.Entries); err != nil {
			return r, err
		}
	}
	if report.Answer == nil {
		return r, nil
	}
	for _, answer := range append([]json.RawMessage{report.Answer}, report.Alternatives...) {
		fill, err := puzzle.ParseAnswer(answer)
		if err == nil {
			err = puzzle.Verify(fill)
		}
		if err != nil {
			return r, fmt.Errorf("the answer does not fit the puzzle: %w", err)
		}
		r.Fills = append(r.Fills, fill)
	}
	return r, nil
}
