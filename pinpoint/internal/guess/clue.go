// Package guess finds candidates for a puzzle in the tables, measures the
// evidence for each, and puts the ranker's choice into words.
package guess

import (
	"cmp"
	"slices"
	"strings"

	"puzzle-arena/internal/words/english"
	"puzzle-arena/internal/words/table"
)

// A role says how a term was derived from a clue.
type role int

const (
	asWritten role = iota
	otherNumber
	rootVerb
	headWord  // "socks" of "wool socks"
	otherWord // "wool"
	inAside
	neighbour // a word that is used as the clue is
	framed    // with the small words that an idiom puts round it: "of the iceberg"
	roles
)

// A lookup is one term derived from a clue, with its entry in the tables.
type lookup struct {
	*table.Entry
	role   role
	weight float32 // of a neighbour, its cosine; of a word, its share of the clue
}

// A Clue is the text of one, with all that the tables know of it.
type Clue struct {
	core    string   // as typed, without the aside
	words   []string // of the core
	aside   bool
	lookups []lookup
	vector  []float32 // of length 1, or nil
	known   bool      // as a whole, and not only word by word
	meaning meaning
}

// Known reports whether the tables have anything on the clue.
func (c *Clue) Known() bool {
	return slices.ContainsFunc(c.lookups, func(v lookup) bool { return len(v.Links) > 0 })
}

// isPlural also knows a phrase that is filed as it stands, by its last word: "vending machines".
func (c *Clue) isPlural() bool {
	return slices.ContainsFunc(c.lookups, func(v lookup) bool {
		endsClue := v.role == headWord && v.Term == c.words[len(c.words)-1]
		return (v.role == asWritten || endsClue) && v.Singular != ""
	})
}

// A clueReader keeps the first error, after which it finds nothing.
type clueReader struct {
	*Library
	clue *Clue
	err  error
}

// ReadClue looks a clue up as a whole, in its other forms, and word by word.
func ReadClue(tables *Library, text string) (*Clue, error) {
	core, aside := english.CutAside(text)
	if english.Term(core) == "" {
		core, aside = aside, ""
	}
	clue := &Clue{core: core, words: english.Words(core), aside: aside != ""}
	r := clueReader{Library: tables, clue: clue}
	r.addTerm(strings.Join(clue.words, " "), asWritten, 1)
	bare := english.TrimDeterminer(clue.words)
	if len(bare) < len(clue.words) {
		r.addTerm(strings.Join(bare, " "), asWritten, 1)
	}
	if len(clue.words) > 1 { // "Ping-pong" is also written "pingpong"
		r.addTerm(strings.Join(bare, ""), otherNumber, 1)
	}
	clue.known = clue.vector != nil
	if len(bare) > 1 {
		r.addParts(bare, headWord, otherWord)
	}
	r.addParts(english.Words(aside), inAside, inAside)
	table.Normalize(clue.vector)
	if clue.known {
		r.addNeighbours()
	} else {
		r.inferVector()
	}
	clue.meaning = tables.meaningOf(clue)
	r.addFrames(strings.Join(bare, " "))
	return clue, r.err
}

func (r *clueReader) find(term string) *table.Entry {
	if term == "" || r.err != nil {
		return nil
	}
	entry, err := r.Find(term)
	r.err = err
	return entry
}

// findAnyNumber also knows the plurals that no source happens to use.
func (r *clueReader) findAnyNumber(term string) *table.Entry {
	entry := r.find(term)
	for _, singular := range english.Singulars(term) {
		if entry == nil {
			entry = r.find(singular)
		}
	}
	return entry
}

// vectorWeights say how much each term's vector adds to the clue's.
var vectorWeights = [roles]float32{
	asWritten:   1,
	otherNumber: 1,
	rootVerb:    0.3,
	headWord:    0.5,
	otherWord:   0.4,
	inAside:     0.25,
}

func (r *clueReader) addTerm(term string, as role, weight float32) {
	entry := r.findAnyNumber(term)
	if entry == nil {
		return
	}
	r.addLookup(entry, as, weight)
	otherForm, root := as, as
	if as == asWritten {
		otherForm, root = otherNumber, rootVerb
		r.addLookup(r.find(entry.Plural), otherForm, weight)
	}
	r.addLookup(r.find(entry.Singular), otherForm, weight)
	r.addLookup(r.find(entry.Root), root, weight)
}

