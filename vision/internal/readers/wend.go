package readers

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/wend"
)

var wendReader = &Reader{
	name: "wend", about: "Wend's letters, blocked cells and found words", games: []game{gridGame(wend.Game)},
	lens: edgeLens, width: 48, steps: 5000, read: readWend,
	heads: append([]head{{"letter", wend.Blocked + 1, shownMark}}, edgeHeads("ribbon", backwards+1, crossing)...),
}

func readWend(s *sheet) []Reading {
	r, letters := s.newReading(), 0
	for _, c := range s.cells {
		r.set(solver.At(c), s.chances("letter", c))
		letters += flag(r.Board.Value(solver.At(c)) != wend.Blocked)
	}
	r.Entries.Paths = s.foundWords()
	lengths := s.wordLengths(letters)
	if lengths == nil {
		r.Notes = []string{"The picture does not show the word lengths."}
	}
	for i, length := range lengths {
		r.Board = r.Board.With(solver.Slot{Part: wend.Length, Cell: solver.Cell{Row: i}}, length)
	}
	return []Reading{r}
}

// foundWords traces each ribbon from one end, and turns it the way that most of its chevrons point.
func (s *sheet) foundWords() (words [][]solver.Cell) {
	crossings := map[solver.Cell]int{}
	for _, e := range solver.Edges(s.rows, s.cols) {
		if s.onEdge("ribbon", e)[0] < 0.5 {
			crossings[e.A]++
			crossings[e.B]++
		}
	}
	used := map[solver.Cell]bool{}
	for _, end := range s.where(func(c solver.Cell) bool { return crossings[c] == 1 }) {
		word, onwards := s.follow("ribbon", end, used), 0.0
		for i := 1; i < len(word); i++ {
			e := solver.Between(word[i-1], word[i])
			chances := s.onEdge("ribbon", e)
			vote := logChance(chances[forwards]) - logChance(chances[backwards])
			if e.B == word[i-1] {
				vote = -vote
			}
			onwards += vote
		}
		if onwards < 0 {
			slices.Reverse(word)
		}
		if len(word) > 1 {
			words = append(words, word)
		}
	}
	return words
}
