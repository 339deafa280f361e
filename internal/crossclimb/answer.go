package crossclimb

import (
	"slices"

	"puzzle-arena/internal/crossclimb/evidence"
)

// An Answer is the likeliest words, in capitals.
type Answer struct {
	Words []string `json:"words"` // one for each clue
	// Ladder is the words from top to bottom: seven, or five without the ends. It is empty until there are five rows.
	Ladder []string `json:"ladder,omitempty"`
	Rungs  []Rung   `json:"rungs"`               // one for each clue
	Ends   []Rung   `json:"end_rungs,omitempty"` // the top and the bottom, if the ladder has them
	// Remark is what the player should know of the answer as a whole.
	Remark string `json:"-"`
}

// A Rung is a word with its grounds and its rivals.
type Rung struct {
	Choice
	Entered      bool     `json:"entered,omitempty"` // the player gave the whole word
	Reason       string   `json:"reason"`
	Alternatives []Choice `json:"alternatives,omitempty"`
}

// A Choice is a word with the estimated chance that it is right.
type Choice struct {
	Word       string  `json:"word"`
	Confidence float64 `json:"confidence"`
}

// Sure is the confidence from which at least nine words in ten are right.
const Sure = 0.9

// The rows of the ends, which come after those of the clues.
const (
	TopRow    = Rows
	BottomRow = Rows + 1
)

// A Step is a rung with its place in the puzzle.
type Step struct {
	Rung
	Row   int // the index of its clue, TopRow or BottomRow
	Clue  string
	Known Pattern
}

// Steps lists the rungs from top to bottom or, without a ladder, in the order of their clues.
func (a Answer) Steps(p Puzzle) (steps []Step) {
	for i, rung := range a.Rungs[:min(len(a.Rungs), len(p.Rows))] {
		steps = append(steps, Step{Rung: rung, Row: i, Clue: p.Rows[i].Clue, Known: p.Rows[i].Known})
	}
	for i, rung := range a.Ends[:min(len(a.Ends), 2)] {
		end := p.endRows()[i]
		steps = append(steps, Step{Rung: rung, Row: TopRow + i, Clue: evidence.TrimEnds(end.Clue), Known: end.Known})
	}
	slices.SortStableFunc(steps, func(x, y Step) int {
		return slices.Index(a.Ladder, x.Word) - slices.Index(a.Ladder, y.Word)
	})
	return steps
}
