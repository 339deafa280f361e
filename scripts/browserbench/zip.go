package main

import (
	"fmt"
	"html/template"
	"slices"

	"puzzle-arena/solver"
)

var zipGame = game{kind: "zip", sizes: []int{6, 7, 8}, lay: layZip}

func layZip(p *page, answer solver.Fill) solver.Fill {
	board := p.label.Puzzle
	path := answer.Paths[0][:1]
	if p.played {
		path = enterPath(p, answer.Paths[0])
	}
	p.Style = either(p.Dark || p.chance(0.15), "thin-lines", "")
	hue := pick(p.rng, 0, 20, 100, 140, 195, 225, 305)
	lightness := either(hue >= 100 && hue < 200, 40, 53) // greens look lighter than they are
	colour := func(i int) template.CSS {
		return template.CSS(fmt.Sprintf("hsl(%d 86%% %d%%)", hue+36*i/(p.Side*p.Side), lightness))
	}
	p.addLines("line", 1, 1)
	if !p.Dark {
		for i, cell := range path {
			p.add(in(cell, "tint").withColour(colour(i)))
		}
	}
	p.addFrame()
	p.add(in(path[0], "ribbon").withColour(colour(0)))
	for i := 1; i < len(path); i++ {
		p.add(step(path[i-1], path[i]).withColour(colour(i)))
	}
	for _, e := range board.Walls {
		p.add(along(e, "heavy"))
	}
	for i, cell := range board.Numbers {
		p.add(in(cell, "disc").withText(fmt.Sprint(i + 1)))
	}
	if !p.played {
		return solver.Fill{}
	}
	return solver.Fill{Paths: [][]solver.Cell{path}}
}

// enterPath follows the answer for a while. A mistaken player then strays by steps that the game allows.
func enterPath(p *page, answer []solver.Cell) []solver.Cell {
	board := p.label.Puzzle
	path := slices.Clone(answer[:3+p.rng.IntN(len(answer)*3/4)])
	for range either(p.mistake, 4, 0) {
		head := path[len(path)-1]
		for _, next := range head.Neighbours() {
			if !next.In(p.Side, p.Side) || next == answer[len(path)] {
				continue
			}
			free := !slices.Contains(path, next) && !slices.Contains(board.Numbers, next)
			if free && !slices.Contains(board.Walls, solver.Between(head, next)) {
				path = append(path, next)
				break
			}
		}
	}
	if !slices.Equal(path, answer[:len(path)]) {
		p.tag("wrong-entry")
	}
	return path
}
