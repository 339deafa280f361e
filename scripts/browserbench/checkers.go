package main

import (
	"puzzle-arena/internal/labelled"
	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/duel"
)

var checkersGame = game{
	kind:       "checkers",
	lay:        layCheckers,
	anyWidth:   true,
	fillsPhone: true,
	twoSided:   true,
	solveFlags: []string{"--method", "exact", "--budget", "500"}, // the move is not scored
}

func layCheckers(p *page, _ solver.Fill) solver.Fill {
	position := playCheckers(p)
	p.Title = "Checkers"
	p.Side = duel.Size
	p.label.Puzzle = labelled.Puzzle{Kind: p.Kind, FEN: position.FEN()}
	p.Style = pick(p.rng, "brown", "green", "blue", "wood", "grey", "scarlet") + " " +
		pick(p.rng, "black-red", "black-white", "red-white", "navy-cream") + " " +
		pick(p.rng, "flat", "ridged", "glossy")
	flipped := p.chance(0.5)
	p.tag(either(flipped, "black-below", "white-below"))

	for _, cell := range p.cells() {
		p.add(in(cell, "cell"+either((cell.Row+cell.Col)%2 == 0, " pale", " deep")))
	}
	for _, cell := range p.cells() {
		turned := solver.Cell{Row: p.Side - 1 - cell.Row, Col: p.Side - 1 - cell.Col}
		piece := position.At(either(flipped, turned, cell))
		if piece == (duel.Piece{}) {
			continue
		}
		disc := in(cell, "checker "+either(piece.Side == duel.First, "darker", "lighter"))
		p.add(disc.withIcon(either(piece.Role == duel.King, "crown", "")))
	}
	p.addFrame()
	return solver.Fill{}
}

// playCheckers plays at random, and stops while both sides still have a few pieces and a move.
func playCheckers(p *page) duel.Position {
	const fewest = 6
	position := checkers.Rules.Start()
	for range p.rng.IntN(60) {
		next := position.After(pick(p.rng, position.Moves()...))
		pieces := 0
		for _, cell := range solver.Cells(duel.Size, duel.Size) {
			pieces += either(next.At(cell) == duel.Piece{}, 0, 1)
		}
		if next.Outcome().Over() || pieces < fewest {
			break
		}
		position = next
	}
	return position
}
