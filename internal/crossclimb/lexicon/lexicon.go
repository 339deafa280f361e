// Package lexicon is the stored form of the words that may stand on a ladder, with their definitions.
// The words of each length are packed apart, so that a puzzle unpacks only its own.
package lexicon

import (
	"bytes"
	"compress/gzip"
	"encoding/gob"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The lengths of word that the tables hold. The daily puzzles have four to six letters.
const (
	Shortest = 3
	Longest  = 6
)

const magic = "crossclimb tables 1\n"

// ErrDamaged is wrapped by every error about a table's bytes.
var ErrDamaged = errors.New("the Crossclimb tables are damaged or of another version")

// An Inflection says how a word is made from its base.
type Inflection uint8

// The numbers of inflections and sources are stored, as are the names of the fields in this file.
const (
	Plain Inflection = iota
	SForm            // a plural, or a verb's third person
	Past
	Gerund
	Comparative
)

// A Source is where a sense comes from.
type Source uint8

// The sources of senses.
const (
	WordNet Source = iota
	Wiktionary
	Wikipedia // an article's opening
	Example   // a sample sentence of WordNet
)

// A Term is a word that a clue or a definition may use.
type Term struct {
	Text       string
	Stem       int32 // the term under which it is matched: its base, or itself
	Inflection Inflection
	Weight     float32 // its stem's inverse document frequency among the definitions
	Verb       float32 // the share of its base's senses that are verbs
}

// A Sense is one definition.
type Sense struct {
	Text   string
	Source Source
	Rank   int  // 0 for the first in its part of speech
	Verb   bool // it defines a verb
	OfBase bool // it defines the word's base: "ring" for "rang"
	// Terms are the stems of the text in order, and then those of its synonyms and its class.
	Terms []int32
}

// A Word may stand on a ladder.
type Word struct {
	Text            string
	Base            string // empty unless it is inflected
	Inflection      Inflection
	Headword        bool // WordNet has this very form
	Common          bool // it is no name
	Written, Spoken int  // counts in Wikipedia and in subtitles
	Senses          []Sense
	Synonyms        []int32
	Opposites       []int32
}

// A Pair is two words of one length that are used together.
type Pair struct {
	Text     string // the two, with a space
	Count    int    // in Wikipedia
	Listings int    // how many dictionaries and lists have it
	Compound bool   // it is written as one word
	Senses   []Sense
}

// A Shelf holds all that concerns the words of one length. Its lists are sorted.
type Shelf struct {
	Words   []Word
	Pairs   []Pair
	Phrases []string // idioms, titles and sentences that have such a word
}

// Find returns the place of a word.
func (s *Shelf) Find(text string) (int, bool) {
	byText := func(w Word, text string) int { return strings.Compare(w.Text, text) }
	return slices.BinarySearchFunc(s.Words, text, byText)
}

// Pair returns what is known of two words in this order, which may be nothing.
func (s *Shelf) Pair(first, second string) Pair {
	byText := func(p Pair, text string) int { return strings.Compare(p.Text, text) }
	if at, ok := slices.BinarySearchFunc(s.Pairs, first+" "+second, byText); ok {
		return s.Pairs[at]
	}
	return Pair{}
}

// A Table is the terms, sorted, and a packed shelf for each length.
type Table struct {
	Credits string
	Terms   []Term
	Shelves [][]byte
}

// Find returns the number of a term.
func (t *Table) Find(text string) (int32, bool) {
	byText := func(term Term, text string) int { return strings.Compare(term.Text, text) }
	at, ok := slices.BinarySearchFunc(t.Terms, text, byText)
	return int32(at), ok
}

// Shelf unpacks the words of a length.
func (t *Table) Shelf(length int) (*Shelf, error) {
	if length < Shortest || length > Longest {
		return nil, fmt.Errorf("the tables have no words of %d letters", length)
	}
	return unpack[Shelf](t.Shelves[length-Shortest])
}

// A file follows the magic line, in gob.
type file struct {
	Credits string
	Terms   []byte
	Shelves [][]byte
}

// Encode makes a table's bytes. The shelves go from the shortest words to the longest.
func Encode(credits string, terms []Term, shelves []Shelf) ([]byte, error) {
	packedTerms, err := pack(terms)
	if err != nil {
		return nil, err
	}
	stored := file{Credits: credits, Terms: packedTerms}
	for _, shelf := range shelves {
		packed, err := pack(shelf)
		if err != nil {
			return nil, err
		}
		stored.Shelves = append(stored.Shelves, packed)
	}
	data := bytes.NewBufferString(magic)
	err = gob.NewEncoder(data).Encode(stored)
	return data.Bytes(), err
}

// Open reads what Encode made.
func Open(data []byte) (*Table, error) {
	data, ok := bytes.CutPrefix(data, []byte(magic))
	var stored file
	if !ok || gob.NewDecoder(bytes.NewReader(data)).Decode(&stored) != nil {
		return nil, ErrDamaged
	}
	if len(stored.Shelves) != Longest-Shortest+1 {
		return nil, ErrDamaged
	}
	terms, err := unpack[[]Term](stored.Terms)
	if err != nil {
		return nil, err
	}
	return &Table{Credits: stored.Credits, Terms: *terms, Shelves: stored.Shelves}, nil
}

func pack[T Shelf | []Term](value T) ([]byte, error) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	err := errors.Join(gob.NewEncoder(packer).Encode(value), packer.Close())
	return packed.Bytes(), err
}

func unpack[T Shelf | []Term](packed []byte) (*T, error) {
	var value T
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		err = gob.NewDecoder(reader).Decode(&value)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return &value, nil
}
