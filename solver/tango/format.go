package tango

import (
	"encoding/json"
	"fmt"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

const alphabet grid.Alphabet = ".SM"

type form struct {
	Kind     solver.Kind   `json:"kind"`
	Grid     []string      `json:"grid"`
	Equal    []solver.Edge `json:"equal"`
	Opposite []solver.Edge `json:"opposite"`
}

// MarshalJSON writes the kind, the grid and the two lists of signs.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	return json.Marshal(form{
		Kind:     Kind,
		Grid:     p.lines(solver.Fill{}),
		Equal:    p.edges(Equal),
		Opposite: p.edges(Opposite),
	})
}

func (p *Puzzle) lines(fill solver.Fill) []string {
	board := p.entered(fill)
	return alphabet.Write(p.side, p.side, board.at)
}

func parse(data []byte) (solver.Puzzle, error) {
	f, err := grid.Decode[form](data, Kind)
	if err != nil {
		return nil, err
	}
	p := Puzzle{side: len(f.Grid)}
	if err := checkSize(grid.Size(f.Grid)); err != nil {
		return nil, err
	}
	givens, err := alphabet.Read(f.Grid, p.side, p.side)
	if err != nil {
		return nil, err
	}
	p.symbols = p.entered(solver.Fill{Marks: givens})
	if err := p.addSigns(f.Equal, Equal); err != nil {
		return nil, err
	}
	if err := p.addSigns(f.Opposite, Opposite); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Puzzle) addSigns(edges []solver.Edge, sign uint8) error {
	for _, edge := range edges {
		slot, neighbours := edge.Slot()
		place := p.place(slot)
		if !neighbours || place == nil {
			return fmt.Errorf("the sign at %s does not lie between two neighbouring cells of the board",
				grid.JSON(edge))
		}
		if *place != 0 && *place != sign {
			return fmt.Errorf("the edge %s is both equal and opposite", grid.JSON(edge))
		}
		*place = sign
	}
	return nil
}

// Answer writes the whole grid, givens included.
func (p Puzzle) Answer(fill solver.Fill) json.RawMessage { return grid.JSON(p.lines(fill)) }

// ParseAnswer reads what Answer writes.
func (p Puzzle) ParseAnswer(data json.RawMessage) (solver.Fill, error) { return p.ParseEntries(data) }

// Entries writes a grid of the player's symbols alone.
func (p Puzzle) Entries(fill solver.Fill) json.RawMessage { return alphabet.WriteMarks(p.side, fill) }

// ParseEntries reads what Entries writes. The grid may repeat the givens.
func (p Puzzle) ParseEntries(data json.RawMessage) (solver.Fill, error) {
	return alphabet.ReadMarks(data, p.side, p.symbols.at)
}

var signMarks = [...]rune{Equal: '=', Opposite: '×'}

// Draw lays the board out with S for a sun, M for a moon, and the signs between them.
func (p Puzzle) Draw(fill solver.Fill) string {
	lines := p.lines(fill)
	symbol := func(c solver.Cell) string { return lines[c.Row][c.Col : c.Col+1] }
	sign := func(e solver.Edge) rune { return max(signMarks[p.sign(e)], ' ') }
	return grid.Draw(p.side, p.side, symbol, sign)
}
