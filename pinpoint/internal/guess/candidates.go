package guess

import (
	"math"
	"slices"
	"strings"

	"puzzle-arena/pinpoint/internal/english"
	"puzzle-arena/pinpoint/internal/rank"
	"puzzle-arena/pinpoint/internal/table"
)

const (
	mostLinked = 150
	// A few of the commonest words are taken for their likeness alone.
	mostAlike, commonWords = 8, 6000
)

// A Field is the candidates for one puzzle, measured for the ranker.
type Field struct {
	Candidates []rank.Candidate

	tables *table.Table
	clues  []*Clue
	words  []int32     // by candidate
	found  [][][]found // by candidate and clue, in the order of the pieces
}

// A found is a link, and the view of a clue that had it.
type found struct {
	table.Link
	view     *view
	fromForm bool // the link leads to a form of the candidate: "flying" for "fly"
}

// eachLink visits the clue's links, and again for the root of a word that has one.
func (c *Clue) eachLink(words []table.Word, visit func(word int32, f found)) {
	for i := range c.views {
		v := &c.views[i]
		for _, link := range v.Links {
			visit(link.Word, found{Link: link, view: v})
			if root := words[link.Word].Root; root != link.Word && !link.Channel.Relation().IsPhrase() {
				visit(root, found{Link: link, view: v, fromForm: true})
			}
		}
	}
}

// NewField picks and measures the candidates. It leaves out every form of a
// clue and of a word known to be wrong. All the clues must be known.
func NewField(tables *table.Table, clues []*Clue, wrong []string) *Field {
	f := &Field{tables: tables, clues: clues}
	centre := f.centre()
	f.choose(centre, f.barred(wrong))
	slots := make([]int16, len(tables.Words)) // one more than a word's place among the candidates
	f.found = make([][][]found, len(f.words))
	for i, word := range f.words {
		slots[word], f.found[i] = int16(i+1), make([][]found, len(clues))
	}
	for n, clue := range clues {
		clue.eachLink(tables.Words, func(word int32, link found) {
			if slot := slots[word]; slot > 0 {
				f.found[slot-1][n] = append(f.found[slot-1][n], link)
			}
		})
	}
	f.measure(centre)
	return f
}

func (f *Field) centre() []float32 {
	var centre []float32
	for _, clue := range f.clues {
		if centre == nil {
			centre = slices.Clone(clue.vector)
			continue
		}
		for i, value := range clue.vector {
			centre[i] += value
		}
	}
	return table.Normalize(centre)
}

// barred returns the roots of the words that must not be guessed.
func (f *Field) barred(wrong []string) map[int32]bool {
	terms := english.Set{}
	for _, text := range wrong {
		terms[english.Term(text)] = true
	}
	for _, clue := range f.clues {
		terms[strings.Join(clue.words, " ")] = true
		for _, v := range clue.views {
			terms[v.Term] = terms[v.Term] || v.role <= rootVerb
		}
	}
	roots := map[int32]bool{}
	for i := range f.tables.Words {
		if word := &f.tables.Words[i]; terms[word.Term] || word.Plural != "" && terms[word.Plural] {
			roots[word.Root] = true
		}
	}
	return roots
}

var roleWeights = [roles]float32{asWritten: 1, otherNumber: 0.8, rootVerb: 0.5, headWord: 0.3, otherWord: 0.25, inAside: 0.2, lookalike: 0.05}

// choose shortlists by a rough sum, which only has to keep the answer among the first hundred or so.
func (f *Field) choose(centre []float32, barred map[int32]bool) {
	words := f.tables.Words
	totals, sums := make([]float32, len(words)), make([]float32, len(words))
	for _, clue := range f.clues {
		clue.eachLink(words, func(word int32, link found) {
			rarity := 1.1 - table.Strength(words[word].Reach[link.Channel]).Value()
			sums[word] += roleWeights[link.view.role] * (0.2 + link.Strength.Value()) * rarity
		})
		for word, sum := range sums {
			if sum > 0 {
				totals[word] += float32(math.Log1p(float64(12 * sum)))
			}
		}
		clear(sums)
	}
	var linked []scoredWord
	for word, total := range totals {
		if total > 0 && !barred[words[word].Root] {
			linked = append(linked, scoredWord{int32(word), total + 0.15*logCount(int(words[word].Traits.Spoken)+100)})
		}
	}
	for _, pick := range slices.Concat(best(linked, mostLinked), nearest(words[:min(commonWords, len(words))], centre, mostAlike)) {
		if !barred[words[pick.word].Root] && !slices.Contains(f.words, pick.word) {
			f.words = append(f.words, pick.word)
		}
	}
}

func logCount(count int) float32 { return float32(math.Log1p(float64(count))) }
