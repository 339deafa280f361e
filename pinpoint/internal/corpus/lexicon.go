// Package corpus turns the text of the sources into numbered terms, so that
// every later pass runs over integers.
package corpus

import (
	"math"
	"strings"

	"puzzle-arena/internal/words/english"
)

// An ID numbers a term of a [Lexicon].
type ID uint32

// Punctuation has the first IDs.
const (
	None  ID = iota
	Comma    // and the other marks within a sentence
	Stop     // the end of a sentence
)

// A Term is a word or a phrase, spelt as [english.Term] does.
type Term struct {
	Text    string
	Base    ID    // the term with its last word in the singular; often itself
	Words   uint8 // 0 for punctuation
	Content bool  // neither punctuation, a function word nor a number

	Count    int32 // of this form in the corpus
	Total    int32 // of all the forms of a base
	Capitals int32 // of a base, how often it has a capital within a sentence
}

// MostlyCapitalized reports whether a base has a capital in more than half of its uses, as a name has.
func (t Term) MostlyCapitalized() bool { return 2*t.Capitals > t.Total }

// A Lexicon numbers terms.
type Lexicon struct {
	*Grammar
	Terms []Term

	ids map[string]ID
}

func newLexicon(grammar *Grammar) *Lexicon {
	return &Lexicon{
		Grammar: grammar,
		Terms:   []Term{None: {}, Comma: {Text: ",", Base: Comma}, Stop: {Text: ".", Base: Stop}},
		ids:     map[string]ID{"": None},
	}
}

// Find returns the ID of a term, or None.
func (l *Lexicon) Find(term string) ID { return l.ids[term] }

// Add returns the ID of a term, which it numbers if it is new.
func (l *Lexicon) Add(term string) ID {
	if id, ok := l.ids[term]; ok {
		return id
	}
	id := ID(len(l.Terms))
	term = strings.Clone(term)
	l.ids[term] = id
	l.Terms = append(l.Terms, Term{
		Text:    term,
		Base:    id,
		Words:   uint8(min(strings.Count(term, " ")+1, math.MaxUint8)),
		Content: !english.IsFunctionWord(term) && strings.Trim(term, "0123456789") != "",
	})
	last := strings.LastIndexByte(term, ' ') + 1
	singular := l.Singular(term[last:])
	if singular != term[last:] {
		base := l.Base(l.Add(term[:last] + singular))
		l.Terms[id].Base = base
	}
	return id
}

// Base returns the singular of a term.
func (l *Lexicon) Base(id ID) ID { return l.Terms[id].Base }

// Concept files any text under its singular, without a leading article or what it has in brackets.
func (l *Lexicon) Concept(text string) ID {
	core, _ := english.CutAside(text)
	words := english.TrimArticle(english.Words(core))
	return l.Base(l.Add(strings.Join(words, " ")))
}
