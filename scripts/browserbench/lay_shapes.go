package main

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"

	"puzzle-arena/solver"
)

func layZip(p *page, answer solver.Fill) solver.Fill {
	board, path := p.label.Puzzle, answer.Paths[0][:1]
	if p.played {
		path = enterPath(p, answer.Paths[0])
	}
	p.Style = either(p.Dark || p.chance(0.15), "thin-lines", "")
	hue := pick(p.rng, 0, 20, 100, 140, 195, 225, 305)
	colour := func(i int) template.CSS {
		return template.CSS(fmt.Sprintf("hsl(%d 86%% %d%%)", hue+36*i/(p.Side*p.Side), either(hue >= 100 && hue < 200, 40, 53)))
	}
	p.rule("line", 1, 1)
	if !p.Dark {
		for i, cell := range path {
			p.add(in(cell, "tint").coloured(colour(i)))
		}
	}
	p.frame()
	p.add(in(path[0], "ribbon").coloured(colour(0)))
	for i := 1; i < len(path); i++ {
		p.add(step(path[i-1], path[i]).coloured(colour(i)))
	}
	for _, e := range board.Walls {
		p.add(along(e, "heavy"))
	}
	for i, cell := range board.Numbers {
		p.add(in(cell, "disc").saying(fmt.Sprint(i + 1)))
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
			if next.In(p.Side, p.Side) && next != answer[len(path)] && !slices.Contains(path, next) &&
				!slices.Contains(board.Numbers, next) && !slices.Contains(board.Walls, solver.Between(head, next)) {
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

var clueColours = []template.CSS{"#e40101", "#ef6c00", "#c49000", "#00a651", "#0097a7", "#00afff", "#7c4dff", "#6d4c41", "#e61b59", "#d84315"}

func layPatches(p *page, answer solver.Fill) (entries solver.Fill) {
	clues, order := p.label.Puzzle.Clues, p.rng.Perm(len(clueColours))
	colours := make([]template.CSS, len(clues))
	for i := range clues {
		colours[i] = clueColours[order[i%len(order)]]
	}
	if !p.played && p.chance(0.25) {
		p.tag("tinted-clue-cells")
		for i, c := range clues {
			p.add(in(c.At, "tint").coloured(colours[i]))
		}
	}
	p.rule("line", 1, 1)
	p.frame()
	for n, i := range p.progress(len(clues)) {
		c := clues[i]
		right := answer.Boxes[slices.IndexFunc(answer.Boxes, func(b solver.Box) bool { return b.Contains(c.At) })]
		box, class := right, "patch"
		if smaller := shrink(right, c.At); n == 0 && p.mistake && smaller.Height*smaller.Width > 1 {
			box = smaller
			p.tag("wrong-entry")
		}
		counter := over(box, "counter").coloured(colours[i]).saying(fmt.Sprint(box.Height * box.Width))
		if !c.allows(box) {
			class, colours[i], counter.Colour = "patch wrong", "#191717", "#e27c8b"
		}
		// The counter steps aside where the clue is in its way.
		across, down := counter.X+counter.Width/2-float64(c.At.Col)-0.5, counter.Y+counter.Height/2-float64(c.At.Row)-0.5
		if across == 0 && down == 0 && box.Width > 1 {
			counter.X += 0.52
		} else if across == 0 && down == 0 {
			counter.Y += 0.52
		}
		p.add(over(box, class).coloured(colours[i]), counter)
		entries.Boxes = append(entries.Boxes, box)
	}
	for i, c := range clues {
		if c.Shape == "any" {
			p.add(in(c.At, "badge ghost wide").coloured(colours[i]), in(c.At, "badge ghost tall").coloured(colours[i]))
		} else {
			p.add(in(c.At, "badge "+c.Shape).coloured(colours[i]))
		}
		if c.Area > 0 {
			p.add(in(c.At, "area").saying(fmt.Sprint(c.Area)))
		}
	}
	return entries
}

// shrink takes a row or a column off a box, keeping a cell inside it.
func shrink(b solver.Box, keep solver.Cell) solver.Box {
	if b.Width >= b.Height {
		b.Width--
		b.Left += either(b.Contains(keep), 0, 1)
	} else {
		b.Height--
		b.Top += either(b.Contains(keep), 0, 1)
	}
	return b
}

func (c clue) allows(b solver.Box) bool {
	shape := [...]string{"tall", "square", "wide"}[1+cmp.Compare(b.Width, b.Height)]
	return (c.Area == 0 || c.Area == b.Height*b.Width) && (c.Shape == "any" || c.Shape == shape)
}

var wordColours = []template.CSS{"#fc533a", "#d93f9e", "#a2bc00", "#00b380", "#ffa11f", "#38a5f5", "#a07cf5", "#e3c000"}

// A tileRow shows the length of a word, and its letters once it is found.
type tileRow struct {
	Letters []string
	Colour  template.CSS
}

func layWend(p *page, answer solver.Fill) (entries solver.Fill) {
	board := p.label.Puzzle
	words := slices.SortedStableFunc(slices.Values(answer.Paths), func(a, b []solver.Cell) int { return len(a) - len(b) })
	for _, word := range words {
		p.Tiles = append(p.Tiles, tileRow{Letters: make([]string, len(word))})
	}
	const blocked = -1
	owner := map[solver.Cell]int{} // a dark line parts cells whose owners differ
	var ribbons, signs []part
	for n, i := range p.progress(len(words)) {
		path, colour := words[i], wordColours[i%len(wordColours)]
		if n == 0 && p.mistake && len(path) > 3 {
			path = path[:len(path)-1]
			p.tag("wrong-entry")
		} else {
			p.Tiles[i].Colour = colour
			for j, cell := range path {
				owner[cell], p.Tiles[i].Letters[j] = i+1, string(board.at(cell))
			}
			signs = append(signs, in(path[0], either(path[1] == path[0].Right(), "tick left", "tick")).showing("tick"))
		}
		for j, cell := range path {
			p.add(in(cell, "tint").coloured(colour))
			if j > 0 {
				around := path[j-1].Neighbours()
				heading := [...]string{"north", "east", "south", "west"}[slices.Index(around[:], cell)]
				ribbons = append(ribbons, step(path[j-1], cell).coloured(colour))
				signs = append(signs, astride(solver.Between(path[j-1], cell), "chevron "+heading).showing("chevron"))
			}
		}
		ribbons = append(ribbons, in(path[0], "first").coloured(colour))
		entries.Paths = append(entries.Paths, path)
	}
	p.rule("line", 1, 1)
	p.add(ribbons...)
	for _, cell := range p.cells() {
		if board.at(cell) == '#' {
			owner[cell] = blocked
			p.add(in(cell, "blocked"))
		} else {
			p.add(in(cell, either(slices.Contains(slices.Concat(entries.Paths...), cell), "letter traced", "letter")).saying(string(board.at(cell))))
		}
	}
	for _, e := range p.edges() {
		if owner[e.A] != owner[e.B] {
			p.add(along(e, "heavy"))
		}
	}
	p.frame()
	p.add(signs...)
	if p.Layout == "crop" && p.chance(0.5) {
		p.Tiles, p.label.Puzzle.Lengths = nil, nil
		p.tag("no-lengths")
	}
	return entries
}
