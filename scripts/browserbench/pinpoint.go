package main

import (
	"fmt"
	"slices"
)

var pinpointGame = game{kind: "pinpoint", card: &cardGame{puzzlesOf: "pinpoint", lay: layPinpoint}}

var wrongGuesses = []string{
	"animals", "Colors", "types of cheese", "rivers", "things that fly", "Sports", "music", "birds", "cars", "games",
	"kitchen tools", "Movies", "trees", "words before ball", "fruit", "dances", "metals", "Planets", "shoes", "keys",
}

func layPinpoint(p *page, puzzles []wordPuzzle) (cardLabel, error) {
	p.Title = "Pinpoint"
	clues := pick(p.rng, puzzles...).Puzzle.Clues
	turned := 1 + p.rng.IntN(len(clues))
	if p.played && p.chance(0.5) {
		turned = len(clues)
		p.Card.Answer = pick(p.rng, "Things with shells!", "Words that come before “ball” in the names of games!")
		p.Style = "ended"
	}

	for i, clue := range clues {
		row := cardRow{Text: clue}
		if i >= turned {
			row = cardRow{Class: "unturned", Text: fmt.Sprint("CLUE ", i+1)}
		}
		p.Card.Rows = append(p.Card.Rows, row)
	}
	for _, i := range p.rng.Perm(len(wrongGuesses))[:turned-1] {
		p.Card.Tried = append(p.Card.Tried, wrongGuesses[i])
	}

	truth := cardLabel{Clues: slices.Clone(clues[:turned])}
	if p.Layout != "crop" { // which holds the bands alone
		truth.Tried = p.Card.Tried
	}
	return truth, nil
}
