package readers

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/wend"
	"puzzle-arena/vision/internal/render"
)

var wendReader = &Reader{
	name:  "wend",
	about: "Wend's letters, blocked cells and found words",
	games: []game{gridGame(wend.Game, render.Wend)},
	crop:  edgeCrop,
	heads: append(
		[]head{{name: "letter", classes: wend.Blocked + 1, label: shownMark}},
		edgeHeads("ribbon", backwards+1, crossing)...,
	),
	channels: 48,
	steps:    5000,
	read:     readWend,
	seamless: withinBlock,
	whole:    hasLengths,
}

// hasLengths reports whether tiles were found, which add up to the board's letters.
func hasLengths(r Reading) bool { return r.Board.Value(solver.Slot{Part: wend.Length}) != 0 }

func withinBlock(r Reading, e solver.Edge) bool {
	return r.Board.Value(solver.At(e.A)) == wend.Blocked && r.Board.Value(solver.At(e.B)) == wend.Blocked
}

func readWend(s *scan) []Reading {
	r := s.newReading()
	letters := 0
	for _, c := range s.cells {
		r.set(solver.At(c), s.probs("letter", c))
		if r.Board.Value(solver.At(c)) != wend.Blocked {
			letters++
		}
	}
	r.Entries.Paths = s.foundWords()

	lengths := s.stripBelow().wordLengths(letters)
	if lengths == nil {
		r.Notes = []string{"The picture does not show the word lengths."}
	}
	for i, length := range lengths {
		r.Board = r.Board.With(solver.Slot{Part: wend.Length, Cell: solver.Cell{Row: i}}, length)
	}
	return []Reading{r}
}

// foundWords traces each ribbon from one end, and turns it the way that most of its chevrons point.
func (s *scan) foundWords() (words [][]solver.Cell) {
	crossings := map[solver.Cell]int{}
	for _, e := range solver.Edges(s.rows, s.cols) {
		if s.edgeProbs("ribbon", e)[notCrossed] < 0.5 {
			crossings[e.A]++
			crossings[e.B]++
		}
	}
	ends := s.where(func(c solver.Cell) bool { return crossings[c] == 1 })

	used := map[solver.Cell]bool{}
	for _, end := range ends {
		word := s.tracePath("ribbon", end, used)
		if s.chevronVotes(word) < 0 {
			slices.Reverse(word)
		}
		if len(word) > 1 {
			words = append(words, word)
		}
	}
	return words
}

// chevronVotes returns the log-odds that a word runs the way of its path, and not backwards.
func (s *scan) chevronVotes(path []solver.Cell) (votes float64) {
	for i := 1; i < len(path); i++ {
		e := solver.Between(path[i-1], path[i])
		probs := s.edgeProbs("ribbon", e)
		if e.A == path[i-1] {
			votes += logOdds(probs[forwards], probs[backwards])
		} else {
			votes += logOdds(probs[backwards], probs[forwards])
		}
	}
	return votes
}
