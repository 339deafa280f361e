package patches

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

type puzzleJSON struct {
	Kind  solver.Kind `json:"kind"`
	Rows  int         `json:"rows"`
	Cols  int         `json:"cols"`
	Clues []clueJSON  `json:"clues"`
}

type clueJSON struct {
	At    *solver.Cell `json:"at"`
	Area  *int         `json:"area,omitempty"`
	Shape string       `json:"shape"`
}

// MarshalJSON writes the puzzle's JSON form.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	form := puzzleJSON{Kind: Kind, Rows: p.rows, Cols: p.cols, Clues: []clueJSON{}}
	for _, c := range p.clues() {
		written := clueJSON{At: &c.at, Shape: shapeNames[c.shape]}
		if c.area != 0 {
			written.Area = &c.area
		}
		form.Clues = append(form.Clues, written)
	}
	return json.Marshal(form)
}

func parse(data []byte) (Puzzle, error) {
	form, err := grid.Decode[puzzleJSON](data, Kind)
	if err != nil {
		return Puzzle{}, err
	}
	p, err := blank(form.Rows, form.Cols)
	if err != nil {
		return p, err
	}
	if form.Clues == nil {
		return p, errors.New(`a Patches puzzle needs "clues"`)
	}
	for i, c := range form.Clues {
		if err := p.addClue(c); err != nil {
			return p, fmt.Errorf("clue %d: %w", i+1, err)
		}
	}
	if !slices.IsSortedFunc(form.Clues, func(a, b clueJSON) int { return p.index(*a.At) - p.index(*b.At) }) {
		for rank, c := range form.Clues {
			p.ranks[p.index(*c.At)] = uint8(rank)
		}
	}
	return p, nil
}

func (p *Puzzle) addClue(c clueJSON) error {
	shape := slices.Index(shapeNames, c.Shape)
	switch {
	case c.At == nil:
		return errors.New(`it needs "at", its cell`)
	case !c.At.In(p.rows, p.cols):
		return fmt.Errorf("[%d, %d] is off the board", c.At.Row, c.At.Col)
	case p.shapes[p.index(*c.At)] != 0:
		return fmt.Errorf("%s has a clue already", c.At)
	case shape < Square:
		return fmt.Errorf("the shape is square, wide, tall or any, not %.20q", c.Shape)
	case c.Area != nil && (*c.Area < 1 || *c.Area > p.rows*p.cols):
		return fmt.Errorf("an area on this board is 1 to %d, not %d", p.rows*p.cols, *c.Area)
	}
	p.shapes[p.index(*c.At)] = uint8(shape)
	if c.Area != nil {
		p.areas[p.index(*c.At)] = uint8(*c.Area)
	}
	return nil
}

// Answer writes the patches in the order of their clues.
func (p Puzzle) Answer(f solver.Fill) json.RawMessage {
	clues := p.clues()
	owner := func(b solver.Box) int {
		return slices.IndexFunc(clues, func(c clue) bool { return b.Contains(c.at) })
	}
	boxes := slices.SortedStableFunc(slices.Values(f.Boxes), func(a, b solver.Box) int { return owner(a) - owner(b) })
	return p.Entries(solver.Fill{Boxes: boxes})
}

// ParseAnswer reads a list of rectangles.
func (p Puzzle) ParseAnswer(data json.RawMessage) (solver.Fill, error) { return p.ParseEntries(data) }

// Entries writes the patches drawn so far, in the order in which they were drawn.
func (Puzzle) Entries(f solver.Fill) json.RawMessage {
	return grid.JSON(append([]solver.Box{}, f.Boxes...))
}

// ParseEntries reads a list of rectangles.
func (p Puzzle) ParseEntries(data json.RawMessage) (solver.Fill, error) {
	var boxes []solver.Box
	if err := json.Unmarshal(data, &boxes); err != nil {
		return solver.Fill{}, fmt.Errorf("patches are a list of rectangles: %w", err)
	}
	if len(boxes) > p.rows*p.cols {
		return solver.Fill{}, fmt.Errorf("%d patches do not fit on a %d×%d board", len(boxes), p.rows, p.cols)
	}
	for _, b := range boxes {
		if !p.holds(b) {
			return solver.Fill{}, fmt.Errorf("the rectangle [%d, %d, %d, %d] is not on the board",
				b.Top, b.Left, b.Height, b.Width)
		}
	}
	return solver.Fill{Boxes: boxes}, nil
}

// holds reports whether b is a rectangle of at least one cell, wholly on the board.
func (p *Puzzle) holds(b solver.Box) bool {
	fitsRows := b.Top >= 0 && b.Height > 0 && b.Height <= p.rows-b.Top
	fitsCols := b.Left >= 0 && b.Width > 0 && b.Width <= p.cols-b.Left
	return fitsRows && fitsCols
}
