package main

import "fmt"

// decoyGame draws the word games' own clues as prose, a chat, a list or a spreadsheet, none of which may be read.
var decoyGame = game{kind: "decoy", card: &cardGame{puzzlesOf: "pinpoint", lay: layDecoy}}

func layDecoy(p *page, puzzles []wordPuzzle) (cardLabel, error) {
	p.Title = pick(p.rng, "Pinpoint", "Crossclimb", "Notes")
	look := pick(p.rng, "prose", "chat", "sheet", "sheet scale", "list", "list striped")
	p.Style = look + " " + pick(p.rng, "centred", "flush")
	clues := pick(p.rng, puzzles...).Puzzle.Clues
	for i := range pick(p.rng, 5, 5, 7, 12) {
		row := cardRow{Text: clues[i%len(clues)]}
		for range 2 {
			row.Slots = append(row.Slots, cardSlot{Text: fmt.Sprint(p.rng.IntN(1000))})
		}
		p.Card.Rows = append(p.Card.Rows, row)
	}
	return cardLabel{}, nil
}
