package main

import "slices"

// An accident is what befalls a picture on its way to the reader. Its name is a tag, and a class of web/accidents.css.
type accident string

const (
	unharmed  accident = "unharmed"
	greyed    accident = "greyed"
	inverted  accident = "inverted"
	cut       accident = "cut"
	covered   accident = "covered"
	glared    accident = "glared"
	pointedAt accident = "pointed-at"
	twoBoards accident = "two-boards"
	noBoard   accident = "no-board"
)

var accidents = []accident{unharmed, greyed, inverted, cut, covered, glared, pointedAt, twoBoards, noBoard}

// accidentOf finds the accident among a picture's tags.
func accidentOf(tags []string) accident {
	for _, a := range accidents {
		if slices.Contains(tags, string(a)) {
			return a
		}
	}
	return unharmed
}

// leavesBoard reports whether the picture still shows the whole board, so that it has an answer.
func (a accident) leavesBoard() bool { return a != cut && a != covered && a != noBoard }

// suffer lets an accident befall the page.
func (p *page) suffer(a accident) {
	side := float64(p.Side)
	switch a {
	case cut:
		p.cutSide = pick(p.rng, "left", "top", "right", "bottom")
		p.cutCells = pick(p.rng, 1, 1, 0.6, 1.5, 2)
		p.tag("cut-" + p.cutSide)
	case covered:
		const beyond = 0.6 // cells, over the frame
		depth := pick(p.rng, 1, 1, 0.8, 1.4)
		p.add(part{Class: "bar-over", X: -beyond, Y: -beyond, Width: side + 2*beyond, Height: beyond + depth})
	case glared:
		size := 3 + 2*p.rng.Float64()
		x, y := p.rng.Float64()*side, p.rng.Float64()*side
		p.add(part{Class: "glare", X: x - size/2, Y: y - size/2, Width: size, Height: size})
	case pointedAt:
		at := astride(pick(p.rng, p.edges()...), "")
		p.add(part{Class: "pointer", Icon: "pointer", X: at.X - 0.2*p.rng.Float64(), Y: at.Y - 0.3*p.rng.Float64()})
	case unharmed, greyed, inverted, twoBoards, noBoard: // the class does it
	}
	p.Style += " " + string(a)
}
