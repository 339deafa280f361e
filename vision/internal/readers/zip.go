package readers

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/zip"
	"puzzle-arena/vision/internal/render"
)

var zipReader = &Reader{
	name:  "zip",
	about: "Zip's numbers, walls and path",
	games: []game{gridGame(zip.Game, render.Zip)},
	crop:  edgeCrop,
	heads: slices.Concat(
		numberHeads(solver.Content),
		edgeHeads("wall", zip.Wall+1, givenOnEdge),
		edgeHeads("path", 2, crossedEitherWay),
	),
	channels: 48,
	steps:    4000,
	read:     readZip,
}

func crossedEitherWay(p *render.Picture, e solver.Edge) int {
	return oneIf(crossing(p, e) != notCrossed)
}

func readZip(s *scan) []Reading {
	r := s.newReading()
	for _, c := range s.cells {
		r.set(solver.At(c), s.numberProbs(c))
	}
	for _, e := range solver.Edges(s.rows, s.cols) {
		r.set(slotOf(e), s.edgeProbs("wall", e))
	}

	starts := s.where(func(c solver.Cell) bool { return r.Board.Value(solver.At(c)) == 1 })
	for _, start := range starts {
		path := s.tracePath("path", start, map[solver.Cell]bool{})
		if len(path) > 1 {
			r.Entries.Paths = [][]solver.Cell{path}
		}
	}
	return []Reading{r}
}
