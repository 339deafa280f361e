package ladder

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomSearch has 14 of the 27 words that three letters make.
func randomSearch(rng *rand.Rand) *Search {
	var words []string
	for _, n := range rng.Perm(27)[:14] {
		words = append(words, string([]byte{'A' + byte(n/9), 'A' + byte(n/3%3), 'A' + byte(n%3)}))
	}
	var chances [Rows][]float64
	for row := range chances {
		for range words {
			chances[row] = append(chances[row], math.Exp(3*rng.NormFloat64()))
		}
	}
	return NewSearch(NewGraph(words), chances)
}

func distance(a, b string) (count int) {
	for i := range len(a) {
		if a[i] != b[i] {
			count++
		}
	}
	return count
}

// everyWalk tries all words in all rows, with neither the graph's lists nor the search's sums.
func everyWalk(s *Search, walk Ladder, depth int, visit func(Ladder)) {
	if depth == Rows {
		visit(walk)
		return
	}
	for word, text := range s.graph.Words {
		if depth > 0 && distance(text, s.graph.Words[walk.Words[depth-1]]) != 1 {
			continue
		}
		for row := range Rows {
			if !slices.Contains(walk.Rows[:depth], row) {
				longer := walk
				longer.Words[depth] = int32(word)
				longer.Rows[depth] = row
				longer.Weight *= s.chances[row][word]
				everyWalk(s, longer, depth+1, visit)
			}
		}
	}
}

func hasShortcut(s *Search, walk Ladder) bool {
	for i, word := range walk.Words {
		for _, earlier := range walk.Words[:max(i-1, 0)] {
			if distance(s.graph.Words[word], s.graph.Words[earlier]) <= 1 {
				return true
			}
		}
	}
	return false
}

func TestSearchAgreesWithBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for trial := range 6 {
		s := randomSearch(rng)
		var best float64
		weights := make([]float64, len(s.graph.Words))
		everyWalk(s, Ladder{Weight: 1}, 0, func(walk Ladder) {
			weights[walk.Words[slices.Index(walk.Rows[:], 0)]] += walk.Weight
			if walk.Weight > best && !hasShortcut(s, walk) {
				best = walk.Weight
			}
		})
		ladders := s.Best(true)
		if len(ladders) == 0 || math.Abs(ladders[0].Weight/best-1) > 1e-9 {
			t.Fatalf("trial %d: the best ladder weighs %g, and %d others were found", trial, best, len(ladders))
		}
		if slices.ContainsFunc(ladders, func(l Ladder) bool { return hasShortcut(s, l) }) {
			t.Errorf("trial %d: a strict ladder has a shortcut", trial)
		}
		for word, weight := range s.Weights(0) {
			if math.Abs(weight-weights[word]) > 1e-9*weights[word] {
				t.Errorf("trial %d: word %d weighs %g, not %g", trial, word, weight, weights[word])
			}
		}
	}
}
