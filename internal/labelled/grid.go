package labelled

import (
	"encoding/json"
	"strings"
)

// A Grid has a string for each row. Most games have a character for each cell.
// Where JSON lists a row's tiles one by one, each is followed by a space here.
type Grid []string

// GridOfTiles returns the grid of rows that list their tiles.
func GridOfTiles(rows [][]string) Grid {
	var grid Grid
	for _, row := range rows {
		grid = append(grid, strings.Join(row, " ")+" ")
	}
	return grid
}

func (g Grid) hasTiles() bool { return len(g) > 0 && strings.HasSuffix(g[0], " ") }

// cells returns what each cell holds, row by row.
func (g Grid) cells() [][]string {
	var rows [][]string
	for _, row := range g {
		if g.hasTiles() {
			rows = append(rows, strings.Fields(row))
		} else {
			rows = append(rows, strings.Split(row, ""))
		}
	}
	return rows
}

// MarshalJSON writes the form that the grid was read from.
func (g Grid) MarshalJSON() ([]byte, error) {
	if g.hasTiles() {
		return json.Marshal(g.cells())
	}
	return json.Marshal([]string(g))
}

// UnmarshalJSON reads either form.
func (g *Grid) UnmarshalJSON(data []byte) error {
	var tiles [][]string
	if json.Unmarshal(data, &tiles) == nil {
		*g = GridOfTiles(tiles)
		return nil
	}
	return json.Unmarshal(data, (*[]string)(g))
}
