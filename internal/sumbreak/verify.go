package sumbreak

import (
	"errors"
	"fmt"
	"slices"

	"puzzle-arena/solver"
)

// Verify plays the moves, and returns nil if each obeys the rules and one number is left.
func (p Puzzle) Verify(f solver.Fill) error {
	if err := p.Check(); err != nil {
		return err
	}
	tiles := map[solver.Cell]Tile{}
	for _, c := range p.cells() {
		if p.Tile(c).Sign != Empty {
			tiles[c] = p.Tile(c)
		}
	}

	for i, path := range f.Paths {
		if len(path) != 2 {
			return fmt.Errorf("move %d does not go from one cell to another", i+1)
		}
		from, to := path[0], path[1]
		a, b := tiles[from], tiles[to]
		neighbours := from.Neighbours()
		var result int64
		switch {
		case !slices.Contains(neighbours[:], to):
			return fmt.Errorf("move %d joins cells that share no side", i+1)
		case a.Sign == Number && b.Sign == Number && a.N == b.N,
			a.Sign == Number && b.Sign == Plus,
			a.Sign == Plus && b.Sign == Number:
			result = a.N + b.N
		case a.Sign == Number && b.Sign == Times, a.Sign == Times && b.Sign == Number:
			result = a.N * b.N
		default:
			return fmt.Errorf("move %d joins %s and %s, which do not go together", i+1, a, b)
		}
		delete(tiles, from)
		tiles[to] = Tile{Sign: Number, N: result}
	}

	if len(tiles) != 1 {
		return fmt.Errorf("%d tiles are left, not one", len(tiles))
	}
	for _, last := range tiles {
		if last.Sign != Number {
			return errors.New("the last tile is no number")
		}
	}
	return nil
}
