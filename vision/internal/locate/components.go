package locate

import "slices"

// minSpots is the size of the smallest component worth fitting: about three by three small cells.
const minSpots = 14

// A component lists, by their index in a heatmap, connected spots that lie on a board.
type component []int

// components returns the heatmap's connected components, the largest first.
func (m *heatmap) components() []component {
	var found []component
	seen := make([]bool, len(m.spots))
	for start := range m.spots {
		filled := m.floodFill(start, seen)
		if len(filled) >= minSpots {
			found = append(found, filled)
		}
	}
	slices.SortStableFunc(found, func(a, b component) int { return len(b) - len(a) })
	return found
}

// floodFill collects the spots that are not seen yet, are likelier on a board than not, and are connected to start.
func (m *heatmap) floodFill(start int, seen []bool) component {
	var filled component
	visit := func(i int) {
		if i >= 0 && i < len(seen) && !seen[i] && m.spots[i].onBoard() > 0.5 {
			seen[i] = true
			filled = append(filled, i)
		}
	}

	visit(start)
	for next := 0; next < len(filled); next++ {
		i := filled[next]
		visit(i - m.width)
		visit(i + m.width)
		if i%m.width > 0 {
			visit(i - 1)
		}
		if i%m.width < m.width-1 {
			visit(i + 1)
		}
	}
	return filled
}
