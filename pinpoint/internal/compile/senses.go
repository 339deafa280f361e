package compile

import (
	"regexp"
	"strings"

	"puzzle-arena/internal/words/english"
	"puzzle-arena/internal/words/source"
	"puzzle-arena/internal/words/table"
	"puzzle-arena/pinpoint/internal/corpus"
)

var (
	// usageLabels tell how a word is used, not what it is about.
	usageLabels = english.NewSet(`
		transitive intransitive ambitransitive ditransitive countable uncountable comparable plural singular chiefly
		informal formal slang colloquial figurative figuratively extension dated archaic obsolete rare historical
		now us uk british britain australia zealand new canada ireland scotland dialect dialectal northern southern
		england north america humorous derogatory idiomatic literary poetic attributive reflexive ergative
		nonstandard uncommon sometimes originally specifically loosely only used combination commonwealth regional
		euphemistic sense proscribed mostly`)
	outOfUse = regexp.MustCompile(`obsolete|archaic|rare|dialect`)

	// emptyHeads open a definition without naming the class: "a kind of…".
	emptyHeads = english.NewSet(`
		kind type sort form variety species genus member one any piece name term group breed style brand number`)
)

func (c *compiler) linkSenses() {
	const outOfUseShare = 0.4 // of its weight, for a meaning that few people know
	for i, sense := range c.library.Senses {
		term := c.Senses[i].Subject
		isNoun := sense.Part&(source.Noun|source.Name) != 0
		isPlainNoun := isNoun && sense.Labels == ""
		if c.isObscure(term) && !isPlainNoun || sense.IsOffensive() {
			continue
		}
		weight := senseWeight(sense.Rank)
		if outOfUse.MatchString(sense.Labels) {
			weight *= outOfUseShare
		}
		c.linkLabels(term, sense.Labels, weight)
		c.linkDefinition(term, table.Sense, c.Senses[i].Text, weight)
		if isNoun {
			c.linkGenus(term, c.Chunks(nil, c.Senses[i].Text), weight)
		}
	}
}

// linkLabels links a term to the subjects among its labels, such as "golf".
func (c *compiler) linkLabels(term corpus.ID, labels string, weight float64) {
	for _, id := range c.Tokenize(labels) {
		text := c.Terms[id].Text
		lastWord := text[strings.LastIndexByte(text, ' ')+1:]
		if !usageLabels[text] && !usageLabels[lastWord] {
			c.link(term, table.Topic.Forward(), id, weight)
		}
	}
}

// linkDefinition relates a term to the words that define it, the first ones most.
func (c *compiler) linkDefinition(term corpus.ID, relation table.Relation, definition corpus.Text, weight float64) {
	const (
		longest = 20   // content words
		decay   = 0.06 // the last of them has about half the weight of the first
	)
	seen := 0
	for _, id := range definition {
		if c.Terms[id].Content && seen < longest {
			c.relate(term, relation, id, weight/(1+decay*float64(seen)))
			seen++
		}
	}
}

// linkGenus links a term to the noun phrase that opens its definition.
func (c *compiler) linkGenus(term corpus.ID, definition []corpus.ID, weight float64) {
	const modifierShare = 0.6 // of the weight, for the words before the noun
	for {
		phrase, rest := c.nounPhrase(definition)
		if len(phrase) == 0 {
			return
		}
		head := phrase[len(phrase)-1]
		if c.isEmptyHead(head, rest) {
			definition = rest[1:]
			continue
		}
		c.linkClass(term, table.Genus, head, weight)
		for _, id := range phrase[:len(phrase)-1] {
			c.link(term, table.Class.Forward(), id, modifierShare*weight)
		}
		return
	}
}

// isEmptyHead reports whether a noun only leads on to the class, as "kind" does in "a kind of fish".
func (c *compiler) isEmptyHead(head corpus.ID, rest []corpus.ID) bool {
	return len(rest) > 0 && c.Terms[rest[0]].Text == "of" && emptyHeads[c.Terms[c.Base(head)].Text]
}

func (c *compiler) linkClass(term corpus.ID, relation table.Relation, class corpus.ID, strength float64) {
	c.link(term, relation.Forward(), class, strength)
	if c.Terms[class].Words > 1 {
		c.linkClassName(term, relation.Forward(), class, strength)
	}
}

// nounPhrase takes the modifiers and the noun that open terms, past any determiners.
func (c *compiler) nounPhrase(terms []corpus.ID) (phrase, rest []corpus.ID) {
	for len(terms) > 0 && c.opensNounPhrase(terms) {
		terms = terms[1:]
	}
	end := 0
	for i, id := range terms {
		term := c.Terms[id]
		afterAdjective := i > 0 && c.WordNet[c.Terms[terms[i-1]].Text]&source.Adjective != 0
		afterNoun := i > 0 && end == i
		if !term.Content {
			joins := id == corpus.Comma || term.Text == "and" || term.Text == "or"
			if joins && afterAdjective && !afterNoun { // "small, round and red"
				continue
			}
			break
		}
		if afterNoun && !afterAdjective && c.Root(term.Text) != term.Text { // "a tool used…"
			break
		}
		if c.isNoun(id) {
			end = i + 1
		}
	}
	return terms[:end], terms[end:]
}

func (c *compiler) opensNounPhrase(terms []corpus.ID) bool {
	word := c.Terms[terms[0]].Text
	isOneOf := word == "one" && len(terms) > 1 && c.Terms[terms[1]].Text == "of"
	return english.IsDeterminer(word) || word == "of" || isOneOf
}

func (c *compiler) isNoun(id corpus.ID) bool {
	base := c.Terms[c.Base(id)]
	parts := c.WordNet[base.Text]
	return base.Content && (parts == 0 || parts&source.Noun != 0)
}
