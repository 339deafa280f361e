package main

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"

	"puzzle-arena/internal/labelled"
	"puzzle-arena/solver"
)

var patchesGame = game{kind: "patches", sizes: []int{6, 6, 7, 8}, lay: layPatches}

var clueColours = []template.CSS{
	"#e40101", "#ef6c00", "#c49000", "#00a651", "#0097a7", "#00afff", "#7c4dff", "#6d4c41", "#e61b59", "#d84315",
}

func layPatches(p *page, answer solver.Fill) (entries solver.Fill) {
	clues := p.label.Puzzle.Clues
	order := p.rng.Perm(len(clueColours))
	colours := make([]template.CSS, len(clues))
	for i := range clues {
		colours[i] = clueColours[order[i%len(order)]]
	}
	if !p.played && p.chance(0.25) {
		p.tag("tinted-clue-cells")
		for i, c := range clues {
			p.add(in(c.At, "tint").withColour(colours[i]))
		}
	}
	p.addLines("line", 1, 1)
	p.addFrame()
	for n, i := range p.progress(len(clues)) {
		c := clues[i]
		box := enterPatch(p, answer, c, n == 0 && p.mistake)
		class, counter := "patch", counterOf(box, c.At).withColour(colours[i])
		if !allows(c, box) {
			class = "patch wrong"
			colours[i] = "#191717"
			counter.Colour = "#e27c8b"
		}
		p.add(over(box, class).withColour(colours[i]), counter)
		entries.Boxes = append(entries.Boxes, box)
	}
	for i, c := range clues {
		addClue(p, c, colours[i])
	}
	return entries
}

// enterPatch returns a clue's box, or by mistake a smaller one.
func enterPatch(p *page, answer solver.Fill, c labelled.Clue, mistaken bool) solver.Box {
	index := slices.IndexFunc(answer.Boxes, func(b solver.Box) bool { return b.Contains(c.At) })
	smaller := shrink(answer.Boxes[index], c.At)
	if mistaken && smaller.Height*smaller.Width > 1 {
		p.tag("wrong-entry")
		return smaller
	}
	return answer.Boxes[index]
}

// counterOf shows a box's area in its middle, or beside that where the clue is in the way.
func counterOf(box solver.Box, clue solver.Cell) part {
	const aside = 0.52 // cells
	counter := over(box, "counter").withText(fmt.Sprint(box.Height * box.Width))
	onClue := 2*box.Left+box.Width == 2*clue.Col+1 && 2*box.Top+box.Height == 2*clue.Row+1
	switch {
	case onClue && box.Width > 1:
		counter.X += aside
	case onClue:
		counter.Y += aside
	}
	return counter
}

func addClue(p *page, c labelled.Clue, colour template.CSS) {
	if c.Shape == "any" {
		p.add(in(c.At, "badge ghost wide").withColour(colour))
		p.add(in(c.At, "badge ghost tall").withColour(colour))
	} else {
		p.add(in(c.At, "badge "+c.Shape).withColour(colour))
	}
	if c.Area > 0 {
		p.add(in(c.At, "area").withText(fmt.Sprint(c.Area)))
	}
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

func allows(c labelled.Clue, b solver.Box) bool {
	shape := [...]string{"tall", "square", "wide"}[1+cmp.Compare(b.Width, b.Height)]
	return (c.Area == 0 || c.Area == b.Height*b.Width) && (c.Shape == "any" || c.Shape == shape)
}
