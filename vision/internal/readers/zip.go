package readers

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/zip"
	"puzzle-arena/vision/internal/render"
)

var zipReader = &Reader{
	name: "zip", about: "Zip's numbers, walls and path", games: []game{gridGame(zip.Game)},
	lens: edgeLens, width: 48, steps: 4000, read: readZip,
	heads: slices.Concat(
		numberHeads(solver.Content),
		edgeHeads("wall", zip.Wall+1, givenOnEdge),
		edgeHeads("path", 2, func(p *render.Picture, e solver.Edge) int { return flag(crossing(p, e) != 0) }),
	),
}

func readZip(s *sheet) []Reading {
	r := s.newReading()
	for _, c := range s.cells {
		r.set(solver.At(c), s.number(c))
	}
	for _, e := range solver.Edges(s.rows, s.cols) {
		r.set(slotOf(e), s.onEdge("wall", e))
	}
	for _, start := range s.where(func(c solver.Cell) bool { return r.Board.Value(solver.At(c)) == 1 }) {
		if path := s.follow("path", start, map[solver.Cell]bool{}); len(path) > 1 {
			r.Entries.Paths = [][]solver.Cell{path}
		}
	}
	return []Reading{r}
}