func (r *clueReader) addLookup(entry *table.Entry, as role, weight float32) {
	if entry == nil || slices.ContainsFunc(r.clue.lookups, func(v lookup) bool { return v.Term == entry.Term }) {
		return
	}
	r.clue.lookups = append(r.clue.lookups, lookup{Entry: entry, role: as, weight: weight})
	r.clue.vector = entry.Vector.AddTo(r.clue.vector, vectorWeights[as])
}

// addParts adds the words of a longer text, and the phrases among them.
func (r *clueReader) addParts(words []string, head, other role) {
	const longestPart = 3 // words
	headAt := len(words) - 1
	if at := slices.IndexFunc(words, english.IsPreposition); at > 0 {
		headAt = at - 1
	}
	share := 1 / float32(max(len(english.ContentWords(words)), 1))
	for start, word := range words {
		for end := start + 1; end <= min(start+longestPart, len(words)); end++ {
			if english.IsFunctionWord(word) || english.IsFunctionWord(words[end-1]) {
				continue
			}
			as := other
			if end-1 == headAt {
				as = head
			}
			r.addTerm(strings.Join(words[start:end], " "), as, min(share*float32(end-start), 1))
		}
	}
}

// inferVector stands in for the vector of a clue that is too rare to have one, by those of the words that it links to.
func (r *clueReader) inferVector() {
	lookups := r.clue.lookups
	if r.clue.vector != nil { // its parts are in the vector already
		lookups = slices.DeleteFunc(slices.Clone(lookups), func(v lookup) bool { return v.role > rootVerb })
	}
	inferred := newProfile(r.Words, lookups).vector(r.Words)
	if inferred == nil {
		return
	}
	for i, value := range r.clue.vector {
		inferred[i] += value
	}
	r.clue.vector = table.Normalize(inferred)
}

// The small words that may stand between a clue and the rest of a phrase.
var (
	framesBefore = []string{"of", "of the", "of a", "the", "a", "ones"}
	framesAfter  = []string{"of", "of the", "the", "a"}
)

// addFrames finds the idioms that have the clue, which the tables file under all that is left of them without the word.
func (r *clueReader) addFrames(bare string) {
	terms := []string{bare}
	for _, v := range r.clue.lookups {
		if v.role == otherNumber && v.Term != bare {
			terms = append(terms, v.Term)
		}
	}
	for _, term := range terms {
		for _, frame := range framesBefore {
			r.addFramed(frame+" "+term, true)
		}
		for _, frame := range framesAfter {
			r.addFramed(term+" "+frame, false)
		}
	}
}

// addFramed keeps only the phrases that go on past the frame.
func (r *clueReader) addFramed(term string, backward bool) {
	const usualCount = 1000 // the corpus counts no framed term
	entry := r.find(term)
	if entry == nil {
		return
	}
	links := slices.DeleteFunc(entry.Links, func(link table.Link) bool {
		return !link.Channel.Relation().IsPhrase() || link.Channel.IsBackward() != backward
	})
	r.addLookup(&table.Entry{Term: term, Count: usualCount, Links: links}, framed, 1)
}

// addNeighbours lends a clue the links of its nearest words: what holds of "curly" may hold of "frizzy".
func (r *clueReader) addNeighbours() {
	const (
		neighbours  = 4
		leastCosine = 0.55
	)
	for _, near := range nearest(r.Words, r.clue.vector, neighbours+1) { // the nearest may be the clue itself
		if near.score >= leastCosine {
			r.addLookup(r.find(r.Words[near.word].Term), neighbour, near.score)
		}
	}
}

type scoredWord struct {
	word  int32
	score float32
}

func best(words []scoredWord, most int) []scoredWord {
	slices.SortFunc(words, func(a, b scoredWord) int {
		if a.score == b.score {
			return cmp.Compare(a.word, b.word)
		}
		return cmp.Compare(b.score, a.score)
	})
	return words[:min(most, len(words))]
}

// nearest returns the words whose vectors are most like the one given.
func nearest(words []table.Word, vector []float32, most int) []scoredWord {
	var near []scoredWord
	var least float32
	for i := range words {
		cosine := words[i].In.Dot(vector)
		if cosine <= least {
			continue
		}
		near = append(near, scoredWord{word: int32(i), score: cosine})
		near = best(near, most)
		if len(near) == most {
			least = near[most-1].score
		}
	}
	return near
}
