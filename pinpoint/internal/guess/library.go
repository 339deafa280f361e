package guess

import (
	"sync"

	"puzzle-arena/internal/words/table"
)

// A Library is the tables, with the portraits of the candidates met so far. It is safe for concurrent use.
type Library struct {
	*table.Table
	places    map[string][]int32 // of the words, by their terms and their plurals
	portraits []func() (*portrait, error)
}

// A portrait is what the tables say of a candidate from its own side.
type portrait struct {
	word    int32
	vector  []float32
	profile profile // of length 1
	classes map[int32]float32
}

// NewLibrary reads no entry until it is needed.
func NewLibrary(tables *table.Table) *Library {
	l := &Library{Table: tables, places: make(map[string][]int32, len(tables.Words))}
	for i := range int32(len(tables.Words)) {
		word := &tables.Words[i]
		l.places[word.Term] = append(l.places[word.Term], i)
		if word.Plural != "" {
			l.places[word.Plural] = append(l.places[word.Plural], i)
		}
		l.portraits = append(l.portraits, sync.OnceValues(func() (*portrait, error) { return l.readPortrait(i) }))
	}
	return l
}

func (l *Library) readPortrait(word int32) (*portrait, error) {
	p := &portrait{word: word, vector: l.Words[word].In.AddTo(nil, 1)}
	entry, err := l.Find(l.Words[word].Term)
	if entry != nil {
		own := []lookup{{Entry: entry}}
		p.profile = newProfile(l.Words, own).unit()
		p.classes = classesOf(l.Words, own)
	}
	return p, err
}
