package compile

import (
	"strings"

	"puzzle-arena/internal/words/english"
	"puzzle-arena/internal/words/source"
	"puzzle-arena/internal/words/table"
	"puzzle-arena/pinpoint/internal/corpus"
)

const (
	longestIdiom = 6 // words
	// A long title counts as a phrase only if this many other Wikipedias have it.
	notableTitle = 6
	// A title in this many languages has the full strength.
	allLanguages = 74
)

func (c *compiler) linkPhrases() {
	for _, synset := range c.library.WordNet.Synsets {
		for _, lemma := range synset.Lemmas {
			c.linkHeadword(lemma.Text, table.WordNetPhrase, phraseStrength(lemma.Text, synset.Part))
		}
	}
	for _, sense := range c.library.Senses {
		c.linkHeadword(sense.Term, table.WiktionaryPhrase, phraseStrength(sense.Term, sense.Part))
	}
	for _, phrase := range c.library.Phrases {
		c.linkPhrase(english.Words(phrase), table.MobyPhrase, phraseStrength(phrase, source.Noun))
	}
	for _, title := range c.library.Titles {
		c.linkTitle(title)
	}
	for _, item := range c.library.Lists {
		c.linkHeadword(item.Member, table.ConceptPhrase, 1)
	}
	c.linkConceptPhrases()
}

// linkTitle takes half of a title's strength from its languages, and half from its being no name.
func (c *compiler) linkTitle(title source.Counted) {
	const half = 0.5
	core, _ := english.CutAside(title.Text)
	if strings.Contains(core, ",") { // "Paris, Texas"
		return
	}
	strength := half * logScale(title.Count, allLanguages)
	_, rest, _ := strings.Cut(core, " ")
	if rest == strings.ToLower(rest) {
		strength += half
	}
	words := english.TrimArticle(english.Words(core))
	term := strings.Join(words, " ")
	known := c.Terms[c.Base(c.Find(term))].Total >= rarestKnown
	if known || title.Count >= notableTitle || len(words) == 2 && strength >= half {
		c.linkHeadword(term, table.TitlePhrase, strength)
	}
}

// linkConceptPhrases links ConceptNet's concepts of two words, by how many facts mention them.
func (c *compiler) linkConceptPhrases() {
	const fullMentions = 30 // so many give strength 1
	mentions := map[string]int{}
	for _, fact := range c.library.Assertions {
		for _, concept := range []string{fact.Subject, fact.Object} {
			mentions[concept]++
			if strings.Count(concept, " ") == 1 {
				c.linkPhrase(english.Words(concept), table.ConceptPhrase, logScale(mentions[concept], fullMentions))
			}
		}
	}
}

// phraseStrength prefers common nouns to names and to other parts of speech.
func phraseStrength(written string, part source.Parts) float64 {
	if part == source.Noun && written == strings.ToLower(written) {
		return 1
	}
	return 0.5
}

func (c *compiler) linkHeadword(written string, relation table.Relation, strength float64) {
	words := english.Words(written)
	if len(words) > 1 && len(words) <= longestIdiom {
		c.headwords[c.Base(c.Add(strings.Join(words, " ")))] = true
		c.linkPhrase(words, relation, strength)
	}
}

// linkPhrase cuts a phrase at each space: "stay the" takes "course", and "stay" takes "the course".
func (c *compiler) linkPhrase(words []string, relation table.Relation, strength float64) {
	if len(words) > longestIdiom || c.isOffensive(c.Find(strings.Join(words, " "))) {
		return
	}
	for cut := 1; cut < len(words); cut++ {
		left, right := strings.Join(words[:cut], " "), strings.Join(words[cut:], " ")
		if c.isWord(c.Find(left)) || c.isWord(c.Find(right)) {
			c.relate(c.Add(left), relation, c.Add(right), strength)
		}
	}
}

// linkCompounds cuts every known word into two.
func (c *compiler) linkCompounds() {
	const rarestInCorpus = 20 // for a word that no dictionary has
	for _, spelling := range c.library.Spellings {
		c.Add(spelling)
	}
	spelt := english.NewSet(strings.Join(c.library.Spellings, " "))
	for id, term := range c.Terms {
		base := c.Terms[term.Base].Text
		defined := c.WordNet[base]|c.Wiktionary[base] != 0
		known := defined || spelt[term.Text] || term.Count >= rarestInCorpus
		if term.Words != 1 || !known || c.isOffensive(corpus.ID(id)) {
			continue
		}
		uses := int(term.Count) + c.library.Spoken[term.Text]/corpus.SpokenPerWritten
		for cut := 1; cut < len(term.Text); cut++ {
			c.linkHalves(term, cut, uses)
		}
	}
}

func (c *compiler) linkHalves(whole corpus.Term, cut, uses int) {
	const (
		shortestHalf = 3    // letters; shorter words turn up inside others by chance
		commonWord   = 30   // uses, from which a word is cut even where one half is no word
		fullUses     = 1000 // so many give strength 1
	)
	left, right := whole.Text[:cut], whole.Text[cut:]
	if isInflection[right] {
		return
	}
	strength := logScale(uses, fullUses)
	link := func(clueText, guessText string, direction func(table.Relation) table.Channel) {
		guess := c.Find(guessText)
		if len(guessText) < shortestHalf || !c.isWord(guess) || c.WordNet[c.Terms[c.Base(guess)].Text] == 0 {
			return
		}
		clue := c.Terms[c.Base(c.Find(clueText))]
		isWord := len(clueText) >= shortestHalf && c.WordNet[clue.Text] != 0 && clue.Total >= rarestFamiliar
		switch {
		case isWord || english.IsFunctionWord(clueText):
			c.link(c.Add(clueText), direction(table.Compound), guess, strength)
		case uses >= commonWord || c.WordNet[whole.Text] != 0 && uses > 1:
			c.link(c.Add(clueText), direction(table.Fragment), guess, strength)
		}
	}
	link(left, right, table.Relation.Forward)
	link(right, left, table.Relation.Backward)
}

var isInflection = english.NewSet("s es ed d ing ings er ers r rs est ly")
