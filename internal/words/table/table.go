// Package table is the stored form of what the guesser knows.
//
// A file is a magic line, the length of the head, the head, and blocks of
// entries sorted by term. Head and blocks are deflated apart, so opening a
// table unpacks only the head, and a look-up only one small block.
package table

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"sort"
)

const magic = "pinpoint tables 1\n"

// ErrDamaged is wrapped by every error about a table's bytes.
var ErrDamaged = errors.New("the Pinpoint tables are damaged or of another version")

// A Word may be guessed.
type Word struct {
	Term   string
	Name   string // as it is shown: "Italy"
	Plural string // may be empty
	Root   int32  // the word of which it is a form ("dried" of "dry"), or itself
	Traits Traits
	// Reach has, for each channel, the logarithm of how many terms link to the word, as a [Strength].
	Reach   []byte
	In, Out Vector // In has length 1
}

// Traits say what sort of word one is, without saying which.
type Traits struct {
	Written, Spoken                         int32   // counts in Wikipedia and in subtitles
	Capitals, Plurals                       float32 // shares of its uses
	NounSenses, VerbSenses, AdjectiveSenses uint8
	Adverb                                  bool
	Concrete                                bool // its first meaning is a thing, animal, plant, food or substance
	HasArticle                              bool
}

// An Entry is what is known of a term. Phrases are filed under the form that
// they use; meanings and the vector under the singular.
type Entry struct {
	Term     string
	Singular string // empty unless the term is a plural
	Plural   string // empty unless it has one
	Root     string // empty unless it is a form of a verb
	Count    int    // in the corpus
	Headword bool   // a dictionary or an encyclopedia has the term itself
	Vector   Vector
	Links    []Link // by channel, then word
}

// A head is stored by gob, so the names of its fields, and of Word's, are part of the format.
type head struct {
	Credits string
	Words   []Word
	Firsts  []string // the first term of each block
	Ends    []int    // where each block ends
}

// A Table answers look-ups. It is safe for concurrent use.
type Table struct {
	head
	blocks []byte
}

// Open reads the head of a table, and keeps data for the look-ups.
func Open(data []byte) (*Table, error) {
	data, ok := bytes.CutPrefix(data, []byte(magic))
	size, n := binary.Uvarint(data)
	if !ok || n <= 0 || size > uint64(len(data)-n) {
		return nil, ErrDamaged
	}
	t := &Table{blocks: data[n+int(size):]}
	packedHead := bytes.NewReader(data[n:][:size])
	if err := gob.NewDecoder(flate.NewReader(packedHead)).Decode(&t.head); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	if len(t.Ends) == 0 || t.Ends[len(t.Ends)-1] != len(t.blocks) {
		return nil, ErrDamaged
	}
	return t, nil
}

// Find returns the entry of a term, or nil.
func (t *Table) Find(term string) (*Entry, error) {
	i := sort.Search(len(t.Firsts), func(i int) bool { return t.Firsts[i] > term }) - 1
	if i < 0 {
		return nil, nil
	}
	start := 0
	if i > 0 {
		start = t.Ends[i-1]
	}
	packed := bytes.NewReader(t.blocks[start:t.Ends[i]])
	block, err := io.ReadAll(flate.NewReader(packed))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	r := reader{data: block}
	for len(r.data) > 0 {
		key := r.bytes()
		body := r.bytes()
		if r.short {
			return nil, ErrDamaged
		}
		if string(key) == term {
			return decodeEntry(term, body, len(t.Words))
		}
	}
	return nil, nil
}
