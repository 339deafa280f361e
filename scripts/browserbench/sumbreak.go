package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"puzzle-arena/internal/labelled"
	"puzzle-arena/internal/sumbreak"
	"puzzle-arena/solver"
)

var sumbreakGame = game{kind: "sumbreak", sizes: []int{3, 3, 4, 4, 5}, lay: laySumbreak}

// laySumbreak enters nothing: a half-played board is simply another board, and its label says so.
func laySumbreak(p *page, answer solver.Fill) solver.Fill {
	p.Style = strings.Join([]string{
		pick(p.rng, "squares", "circles"),
		pick(p.rng, "small-digits", "large-digits"),
		pick(p.rng, "medium", "bold"),
		either(p.chance(0.25), "other-colours", "reported-colours"),
	}, " ")
	moves := answer.Paths[:len(p.progress(len(answer.Paths)-1))]
	if len(moves) > 0 {
		p.tag("half-played")
	}
	if len(moves) > 0 && p.mistake { // which most often loses
		slices.Reverse(moves[len(moves)-1])
		p.tag("wrong-entry")
	}
	tiles, _ := p.puzzle.(sumbreak.Puzzle).After(solver.Fill{Paths: moves})

	texts := make([][]string, p.Side)
	for _, cell := range p.cells() {
		tile, text := tiles[cell], "."
		if tile.Sign != sumbreak.Empty {
			text = strings.Replace(tile.String(), "×", "x", 1)
		}
		texts[cell.Row] = append(texts[cell.Row], text)
		p.add(tilePart(cell, tile))
	}
	p.label.Puzzle.Grid = labelled.GridOfTiles(texts)
	p.addFrame()
	return solver.Fill{}
}

func tilePart(cell solver.Cell, tile sumbreak.Tile) part {
	if tile.Sign == sumbreak.Empty {
		return in(cell, "tile hollow")
	}
	if tile.IsSpecial() {
		return in(cell, "tile special").withText(tile.String())
	}
	doublings := int(math.Log2(float64(tile.N)))
	return in(cell, fmt.Sprint("tile doubled-", min(doublings, 10))).withText(tile.String())
}
