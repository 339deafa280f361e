package guess

import (
	"math"
	"sync"

	"puzzle-arena/internal/words/table"
)

const (
	// profileLength is how many words a profile keeps.
	profileLength = 200
	// gistLength of them, the first, stand for the whole where each costs a product of vectors.
	gistLength = 30
)

// A profile is the words that a term's meaning links to, the most telling first.
// It relates a clue and a candidate that have no link to each other.
type profile []scoredWord

func newProfile(words []table.Word, lookups []lookup) profile {
	sums := map[int32]float32{}
	for _, v := range lookups {
		if v.role == neighbour {
			continue
		}
		weight := roleWeights[v.role]
		if v.role == otherNumber { // meanings are all filed under the singular
			weight = roleWeights[asWritten]
		}
		for _, link := range v.Links {
			if !link.Channel.Relation().IsPhrase() {
				sums[link.Word] += weight * link.Strength.Value() * rarity(&words[link.Word], link.Channel)
			}
		}
	}
	scored := make([]scoredWord, 0, len(sums))
	for word, sum := range sums {
		if sum > 0 {
			scored = append(scored, scoredWord{word: word, score: sum})
		}
	}
	return append(profile(nil), best(scored, profileLength)...) // a copy, which lets go of the rest
}

func (p profile) gist() profile { return p[:min(len(p), gistLength)] }

// vector is the mean direction of the gist's words, or nil.
func (p profile) vector(words []table.Word) []float32 {
	var sum []float32
	for _, linked := range p.gist() {
		sum = words[linked.word].In.AddTo(sum, linked.score)
	}
	return table.Normalize(sum)
}

// unit scales a profile to length 1 by the roots of its shares, which keeps its first words from outweighing the rest.
func (p profile) unit() profile {
	var total float32
	for _, linked := range p {
		total += linked.score
	}
	unit := make(profile, len(p))
	for i, linked := range p {
		unit[i] = scoredWord{word: linked.word, score: float32(math.Sqrt(float64(linked.score / total)))}
	}
	return unit
}

// A Library is the tables, with the profiles of the candidates met so far. It is safe for concurrent use.
type Library struct {
	*table.Table
	places   map[string][]int32 // of the words, by their terms and their plurals
	profiles []func() (profile, error)
}

// NewLibrary reads nothing until it is needed.
func NewLibrary(tables *table.Table) *Library {
	l := &Library{Table: tables, places: make(map[string][]int32, len(tables.Words))}
	for i := range tables.Words {
		word := &tables.Words[i]
		l.places[word.Term] = append(l.places[word.Term], int32(i))
		if word.Plural != "" {
			l.places[word.Plural] = append(l.places[word.Plural], int32(i))
		}
		l.profiles = append(l.profiles, sync.OnceValues(func() (profile, error) { return l.readProfile(word.Term) }))
	}
	return l
}

func (l *Library) readProfile(term string) (profile, error) {
	entry, err := l.Find(term)
	if entry == nil || err != nil {
		return nil, err
	}
	return newProfile(l.Words, []lookup{{Entry: entry}}).unit(), nil
}
