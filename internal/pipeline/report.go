package pipeline

import (
	"encoding/json"
	"image"

	"puzzle-arena/internal/card"
	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
)

// A Report is a result in the JSON form of docs/command-line.md.
type Report struct {
	Input  string       `json:"input"`
	Status games.Status `json:"status"`

	Puzzle       json.RawMessage   `json:"puzzle,omitempty"`
	Answer       json.RawMessage   `json:"answer,omitempty"`
	Alternatives []json.RawMessage `json:"alternatives,omitempty"`
	Line         json.RawMessage   `json:"line,omitempty"`

	Method games.Method `json:"method,omitempty"`
	States int          `json:"states"`
	MS     float64      `json:"ms"`

	Board       []int           `json:"board,omitempty"`
	OtherBoards [][]int         `json:"other_boards,omitempty"`
	Entries     json.RawMessage `json:"entries,omitempty"`
	Corrections []Correction    `json:"corrections,omitempty"`
	Uncertain   []Place         `json:"uncertain,omitempty"`

	Notes []string `json:"notes,omitempty"`
	Error string   `json:"error,omitempty"`
}

// A Place is a slot in a report.
type Place struct {
	At   []int  `json:"at"`             // a cell, an edge, or a card's row
	Part string `json:"part"`           // "cell", "edge", or a game's own
	Word string `json:"word,omitempty"` // of a card, as it was read
}

// A Correction is a change to a reading, with its values named.
type Correction struct {
	Place
	From string `json:"from"`
	To   string `json:"to"`
}

// Report returns the result's JSON form.
func (r Result) Report() Report {
	report := Report{
		Input:  r.Input,
		Status: r.Status,
		Method: r.Method,
		States: r.States,
		MS:     float64(r.Elapsed.Microseconds()) / 1000,
		Notes:  r.AllNotes(),
	}
	if r.Err != nil {
		report.Error = r.Err.Error()
	}
	if r.Problem != nil {
		problem := r.Problem.JSON()
		report.Puzzle = problem.Puzzle
		report.Entries = problem.Entries
	}
	if r.Answer != nil {
		answer := r.Answer.JSON()
		report.Answer = answer.Answer
		report.Alternatives = answer.Alternatives
		report.Line = answer.Line
	}
	if r.HasPicturedBoard() {
		report.describePicture(r.Picture, r.Board())
	}
	if r.HasCard() {
		report.describeCard(r.Picture.Card)
	}
	return report
}

func (report *Report) describeCard(c *card.Card) {
	report.Board = boxOf(c.Box)
	for _, doubt := range c.Doubts() {
		report.Uncertain = append(report.Uncertain, Place{At: []int{doubt.Row}, Part: doubt.Part, Word: doubt.Word})
	}
}

func (report *Report) describePicture(picture *Picture, board solver.Board) {
	report.Board = boxOf(picture.Frame.Bounds(0))
	for _, other := range picture.Others {
		report.OtherBoards = append(report.OtherBoards, boxOf(other))
	}
	for _, change := range picture.Corrections {
		report.Corrections = append(report.Corrections, Correction{
			Place: placeOf(change.Slot),
			From:  board.Label(change.Slot, change.From),
			To:    board.Label(change.Slot, change.To),
		})
	}
	for _, slot := range picture.HardToRead() {
		report.Uncertain = append(report.Uncertain, placeOf(slot))
	}
}

func boxOf(r image.Rectangle) []int { return []int{r.Min.X, r.Min.Y, r.Dx(), r.Dy()} }

func placeOf(slot solver.Slot) Place {
	if edge, ok := slot.Edge(); ok {
		return Place{At: []int{edge.A.Row, edge.A.Col, edge.B.Row, edge.B.Col}, Part: "edge"}
	}
	return Place{At: []int{slot.Cell.Row, slot.Cell.Col}, Part: string(slot.Part)}
}
