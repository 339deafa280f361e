package compile

import (
	"strings"

	"puzzle-arena/pinpoint/internal/corpus"
	"puzzle-arena/pinpoint/internal/english"
	"puzzle-arena/pinpoint/internal/source"
	"puzzle-arena/pinpoint/internal/table"
)

const (
	longestIdiom = 6
	// A long title counts as a phrase only if this many other Wikipedias have it.
	notableTitle = 6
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
		core, _ := english.CutAside(title.Text)
		_, rest, _ := strings.Cut(core, " ")
		words := english.TrimArticle(english.Words(core))
		strength := 0.5 * logScale(title.Count, allLanguages)
		if rest == strings.ToLower(rest) { // a common noun, not a name
			strength += 0.5
		}
		known := c.Terms[c.Base(c.Find(strings.Join(words, " ")))].Total >= 3
		if !strings.Contains(core, ",") && (known || title.Count >= notableTitle || len(words) == 2 && strength >= 0.5) {
			c.linkHeadword(strings.Join(words, " "), table.TitlePhrase, strength)
		}
	}
	for _, item := range c.library.Lists {
		c.linkHeadword(item.Member, table.ConceptPhrase, 1)
	}
	mentions := map[string]int{}
	for _, fact := range c.library.Assertions {
		for _, concept := range []string{fact.Subject, fact.Object} {
			if mentions[concept]++; strings.Count(concept, " ") == 1 {
				c.linkPhrase(english.Words(concept), table.ConceptPhrase, logScale(mentions[concept], 30))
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
	if words := english.Words(written); len(words) > 1 && len(words) <= longestIdiom {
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
	const rarestInCorpus = 20
	for _, spelling := range c.library.Spellings {
		c.Add(spelling)
	}
	spelt := english.NewSet(strings.Join(c.library.Spellings, " "))
	for id, term := range c.Terms {
		defined := c.WordNet[c.Terms[term.Base].Text]|c.Wiktionary[c.Terms[term.Base].Text] != 0
		if term.Words != 1 || !defined && !spelt[term.Text] && term.Count < rarestInCorpus || c.isOffensive(corpus.ID(id)) {
			continue
		}
		uses := int(term.Count) + c.library.Spoken[term.Text]/8
		for cut := 1; cut < len(term.Text); cut++ {
			c.linkHalves(term, cut, uses)
		}
	}
}

func (c *compiler) linkHalves(whole corpus.Term, cut, uses int) {
	const shortestGuess, commonWord = 3, 30
	left, right := whole.Text[:cut], whole.Text[cut:]
	if isInflection[right] {
		return
	}
	strength := logScale(uses, 1000)
	for _, half := range []struct {
		clue, guess string
		direction   func(table.Relation) table.Channel
	}{{left, right, table.Relation.Forward}, {right, left, table.Relation.Backward}} {
		guess := c.Find(half.guess)
		if len(half.guess) < shortestGuess || !c.isWord(guess) || c.WordNet[c.Terms[c.Base(guess)].Text] == 0 {
			continue
		}
		clue := c.Terms[c.Base(c.Find(half.clue))]
		switch {
		case english.IsFunctionWord(half.clue), len(half.clue) >= shortestGuess && c.WordNet[clue.Text] != 0 && clue.Total >= 5:
			c.link(c.Add(half.clue), half.direction(table.Compound), guess, strength)
		case uses >= commonWord || c.WordNet[whole.Text] != 0 && uses > 1:
			c.link(c.Add(half.clue), half.direction(table.Fragment), guess, strength)
		}
	}
}

var isInflection = english.NewSet("s es ed d ing ings er ers r rs est ly")
