package grid

import (
	"fmt"
	"math/bits"
	"strings"

	"puzzle-arena/solver"
)

// Count writes "1 cell" or "3 cells".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// List writes "1, 2 and 3", with the given word before the last item.
func List[T any](items []T, last string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = fmt.Sprint(item)
	}
	if n := len(words) - 1; n > 0 {
		return strings.Join(words[:n], ", ") + " " + last + " " + words[n]
	}
	return strings.Join(words, "")
}

// Sentence gives a phrase a capital letter and a full stop.
func Sentence(phrase string) string {
	if phrase == "" {
		return ""
	}
	return strings.ToUpper(phrase[:1]) + phrase[1:] + "."
}

// Number spells a small count out.
func Number(n int) string {
	words := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	if n >= 0 && n < len(words) {
		return words[n]
	}
	return fmt.Sprint(n)
}

// Numbers writes the places of a mask's bits, counted from 1: "2, 5 and 7".
func Numbers(mask uint32, last string) string {
	var numbers []int
	for place := range Bits(mask) {
		numbers = append(numbers, place+1)
	}
	return List(numbers, last)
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
