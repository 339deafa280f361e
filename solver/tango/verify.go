package tango

import (
	"fmt"
	"strings"

	"puzzle-arena/solver"
)

// Verify returns nil if the fill puts a symbol in every open cell and every rule holds.
func (p Puzzle) Verify(fill solver.Fill) error {
	rows := make([]string, p.side)
	columns := make([]string, p.side)
	open := 0
	for _, c := range solver.Cells(p.side, p.side) {
		symbol := p.symbols.at(c)
		if symbol == 0 {
			symbol = fill.Marks[c]
			open++
		}
		if symbol != Sun && symbol != Moon {
			return fmt.Errorf("%v holds neither a sun nor a moon", c)
		}
		rows[c.Row] += string(alphabet[symbol])
		columns[c.Col] += string(alphabet[symbol])
	}
	if len(fill.Marks) != open {
		return fmt.Errorf("the answer has %d symbols for %d open cells", len(fill.Marks), open)
	}
	for i, line := range append(rows, columns...) {
		if strings.Count(line, "S") != strings.Count(line, "M") {
			return fmt.Errorf("%s has not as many suns as moons", p.lineName(i))
		}
		if strings.Contains(line, "SSS") || strings.Contains(line, "MMM") {
			return fmt.Errorf("%s has three alike side by side", p.lineName(i))
		}
	}
	for _, sign := range []int{Equal, Opposite} {
		for _, e := range p.edges(sign) {
			if alike := rows[e.A.Row][e.A.Col] == rows[e.B.Row][e.B.Col]; alike != (sign == Equal) {
				return fmt.Errorf("the %c between %v and %v is broken", signMarks[sign], e.A, e.B)
			}
		}
	}
	return nil
}
