// Package ladder finds the likeliest ways to give five rows a word each, so that in some order
// each word is one letter from the next. It knows nothing of clues.
package ladder

import (
	"cmp"
	"slices"
)

// Rows is how many words a ladder has between its ends.
const Rows = 5

const (
	allRows = 1<<Rows - 1
	// beamWidth is how many partial ladders are kept at each step. Each comes twice, once either way up.
	beamWidth = 600
	// faint is the share of the best promise below which a partial ladder is not worth sorting.
	faint = 1e-7
)

// A Graph joins the words that differ in one letter.
type Graph struct {
	Words     []string
	Neighbors [][]int32
}

// NewGraph takes distinct words of one length.
func NewGraph(words []string) *Graph {
	g := &Graph{Words: words, Neighbors: make([][]int32, len(words))}
	alike := map[string][]int32{}
	for i, word := range words {
		for at := range len(word) {
			pattern := word[:at] + "." + word[at+1:]
			for _, other := range alike[pattern] {
				g.Neighbors[i] = append(g.Neighbors[i], other)
				g.Neighbors[other] = append(g.Neighbors[other], int32(i))
			}
			alike[pattern] = append(alike[pattern], int32(i))
		}
	}
	return g
}

// Touches reports whether two words are the same or neighbours.
func (g *Graph) Touches(a, b int32) bool { return a == b || slices.Contains(g.Neighbors[a], b) }

// A Ladder is five words from top to bottom, with the row that each answers.
type Ladder struct {
	Words  [Rows]int32
	Rows   [Rows]int
	Weight float64 // the product of its words' chances
}

// A Search holds the chance of each word in each row, and sums over the walks through them.
type Search struct {
	graph   *Graph
	chances [Rows][]float64
	// onward has, for a set of rows and a word, the weight of all walks that leave the word and answer those rows.
	onward [allRows][]float64
}

// NewSearch does the dynamic programming over sets of rows.
func NewSearch(graph *Graph, chances [Rows][]float64) *Search {
	s := &Search{graph: graph, chances: chances}
	s.onward[0] = slices.Repeat([]float64{1}, len(graph.Words))
	for set := 1; set < allRows; set++ {
		s.onward[set] = make([]float64, len(graph.Words))
		for word, neighbors := range graph.Neighbors {
			var starting float64
			for row := range Rows {
				if set&(1<<row) != 0 {
					starting += chances[row][word] * s.onward[set&^(1<<row)][word]
				}
			}
			for _, neighbor := range neighbors {
				s.onward[set][neighbor] += starting
			}
		}
	}
	return s
}

// Weights gives each word of a row the weight of all the walks through it. A walk may come back
// on itself, as a ladder may not; but the sum is whole, which suits rows that are still open.
func (s *Search) Weights(row int) []float64 {
	weights := make([]float64, len(s.graph.Words))
	others := allRows &^ (1 << row)
	for above := range allRows {
		if above&^others != 0 {
			continue
		}
		for word, chance := range s.chances[row] {
			weights[word] += chance * s.onward[above][word] * s.onward[others&^above][word]
		}
	}
	return weights
}

// A partial is the top of a ladder.
type partial struct {
	Ladder
	left    int     // the set of rows still to answer
	promise float64 // its weight, times that of the walks onward
}

// Best returns ladders, the likeliest first and each one way up, by beam search.
// With strict, only neighbours on the ladder are one letter apart, as in the daily puzzles.
func (s *Search) Best(strict bool) []Ladder {
	beam := []partial{{Ladder: Ladder{Weight: 1}, left: allRows}}
	everyWord := make([]int32, len(s.graph.Words))
	for word := range everyWord {
		everyWord[word] = int32(word)
	}
	for depth := range Rows {
		var next level
		for _, p := range beam {
			words := everyWord
			if depth > 0 {
				words = s.graph.Neighbors[p.Words[depth-1]]
			}
			for _, word := range words {
				if s.mayFollow(p.Words[:max(depth-1, 0)], word, strict) {
					s.extend(&next, p, depth, word)
				}
			}
		}
		beam = next.best()
	}
	var ladders []Ladder
	seen := map[Ladder]bool{}
	for _, p := range beam {
		if p.Rows[0] > p.Rows[Rows-1] {
			slices.Reverse(p.Words[:])
			slices.Reverse(p.Rows[:])
		}
		if key := (Ladder{Words: p.Words, Rows: p.Rows}); !seen[key] {
			seen[key] = true
			ladders = append(ladders, p.Ladder)
		}
	}
	return ladders
}

func (s *Search) mayFollow(earlier []int32, word int32, strict bool) bool {
	return !slices.ContainsFunc(earlier, func(other int32) bool {
		return other == word || strict && s.graph.Touches(other, word)
	})
}

// extend adds a partial ladder with one more word, for each row that the word may answer.
func (s *Search) extend(next *level, p partial, depth int, word int32) {
	for row := range Rows {
		if p.left&(1<<row) == 0 {
			continue
		}
		longer := p
		longer.Words[depth] = word
		longer.Rows[depth] = row
		longer.Weight *= s.chances[row][word]
		longer.left &^= 1 << row
		longer.promise = longer.Weight * s.onward[longer.left][word]
		next.add(longer)
	}
}

// A level gathers the partial ladders of one length.
type level struct {
	partials []partial
	highest  float64
}

func (l *level) add(p partial) {
	if p.promise > faint*l.highest {
		l.partials = append(l.partials, p)
		l.highest = max(l.highest, p.promise)
	}
}

func (l *level) best() []partial {
	kept := slices.DeleteFunc(l.partials, func(p partial) bool { return p.promise <= faint*l.highest })
	slices.SortFunc(kept, func(a, b partial) int { return cmp.Compare(b.promise, a.promise) })
	return kept[:min(len(kept), beamWidth)]
}
