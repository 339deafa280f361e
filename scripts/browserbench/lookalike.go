package main

import (
	"fmt"
	"html/template"

	"puzzle-arena/solver"
)

const lookalikeKind solver.Kind = "lookalike"

// lookalikes are pages of numbered tiles that are no puzzle of ours. Each must be refused.
var lookalikes = game{kind: lookalikeKind, lay: layLookalike, anyWidth: true, noPuzzle: true}

func layLookalike(p *page, _ solver.Fill) solver.Fill {
	p.label.Puzzle.Kind = lookalikeKind
	pick(p.rng, lay2048, lay2048, layCalculator, layCalendar)(p)
	p.addFrame()
	return solver.Fill{}
}

func lay2048(p *page) {
	colours := []template.CSS{
		"#eee4da", "#ede0c8", "#f2b179", "#f59563", "#f67c5f", "#f65e3b", "#edcf72", "#edcc61", "#edc850",
	}
	p.Title, p.Style, p.Side = "2048", "game-2048", 4
	filled := 0.3 + 0.7*p.rng.Float64()
	highest := 2 + p.rng.IntN(len(colours)-1)
	for _, cell := range p.cells() {
		if !p.chance(filled) {
			p.add(in(cell, "key"))
			continue
		}
		step := p.rng.IntN(highest)
		p.add(in(cell, either(step < 2, "key low", "key")).withText(fmt.Sprint(2 << step)).withColour(colours[step]))
	}
}

func layCalculator(p *page) {
	const keys = "789÷456×123−0.=+"
	p.Title, p.Style, p.Side = "Calculator", "calculator "+pick(p.rng, "round", "square"), 4
	accent := pick[template.CSS](p.rng, "#ff9f0a", "#a8c7fa", "#c9b6f2")
	for i, cell := range p.cells() {
		key := in(cell, "key").withText(string([]rune(keys)[i]))
		p.add(either(cell.Col == p.Side-1, key.withColour(accent), key))
	}
}

func layCalendar(p *page) {
	p.Title, p.Style, p.Side = "November", "calendar "+pick(p.rng, "round", "square"), 7
	first := p.rng.IntN(p.Side)
	marked := pick(p.rng, 0.05, 0.3, 0.8)
	for i, cell := range p.cells()[first:][:30] {
		day := in(cell, "key").withText(fmt.Sprint(i + 1))
		colour := pick[template.CSS](p.rng, "#8ec5ff", "#a6e9a0", "#ffd479")
		p.add(either(p.chance(marked), day.withColour(colour), day))
	}
}
