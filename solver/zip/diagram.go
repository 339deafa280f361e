package zip

import (
	"maps"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/cellset"
)

// Known draws the links that the path has not come to yet, and the edges that deductions have closed.
func (s *state) Known() solver.Layer {
	var drawn cellset.Set
	for cell := range s.strand(int(s.place[1])) {
		drawn = drawn.Or(cellset.Of(cell))
	}
	var known solver.Layer
	for option := range s.Options() {
		cell, h := stepOf(option)
		switch {
		case s.taken[cell].has(h) && !drawn.Has(cell):
			s.Sketch(&known, option, true)
		case s.closed[option%2].Has(cell) && s.exits(s.cell(cell)).has(h):
			s.Sketch(&known, option, false)
		}
	}
	return known
}

func (s *state) Sketch(layer *solver.Layer, option int, taken bool) {
	cell, h := stepOf(option)
	if taken {
		layer.Links = append(layer.Links, s.edges(cell, 1<<h)...)
	} else {
		layer.Closed = append(layer.Closed, s.edges(cell, 1<<h)...)
	}
}

func (b *board) edges(cell int, ways exits) []solver.Edge {
	var edges []solver.Edge
	for _, neighbour := range b.neighbours(cell, ways) {
		edges = append(edges, solver.Between(b.cell(cell), neighbour))
	}
	return edges
}

// trying adds to a hint the steps from a cell that its reason tries out.
func (b *board) trying(hint solver.Hint, cell int, ways exits) solver.Hint {
	hint.Diagram.Supposed.Links = b.edges(cell, ways)
	return hint
}

// stretches draws the strands that end in some cells. A cell without links is drawn as a cell.
func (s *state) stretches(ends ...int) solver.Layer {
	var layer solver.Layer
	var seen cellset.Set
	for _, end := range ends {
		if seen.Has(end) {
			continue
		}
		seen = seen.Or(cellset.Of(end)).Or(cellset.Of(int(s.farEnd[end])))
		cells := s.cells(slices.Collect(s.strand(end))...)
		if len(cells) > 1 {
			layer.Paths = append(layer.Paths, cells)
		} else {
			layer.Cells = append(layer.Cells, cells...)
		}
	}
	return layer
}

// drawObstacle brings out an obstacle's numbers, and outlines what shows it on the links that have it.
func (b *board) drawObstacle(l *links, o obstacle) solver.Layer {
	layer := solver.Layer{Cells: b.obstacleCells(obstacle{numbers: o.numbers})}
	switch o.kind {
	case blocked:
		layer.Areas = []solver.Area{{Cells: l.within(o.numbers[0], o.numbers[1]).Cells(b.cols)}}
	case crossing:
		layer.Areas = []solver.Area{
			{Cells: b.cells(l.shortestWay(o.numbers[0], o.numbers[1])...)},
			{Cells: b.cells(l.shortestWay(o.numbers[2], o.numbers[3])...), Second: true},
		}
	case cutOff:
		layer.Areas = []solver.Area{{Cells: o.cells.Cells(b.cols)}}
		for _, number := range l.numbersBeside(o.cells) {
			layer.Cells = append(layer.Cells, b.cell(int(b.place[number])))
		}
	default:
		layer.Areas = []solver.Area{{Cells: o.cells.Cells(b.cols)}}
	}
	return layer
}

// obstacleBehind returns the obstacle that a broken state's clash tells of, if it tells of one.
func (s *state) obstacleBehind(clash *solver.Clash) (obstacle, bool) {
	if s.fault != nil {
		return obstacle{}, false
	}
	o := s.obstacle()
	return o, o.kind != none && s.tellObstacle(o) == clash.Reason
}

// within returns the cells that the path can reach from one of two numbers: the smaller of the two rooms.
func (l *links) within(a, b uint8) cellset.Set {
	var s survey
	l.survey(&s)
	room := func(number uint8) cellset.Set {
		doors := l.around(s.tips[number]).And(s.plain)
		return l.flood(doors, s.plain).Or(s.tips[number]).Or(cellset.Of(int(l.place[number])))
	}
	if room(b).Len() < room(a).Len() {
		return room(b)
	}
	return room(a)
}

// shortestWay lists the cells from one number to another, along steps that are open or taken.
// From a number to itself, it lists the strand through it.
func (l *links) shortestWay(from, to uint8) []int {
	start := int(l.place[from])
	cameFrom := map[int]int{start: start}
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		cell := queue[0]
		ways := l.taken[cell]
		if from != to {
			ways |= l.open[cell]
		}
		for h := range ways.all {
			next := l.next(cell, h)
			if _, seen := cameFrom[next]; !seen {
				cameFrom[next] = cell
				queue = append(queue, next)
			}
		}
	}
	if from == to {
		return slices.Sorted(maps.Keys(cameFrom))
	}

	way := []int{int(l.place[to])}
	for {
		last := way[len(way)-1]
		previous, reached := cameFrom[last]
		if !reached || last == start {
			return way
		}
		way = append(way, previous)
	}
}
