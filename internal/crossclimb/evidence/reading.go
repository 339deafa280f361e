package evidence

import (
	"fmt"
	"slices"

	"puzzle-arena/internal/crossclimb/lexicon"
	"puzzle-arena/internal/say"
)

// A Reading holds the features of every word of a shelf under one clue.
type Reading struct {
	Rows []Row
	// Known is false if the tables know no word of the clue.
	Known bool

	shelf   *Shelf
	grounds []grounds
}

// grounds are what a word's reason is chosen from.
type grounds struct {
	sense  *lexicon.Sense
	phrase string // that fills the blank
	linked string // the key with the strongest link
}

// Read measures every word against a clue.
func (s *Shelf) Read(text string) (*Reading, error) {
	c, err := s.parse(text)
	if err != nil {
		return nil, err
	}
	return s.read(c)
}

func (s *Shelf) read(c *clue) (*Reading, error) {
	r := &Reading{shelf: s, Rows: make([]Row, len(s.Words)), grounds: make([]grounds, len(s.Words))}
	isKnown := func(k key) bool { return k.stem != nowhere || len(k.links) > 0 }
	r.Known = slices.ContainsFunc(c.keys, isKnown) || slices.Contains(c.words, blank) && len(c.words) > 1
	for i := range s.Words {
		word := &s.Words[i]
		r.grounds[i].sense = s.measureSenses(c, word.Senses, &r.Rows[i])
		c.measureRelatives(word, &r.Rows[i])
		c.measureForm(word, r.grounds[i].sense, &r.Rows[i])
	}
	r.measureLinks(c)
	r.measureVectors(c)
	return r, r.measureBlanks(c)
}

// measureForm compares the grammar of word and clue: "Wild pigs" asks for a plural, "Sounded" for a past.
func (c *clue) measureForm(word *lexicon.Word, best *lexicon.Sense, row *Row) {
	row[written] = logCount(word.Written)
	row[spoken] = logCount(word.Spoken)
	row[isName] = flag(!word.Common)
	row[isHeadword] = flag(word.Headword)
	row[isSForm] = flag(word.Inflection == lexicon.SForm)
	row[isPast] = flag(word.Inflection == lexicon.Past)
	row[isOtherForm] = flag(word.Inflection > lexicon.Past)
	row[clueWeight] = sqrt(c.weight)
	row[inClue] = flag(slices.Contains(c.words, word.Text) || slices.Contains(c.words, word.Base))

	startsWithThey := len(c.words) > 0 && (c.words[0] == "they" || c.words[0] == "theyre")
	if c.head.Inflection == lexicon.SForm || startsWithThey {
		row[pluralAgrees] = row[isSForm]
		row[pluralMissing] = 1 - row[isSForm]
	}
	if c.first.Inflection != lexicon.Plain {
		row[firstAgrees] = flag(word.Inflection == c.first.Inflection)
		row[firstMissing] = 1 - row[firstAgrees]
	}
	if best == nil {
		return
	}
	row[verbAgrees] = (2*flag(best.Verb) - 1) * (2*c.first.Verb - 1) * row[commonMatch]
	asked, offered := c.head.Inflection, lexicon.Plain
	if best.Verb {
		asked = c.first.Inflection
	}
	if best.OfBase {
		offered = word.Inflection
	}
	row[formAgrees] = flag(asked == offered && asked != lexicon.Plain) * row[commonMatch]
	row[formDiffers] = flag(asked != offered)
}

// Reason gives the best evidence for a word, and claims no more than that is.
func (r *Reading) Reason(word int) string {
	const (
		telling   = 2 * functionWeight // a phrase that shares less than this may be chance
		goodMatch = 0.25               // a sense with less seldom says what the clue does
	)
	g := r.grounds[word]
	row := &r.Rows[word]
	switch {
	case row[blankWhole] >= telling:
		return fmt.Sprintf("As in “%s”", g.phrase)
	case g.sense != nil && (row[commonMatch] >= goodMatch || g.linked == ""):
		return cite(g.sense, r.shelf.Words[word].Base)
	case g.linked != "":
		return fmt.Sprintf("Goes with “%s”", g.linked)
	}
	return "Nothing links it to the clue"
}

func cite(sense *lexicon.Sense, base string) string {
	switch {
	case sense.Source == lexicon.Example:
		return fmt.Sprintf("As in “%s”", sense.Text)
	case sense.OfBase && base != "":
		return fmt.Sprintf("From “%s”: %s", base, sense.Text)
	}
	return say.Capital(sense.Text)
}
