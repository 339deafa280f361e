// Package guess finds candidates for a puzzle in the tables, measures the
// evidence for each, and puts the ranker's choice into words.
package guess

import (
	"cmp"
	"slices"
	"strings"

	"puzzle-arena/pinpoint/internal/english"
	"puzzle-arena/pinpoint/internal/table"
)

// A role says how a term was got from a clue.
type role int

const (
	asWritten role = iota
	otherNumber
	rootVerb
	headWord  // "socks" of "wool socks"
	otherWord // "wool"
	inAside
	lookalike // a word that is used as the clue is
	roles
)

// A view is a term through which a clue is looked up.
type view struct {
	*table.Entry
	role   role
	weight float32 // of a lookalike, its cosine; of a word, its share of the clue
}

// A Clue is the text of one, with all that the tables know of it.
type Clue struct {
	core   string   // as typed, without the aside
	words  []string // of the core
	aside  bool
	views  []view
	vector []float32 // of length 1, or nil
	known  bool      // as a whole, and not only word by word
}

// Known reports whether the tables have anything on the clue.
func (c *Clue) Known() bool {
	return slices.ContainsFunc(c.views, func(v view) bool { return len(v.Links) > 0 })
}

func (c *Clue) isPlural() bool {
	return slices.ContainsFunc(c.views, func(v view) bool { return v.role == asWritten && v.Singular != "" })
}

// A clueReader keeps the first error, after which it finds nothing.
type clueReader struct {
	*table.Table
	clue *Clue
	err  error
}

// ReadClue looks a clue up as a whole, in its other forms, and word by word.
func ReadClue(tables *table.Table, text string) (*Clue, error) {
	core, aside := english.CutAside(text)
	if english.Term(core) == "" {
		core, aside = aside, ""
	}
	clue := &Clue{core: core, words: english.Words(core), aside: aside != ""}
	r := clueReader{Table: tables, clue: clue}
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
		r.addLookalikes()
	}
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

var vectorWeights = [roles]float32{asWritten: 1, otherNumber: 1, rootVerb: 0.3, headWord: 0.5, otherWord: 0.4, inAside: 0.25}

func (r *clueReader) addTerm(term string, as role, weight float32) {
	entry := r.findAnyNumber(term)
	if entry == nil {
		return
	}
	r.addView(entry, as, weight)
	otherForm, root := as, as
	if as == asWritten {
		otherForm, root = otherNumber, rootVerb
		r.addView(r.find(entry.Plural), otherForm, weight)
	}
	r.addView(r.find(entry.Singular), otherForm, weight)
	r.addView(r.find(entry.Root), root, weight)
}

func (r *clueReader) addView(entry *table.Entry, as role, weight float32) {
	if entry == nil || slices.ContainsFunc(r.clue.views, func(v view) bool { return v.Term == entry.Term }) {
		return
	}
	r.clue.views = append(r.clue.views, view{Entry: entry, role: as, weight: weight})
	r.clue.vector = entry.Vector.AddTo(r.clue.vector, vectorWeights[as])
}

// addParts adds the words of a longer text, and the phrases among them.
func (r *clueReader) addParts(words []string, head, other role) {
	const longestPart = 3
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

// addLookalikes lends a clue the links of its nearest words: what holds of "curly" may hold of "frizzy".
func (r *clueReader) addLookalikes() {
	const lookalikes, leastCosine = 4, 0.55
	for _, near := range nearest(r.Words, r.clue.vector, lookalikes+1) {
		if near.score >= leastCosine {
			r.addView(r.find(r.Words[near.word].Term), lookalike, near.score)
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
		if cosine := words[i].In.Dot(vector); cosine > least {
			if near = best(append(near, scoredWord{int32(i), cosine}), most); len(near) == most {
				least = near[most-1].score
			}
		}
	}
	return near
}
