package grid

import (
	"math/bits"
	"strings"

	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
)

// Numbers writes the places of a mask's bits, counted from 1: "2, 5 and 7".
func Numbers(mask uint32, last string) string {
	var numbers []int
	for place := range Bits(mask) {
		numbers = append(numbers, place+1)
	}
	return say.List(numbers, last)
}

// Lines writes "row 2" or "rows 2 and 5".
func Lines(noun string, mask uint32) string {
	if bits.OnesCount32(mask) > 1 {
		noun += "s"
	}
	return noun + " " + Numbers(mask, "and")
}

// Places names cells in few words: "row 2, columns 1 and 4; row 3, column 1".
func Places(cells []solver.Cell) string {
	var columnsOf [32]uint32
	var rows, columns uint32
	for _, c := range cells {
		columnsOf[c.Row] |= 1 << c.Col
		rows |= 1 << c.Row
		columns |= 1 << c.Col
	}
	if bits.OnesCount32(columns) <= 1 && bits.OnesCount32(rows) > 1 {
		return Lines("column", columns) + ", " + Lines("row", rows)
	}
	var parts []string
	for row := range Bits(rows) {
		parts = append(parts, Lines("row", 1<<row)+", "+Lines("column", columnsOf[row]))
	}
	return strings.Join(parts, "; ")
}
