package main

import (
	"encoding/json"
	"slices"
	"strings"
)

var crossclimbGame = game{kind: "crossclimb", card: &cardGame{puzzlesOf: "crossclimb", lay: layCrossclimb}}

func layCrossclimb(p *page, puzzles []wordPuzzle) (cardLabel, error) {
	p.Title = "Crossclimb"
	chosen := pick(p.rng, puzzles...)
	var answer struct{ Words, Ladder []string }
	if err := json.Unmarshal(chosen.Answer, &answer); err != nil {
		return cardLabel{}, err
	}
	length := chosen.Puzzle.Length
	words := make([]string, 7)
	selected := 1 + p.rng.IntN(5)
	atEnds := chosen.Puzzle.Ends != "" && len(answer.Ladder) == len(words) && p.chance(0.35)

	if atEnds {
		copy(words, answer.Ladder)
		selected = pick(p.rng, 0, 6)
		p.Card.Clue = chosen.Puzzle.Ends
		p.tag("ends")
	} else {
		for i, word := range answer.Words {
			if p.played && p.chance(0.6) || i+1 == selected {
				words[i+1] = word
			}
		}
		p.Card.Clue = chosen.Puzzle.Clues[selected-1]
	}
	typed := pick(p.rng, 0, 0, p.rng.IntN(length+1))
	words[selected] = words[selected][:typed] + strings.Repeat(".", length-typed)

	for i, word := range words {
		isEnd := i == 0 || i == len(words)-1
		row := cardRow{Class: either(isEnd, "end", either(i == selected, "selected", "middle"))}
		for at, letter := range strings.Split(word, "") {
			slot := cardSlot{Text: strings.Trim(letter, ".")}
			if i == selected && at == typed {
				slot.Class = either(p.chance(0.5), "current caret", "current")
			}
			row.Slots = append(row.Slots, slot)
		}
		p.Card.Rows = append(p.Card.Rows, row)
	}
	letters := slices.Concat(words[1:6], words[:1], words[6:])
	return cardLabel{Clues: []string{p.Card.Clue}, Length: length, Letters: withLetters(letters)}, nil
}

// withLetters drops the rows that have none.
func withLetters(rows []string) []string {
	return slices.DeleteFunc(rows, func(row string) bool { return strings.Trim(row, ".") == "" })
}
