package compile

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"puzzle-arena/internal/crossclimb/lexicon"
	"puzzle-arena/internal/words/english"
	"puzzle-arena/internal/words/source"
)

const (
	mostSenses   = 12  // of a word in one part of speech and one dictionary; later ones are seldom asked for
	longestText  = 108 // characters of a definition that are shown
	openingBytes = 260 // of an article, which is about two sentences
)

var (
	outOfUse      = regexp.MustCompile(`obsolete|archaic|dialect|\brare\b`)
	grammarLabels = strings.NewReplacer("intransitive", "", "transitive", "", "uncountable", "", "countable", "")
)

// A definition is a sense before its words are numbered.
type definition struct {
	lexicon.Sense
	part    source.Parts
	related string // labels, synonyms and classes, which are matched but not shown
}

// An entry is what the dictionaries say of a word or a phrase.
type entry struct {
	definitions         []definition
	synonyms, opposites []string
	senses, warned      int // the first meaning counts three times: it is the one that most people hear
	verbs, inWordNet    int
}

func (e *entry) tally(rank int, offensive bool) {
	weight := 1
	if rank == 0 {
		weight = 3
	}
	e.senses += weight
	if offensive {
		e.warned += weight
	}
}

func (c *compiler) entry(term string) *entry {
	if c.entries[term] == nil {
		c.entries[term] = &entry{}
	}
	return c.entries[term]
}

func (c *compiler) readWordNet() {
	for _, synset := range c.library.WordNet.Synsets {
		synonyms := slices.Concat(namesOf(synset), pointedAt(synset, "&"))
		related := strings.Join(slices.Concat(namesOf(synset), pointedAt(synset, "@", "@i", "&", ";c", "#p")), " ")
		for _, lemma := range synset.Lemmas {
			term := english.Term(lemma.Text)
			c.parts[term] |= synset.Part
			e := c.entry(term)
			e.inWordNet++
			if synset.Part == source.Verb {
				e.verbs++
			}
			e.tally(lemma.Rank, synset.IsOffensive())
			if synset.IsOffensive() || lemma.Rank >= mostSenses {
				continue
			}
			e.synonyms = append(e.synonyms, synonyms...)
			e.opposites = append(e.opposites, pointedAt(synset, "!")...)
			sense := lexicon.Sense{Text: synset.Definition, Source: lexicon.WordNet, Rank: lemma.Rank}
			e.definitions = append(e.definitions, definition{Sense: sense, part: synset.Part, related: related})
			for _, sentence := range examplesOf(synset) {
				if strings.Contains(sentence, lemma.Text) {
					sense := lexicon.Sense{Text: sentence, Source: lexicon.Example, Rank: lemma.Rank}
					e.definitions = append(e.definitions, definition{Sense: sense, part: synset.Part})
				}
			}
		}
	}
}

func namesOf(synset *source.Synset) (names []string) {
	for _, lemma := range synset.Lemmas {
		names = append(names, lemma.Text)
	}
	return names
}

// pointedAt returns the words of the meanings that these pointers of wndb(5) lead to.
func pointedAt(synset *source.Synset, symbols ...string) (names []string) {
	const most = 12 // a broad adjective is similar to dozens
	for _, pointer := range synset.Pointers {
		if slices.Contains(symbols, pointer.Symbol) {
			names = append(names, namesOf(pointer.To)...)
		}
	}
	return names[:min(len(names), most)]
}

func examplesOf(synset *source.Synset) (sentences []string) {
	for sentence := range strings.SplitSeq(synset.Examples, ";") {
		sentences = append(sentences, strings.Trim(sentence, `" `))
	}
	return sentences
}

func (c *compiler) readWiktionary() {
	for _, s := range c.library.Senses {
		e := c.entry(english.Term(s.Term))
		e.tally(s.Rank, s.IsOffensive())
		isUnlikely := s.Rank >= mostSenses || outOfUse.MatchString(s.Labels)
		if s.Definition == "" || s.IsOffensive() || isUnlikely {
			continue
		}
		sense := lexicon.Sense{Text: s.Definition, Source: lexicon.Wiktionary, Rank: s.Rank}
		subjects := grammarLabels.Replace(s.Labels)
		e.definitions = append(e.definitions, definition{Sense: sense, part: s.Part, related: subjects})
	}
}

// readOpenings takes the start of each article for a definition of its title.
func (c *compiler) readOpenings(ctx context.Context) error {
	return c.library.Articles(ctx, func(title, text string) {
		core, qualifier := english.CutAside(title)
		words := english.Words(core)
		if len(words) == 0 || len(words) > 2 {
			return
		}
		opening, _, _ := strings.Cut(text[:min(len(text), 2*openingBytes)], "\t")
		opening, _ = english.CutAside(opening)
		sense := lexicon.Sense{Text: clip(opening, openingBytes), Source: lexicon.Wikipedia}
		if qualifier != "" {
			sense.Rank = 2 // "Hook (boxing)" is not the usual hook
		}
		e := c.entry(strings.Join(words, " "))
		e.definitions = append(e.definitions, definition{Sense: sense, part: source.Noun, related: qualifier})
	})
}

// clip tidies the spaces of a text, and cuts it between words.
func clip(text string, longest int) string {
	text = strings.Join(strings.Fields(text), " ")
	if len(text) <= longest {
		return text
	}
	return text[:max(strings.LastIndexByte(text[:longest], ' '), 0)] + "…"
}

// sensesOf numbers the definitions of a term. With parts other than 0, it is the base of an inflected word.
func (c *compiler) sensesOf(term string, parts source.Parts) (senses []lexicon.Sense) {
	if c.entries[term] == nil {
		return nil
	}
	for _, d := range c.entries[term].definitions {
		if parts != 0 && d.part&parts == 0 || slices.ContainsFunc(english.Words(d.Text), english.IsBlocked) {
			continue
		}
		sense := d.Sense
		sense.Verb = d.part == source.Verb
		sense.OfBase = parts != 0
		sense.Terms = c.stems(d.Text+" "+d.related, term)
		sense.Text = clip(d.Text, longestText)
		if len(sense.Terms) > 0 {
			senses = append(senses, sense)
		}
	}
	return senses
}
