package main

import (
	"html/template"

	"puzzle-arena/solver"
)

// A part is an element of a board. Its place is in cells, and its look is in the style sheets.
type part struct {
	Class               string
	X, Y, Width, Height float64
	Colour              template.CSS
	Text                string
	Icon                string // a symbol of web/site.html
	Piece               string // a chess piece: "merida/wk"
}

func over(b solver.Box, class string) part {
	return part{
		Class:  class,
		X:      float64(b.Left),
		Y:      float64(b.Top),
		Width:  float64(b.Width),
		Height: float64(b.Height),
	}
}

func in(c solver.Cell, class string) part {
	return over(solver.Box{Top: c.Row, Left: c.Col, Height: 1, Width: 1}, class)
}

// along returns a line on an edge.
func along(e solver.Edge, class string) part {
	if e.A.Row == e.B.Row {
		return over(solver.Box{Top: e.B.Row, Left: e.B.Col, Height: 1}, "upright "+class)
	}
	return over(solver.Box{Top: e.B.Row, Left: e.B.Col, Width: 1}, "level "+class)
}

// astride returns a part as large as a cell, centred on an edge.
func astride(e solver.Edge, class string) part {
	return part{Class: class, X: float64(e.A.Col+e.B.Col) / 2, Y: float64(e.A.Row+e.B.Row) / 2, Width: 1, Height: 1}
}

// step returns a ribbon that joins two neighbours.
func step(from, to solver.Cell) part {
	e := solver.Between(from, to)
	both := solver.Box{Top: e.A.Row, Left: e.A.Col, Height: e.B.Row - e.A.Row + 1, Width: e.B.Col - e.A.Col + 1}
	return over(both, "ribbon")
}

func (p part) withColour(colour template.CSS) part {
	p.Colour = colour
	return p
}

func (p part) withText(text string) part {
	p.Text = text
	return p
}

func (p part) withIcon(icon string) part {
	p.Icon = icon
	return p
}
