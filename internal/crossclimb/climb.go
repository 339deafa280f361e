package crossclimb

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"puzzle-arena/internal/crossclimb/ladder"
	"puzzle-arena/internal/words/rank"
)

const (
	mostAlternatives = 4
	// aloneShare of a word's chance is by its clue alone, so that a good word is offered even if no ladder has it.
	aloneShare = 0.03
)

// A climb is one search for a puzzle's answer. Its words are those of the shelf,
// and after them any that the player entered and the shelf lacks.
type climb struct {
	Puzzle
	model *Model
	clues Clues
	graph *ladder.Graph

	chances [Rows][]float64 // of each word in each row, by that row alone
	pairs   map[pairKey]float64
}

// Answer finds the likeliest words for a checked puzzle whose clues have been ranked.
func (m *Model) Answer(p Puzzle, clues Clues) (Answer, error) {
	c := newClimb(m, p, clues)
	for row := range Rows {
		c.chances[row] = c.chancesOf(row)
		if !normalize(c.chances[row]) {
			letters := p.Rows[row].Known
			return Answer{}, fmt.Errorf("no known word that is left has the letters %s", letters)
		}
	}
	search := ladder.NewSearch(c.graph, c.chances)
	if len(p.Rows) < Rows {
		return c.answerRows(search), nil
	}
	ladders := search.Best(true)
	if len(ladders) == 0 {
		ladders = search.Best(false)
	}
	if len(ladders) > 0 {
		return c.answerLadder(ladders), nil
	}
	if !slices.ContainsFunc(p.Rows, func(row Row) bool { return !row.Known.IsWord() }) {
		return Answer{}, errors.New("these five words make no ladder: in no order is each one letter from the next")
	}
	answer := c.answerRows(search)
	answer.Remark = noLadder
	return answer, nil
}

const noLadder = "No ladder of known words has these letters, so each clue is answered alone."

func newClimb(m *Model, p Puzzle, clues Clues) *climb {
	graph := clues.Shelf.Graph
	ends := p.endRows()
	for _, row := range slices.Concat(p.Rows, ends[:]) {
		if row.Known.IsWord() && !slices.Contains(graph.Words, string(row.Known)) {
			graph = ladder.NewGraph(append(slices.Clip(graph.Words), string(row.Known)))
		}
	}
	return &climb{Puzzle: p, model: m, clues: clues, graph: graph, pairs: map[pairKey]float64{}}
}

func (c *climb) isOnShelf(word int32) bool { return int(word) < len(c.clues.Shelf.Words) }

// chancesOf weighs the words of a row, which may be one that the puzzle has not shown yet.
func (c *climb) chancesOf(row int) []float64 {
	chances := make([]float64, len(c.graph.Words))
	copy(chances, c.clues.Shelf.Usual)
	if row >= len(c.Rows) {
		return chances
	}
	if ranking := c.clues.Rows[row]; ranking != nil && ranking.Known {
		for word, logChance := range ranking.LogChances {
			chances[word] = exp(logChance)
		}
	}
	for word, text := range c.graph.Words {
		switch {
		case !c.Rows[row].allows(text):
			chances[word] = 0
		case c.Rows[row].Known.IsWord():
			chances[word] = 1
		}
	}
	return chances
}

// normalize makes weights add up to 1, in place. It reports false if they are all 0.
func normalize(weights []float64) bool {
	var total float64
	for _, weight := range weights {
		total += weight
	}
	if total == 0 {
		return false
	}
	for i := range weights {
		weights[i] /= total
	}
	return true
}

// answerRows gives each row its likeliest word, with no order.
func (c *climb) answerRows(search *ladder.Search) (a Answer) {
	for row := range c.Rows {
		shares := search.Weights(row)
		if !normalize(shares) {
			a.Remark = noLadder
		}
		shares = c.withAlone(row, shares)
		a.add(c.rung(row, int32(slices.Index(shares, slices.Max(shares))), shares))
	}
	return a
}

func (a *Answer) add(rung Rung) {
	a.Words = append(a.Words, rung.Word)
	a.Rungs = append(a.Rungs, rung)
}

// answerLadder answers with the best ladder. A word's share is that of all the ladders that have it.
func (c *climb) answerLadder(ladders []ladder.Ladder) (a Answer) {
	ladders = c.weighByEnds(ladders)
	best := ladders[0]
	for row := range Rows {
		shares := make([]float64, len(c.graph.Words))
		for _, l := range ladders {
			shares[wordOf(l, row)] += l.Weight
		}
		normalize(shares)
		a.add(c.rung(row, wordOf(best, row), c.withAlone(row, shares)))
	}
	for _, word := range best.Words {
		a.Ladder = append(a.Ladder, c.graph.Words[word])
	}
	c.addEnds(&a, ladders)
	return a
}

func wordOf(l ladder.Ladder, row int) int32 { return l.Words[slices.Index(l.Rows[:], row)] }

func (c *climb) withAlone(row int, shares []float64) []float64 {
	for word, chance := range c.chances[row] {
		shares[word] = (1-aloneShare)*shares[word] + aloneShare*chance
	}
	normalize(shares)
	return shares
}

func (c *climb) rung(row int, word int32, shares []float64) Rung {
	rung := c.choose(c.Rows[row], word, shares, c.model.WordCalibration)
	if ranking := c.clues.Rows[row]; ranking != nil && ranking.Known && c.isOnShelf(word) {
		rung.Reason = ranking.Reason(int(word))
	}
	return rung
}

// choose makes the rung of a word, with the reason that holds where no clue speaks for it.
func (c *climb) choose(row Row, word int32, shares []float64, calibration rank.Calibration) Rung {
	choice := func(word int) Choice {
		confidence := calibration.Chance(shares[word])
		return Choice{Word: c.graph.Words[word], Confidence: math.Round(1000*confidence) / 1000}
	}
	if row.Known.IsWord() {
		return Rung{Choice: Choice{Word: string(row.Known), Confidence: 1}, Entered: true, Reason: "Entered by you"}
	}
	rung := Rung{Choice: choice(int(word)), Reason: "No clue speaks for it; it only fits the letters"}
	var rivals []int
	for rival, share := range shares {
		isGood := len(rivals) < mostAlternatives || share > shares[rivals[mostAlternatives-1]]
		if isGood && share > 0 && rival != int(word) {
			rivals = append(rivals, rival)
			slices.SortStableFunc(rivals, func(a, b int) int { return cmp.Compare(shares[b], shares[a]) })
			rivals = rivals[:min(len(rivals), mostAlternatives)]
		}
	}
	for _, rival := range rivals {
		rung.Alternatives = append(rung.Alternatives, choice(rival))
	}
	return rung
}
