// Package evidence measures how well each word of a length fits a clue. Its features are numbers that name no word.
package evidence

import (
	"math"
	"strings"
	"sync"

	"puzzle-arena/internal/crossclimb/ladder"
	"puzzle-arena/internal/crossclimb/lexicon"
	"puzzle-arena/internal/words/table"
)

// nowhere is the place of a word that the table of links lacks.
const nowhere = -1

// A Library joins the definitions to a table of links and vectors. It is safe for concurrent use.
type Library struct {
	terms   *lexicon.Table
	links   *table.Table
	places  []int32   // by term: its place among the words of links
	weights []float32 // by term, close together for the sake of the processor's cache
	shelves map[int]func() (*Shelf, error)
}

// Open reads the heads of both tables.
func Open(definitions, links []byte) (*Library, error) {
	l := &Library{shelves: map[int]func() (*Shelf, error){}}
	var err error
	if l.terms, err = lexicon.Open(definitions); err != nil {
		return nil, err
	}
	if l.links, err = table.Open(links); err != nil {
		return nil, err
	}
	l.places = make([]int32, len(l.terms.Terms))
	for i, term := range l.terms.Terms {
		l.places[i] = nowhere
		l.weights = append(l.weights, term.Weight)
	}
	for place, word := range l.links.Words {
		if term, ok := l.terms.Find(word.Term); ok {
			l.places[term] = int32(place)
		}
	}
	for length := lexicon.Shortest; length <= lexicon.Longest; length++ {
		l.shelves[length] = sync.OnceValues(func() (*Shelf, error) { return l.unpack(length) })
	}
	return l, nil
}

// Shelf returns the words of a length, which must be one that the tables hold.
func (l *Library) Shelf(length int) (*Shelf, error) { return l.shelves[length]() }

// A Shelf is the words of one length, which are the candidates for every clue of a puzzle.
type Shelf struct {
	*lexicon.Shelf
	*Library
	// Usual is each word's chance of answering a clue that is not known yet.
	Usual []float64
	// Graph has the words in capitals.
	Graph *ladder.Graph

	own, base []int32           // by word: its place and its base's among the words of links
	byPlace   map[int32][]int32 // the reverse of both
}

func (l *Library) unpack(length int) (*Shelf, error) {
	stored, err := l.terms.Shelf(length)
	if err != nil {
		return nil, err
	}
	s := &Shelf{Shelf: stored, Library: l, byPlace: map[int32][]int32{}}
	var total float64
	var capitals []string
	for i, word := range s.Words {
		s.own = append(s.own, l.placeOf(word.Text))
		s.base = append(s.base, l.placeOf(word.Base))
		for _, place := range []int32{s.own[i], s.base[i]} {
			if place != nowhere {
				s.byPlace[place] = append(s.byPlace[place], int32(i))
			}
		}
		s.Usual = append(s.Usual, familiarity(word))
		total += s.Usual[i]
		capitals = append(capitals, strings.ToUpper(word.Text))
	}
	s.Graph = ladder.NewGraph(capitals)
	for i := range s.Usual {
		s.Usual[i] /= total
	}
	return s, nil
}

func (l *Library) placeOf(text string) int32 {
	if term, ok := l.terms.Find(text); ok {
		return l.places[term]
	}
	return nowhere
}

// familiarity grows with a word's use up to a point: setters ask for everyday words, not for the commonest.
func familiarity(word lexicon.Word) float64 {
	const (
		everyday  = 5000 // uses
		nameShare = 0.05
	)
	weight := math.Sqrt(float64(min(1+word.Written+word.Spoken, everyday)))
	if !word.Common {
		weight *= nameShare
	}
	return weight
}

// vectorPlace is the place of the word that stands for a candidate's meaning.
func (s *Shelf) vectorPlace(word int) int32 {
	if s.own[word] != nowhere {
		return s.own[word]
	}
	return s.base[word]
}

func logCount(count int) float32 { return float32(math.Log1p(float64(count))) }

func flag(set bool) float32 {
	if set {
		return 1
	}
	return 0
}
