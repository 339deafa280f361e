package guess

import (
	"math"
	"slices"
	"strings"

	"puzzle-arena/internal/words/english"
	"puzzle-arena/internal/words/rank"
	"puzzle-arena/internal/words/table"
)

const (
	// mostLinked is how many candidates are taken for their links.
	mostLinked = 150
	// mostAlike more are taken for their vectors alone, from the commonWords commonest words.
	mostAlike   = 8
	commonWords = 6000
)

// A Shortlist is the candidates for one puzzle, measured for the ranker.
type Shortlist struct {
	Candidates []rank.Candidate

	tables *Library
	clues  []*Clue
	words  []int32         // by candidate
	links  [][][]foundLink // by candidate and clue, in the order of the pieces
}

// A foundLink is a link, and the look-up of a clue that found it.
type foundLink struct {
	table.Link
	lookup   *lookup
	fromForm bool // the link leads to a form of the candidate: "flying" for "fly"
}

// eachLink visits the clue's links, and again for the root of a word that has one.
func (c *Clue) eachLink(words []table.Word, visit func(word int32, link foundLink)) {
	for i := range c.lookups {
		v := &c.lookups[i]
		for _, link := range v.Links {
			visit(link.Word, foundLink{Link: link, lookup: v})
			root := words[link.Word].Root
			if root != link.Word && !link.Channel.Relation().IsPhrase() {
				visit(root, foundLink{Link: link, lookup: v, fromForm: true})
			}
		}
	}
}

// NewShortlist picks and measures the candidates. It leaves out every form of a
// clue and of a word known to be wrong. All the clues must be known.
func NewShortlist(tables *Library, clues []*Clue, wrong []string) (*Shortlist, error) {
	s := &Shortlist{tables: tables, clues: clues}
	centroid := s.centroid()
	s.choose(centroid, s.excluded(wrong))
	slots := make([]int16, len(tables.Words)) // one more than a word's place among the candidates
	s.links = make([][][]foundLink, len(s.words))
	for i, word := range s.words {
		slots[word] = int16(i + 1)
		s.links[i] = make([][]foundLink, len(clues))
	}
	for n, clue := range clues {
		clue.eachLink(tables.Words, func(word int32, link foundLink) {
			if slot := slots[word]; slot > 0 {
				s.links[slot-1][n] = append(s.links[slot-1][n], link)
			}
		})
	}
	return s, s.measure(centroid)
}

// centroid returns the mean direction of the clues' vectors.
func (s *Shortlist) centroid() []float32 {
	var centroid []float32
	for _, clue := range s.clues {
		if centroid == nil {
			centroid = slices.Clone(clue.vector)
			continue
		}
		for i, value := range clue.vector {
			centroid[i] += value
		}
	}
	return table.Normalize(centroid)
}

// excluded returns the roots of the words that must not be guessed.
func (s *Shortlist) excluded(wrong []string) map[int32]bool {
	terms := english.Set{}
	for _, text := range wrong {
		terms[english.Term(text)] = true
	}
	for _, clue := range s.clues {
		terms[strings.Join(clue.words, " ")] = true
		for _, v := range clue.lookups {
			if v.role <= rootVerb {
				terms[v.Term] = true
			}
		}
	}
	roots := map[int32]bool{}
	for term := range terms {
		for _, word := range s.tables.places[term] {
			roots[s.tables.Words[word].Root] = true
		}
	}
	return roots
}

// roleWeights count a link the less, the further its term is from the clue as written.
var roleWeights = [roles]float32{
	asWritten:   1,
	otherNumber: 0.8,
	rootVerb:    0.5,
	headWord:    0.3,
	otherWord:   0.25,
	inAside:     0.2,
	neighbour:   0.05,
	framed:      0.5,
}

// The constants of the rough sum.
const (
	rarityCeiling   = 1.1 // above the largest reach, so that even the commonest kind of link counts
	strengthFloor   = 0.2 // so that a link of strength 0 counts too
	evidenceScale   = 12  // before the logarithm, which favours a link from each clue over many from one
	spokenWeight    = 0.15
	spokenSmoothing = 100 // added to a word's count in speech, which may be 0
)

// choose shortlists by a rough sum, which only has to keep the answer among the first hundred or so.
func (s *Shortlist) choose(centroid []float32, excluded map[int32]bool) {
	words := s.tables.Words
	var linked []scoredWord
	for word, total := range s.roughSums() {
		if total > 0 && !excluded[words[word].Root] {
			everyday := spokenWeight * logCount(int(words[word].Traits.Spoken)+spokenSmoothing)
			linked = append(linked, scoredWord{word: int32(word), score: total + everyday})
		}
	}
	alike := nearest(words[:min(commonWords, len(words))], centroid, mostAlike)
	for _, pick := range slices.Concat(best(linked, mostLinked), alike) {
		if !excluded[words[pick.word].Root] && !slices.Contains(s.words, pick.word) {
			s.words = append(s.words, pick.word)
		}
	}
}

// roughSums scores every word by its links from the clues.
func (s *Shortlist) roughSums() []float32 {
	words := s.tables.Words
	totals := make([]float32, len(words))
	sums := make([]float32, len(words)) // from one clue
	for _, clue := range s.clues {
		clue.eachLink(words, func(word int32, link foundLink) {
			worth := roleWeights[link.lookup.role] * (strengthFloor + link.Strength.Value())
			sums[word] += worth * rarity(&words[word], link.Channel)
		})
		for word, sum := range sums {
			if sum > 0 {
				totals[word] += float32(math.Log1p(float64(evidenceScale * sum)))
			}
		}
		clear(sums)
	}
	return totals
}

// rarity is the greater, the fewer terms link to a word by a channel.
func rarity(word *table.Word, channel table.Channel) float32 {
	return rarityCeiling - table.Strength(word.Reach[channel]).Value()
}

func logCount(count int) float32 { return float32(math.Log1p(float64(count))) }
