package compile

import (
	"cmp"
	"slices"
	"strings"

	"puzzle-arena/internal/say"
	"puzzle-arena/internal/words/english"
	"puzzle-arena/internal/words/source"
	"puzzle-arena/internal/words/table"
	"puzzle-arena/pinpoint/internal/corpus"
)

// How often the corpus must have a term for it to be guessed.
const (
	rarestNoun    = 50
	rarestOther   = 120 // verbs, adjectives, phrases, and names that have an article
	rarestObscure = 350 // other names, and inflected forms
	// Everyday words are rarer in an encyclopedia than in life.
	rarestSpoken = 10
	spokenOften  = 800
)

func (c *compiler) chooseWords() {
	for _, article := range c.Articles {
		c.subjects[article.Subject] = true
	}
	for i, term := range c.Terms {
		id := corpus.ID(i)
		if term.Base == id && term.Content && c.mayBeGuessed(term) && !c.mustNotBeGuessed(id) {
			c.words = append(c.words, id)
		}
	}
	slices.SortStableFunc(c.words, func(a, b corpus.ID) int { return cmp.Compare(c.Terms[b].Total, c.Terms[a].Total) })
	c.words = c.words[:min(len(c.words), table.MaxWords)]
	c.places = make([]int32, len(c.Terms))
	for place, id := range c.words {
		c.places[id] = int32(place) + 1
	}
}

func (c *compiler) mayBeGuessed(term corpus.Term) bool {
	isForeign := func(r rune) bool { return r != ' ' && (r < 'a' || r > 'z') }
	if term.Total < rarestSpoken || strings.ContainsFunc(term.Text, isForeign) {
		return false
	}
	parts := c.WordNet[term.Text] | c.Wiktionary[term.Text]
	spoken := c.library.Spoken[term.Text] >= spokenOften
	switch {
	case term.Words > 1:
		return term.Total >= rarestOther && (parts != 0 || c.subjects[term.Base])
	case parts == source.Adverb && strings.HasSuffix(term.Text, "ly"):
		return false
	case c.WordNet[term.Text] == 0 && !c.subjects[term.Base]:
		return term.Total >= rarestObscure
	case term.MostlyCapitalized():
		isAlsoNoun := c.Wiktionary[term.Text]&source.Noun != 0 && c.WordNet[term.Text] != 0
		isNotable := c.subjects[term.Base] && term.Total >= rarestOther
		return term.Total >= rarestObscure || isNotable || isAlsoNoun && spoken
	case c.WordNet[term.Text]&source.Noun == 0 && !c.subjects[term.Base]:
		return term.Total >= rarestOther || spoken
	}
	return term.Total >= rarestNoun || spoken
}

// concreteFields are WordNet's files of animals, artifacts, the body, food, objects, plants and substances.
var concreteFields = []int{5, 6, 8, 13, 17, 20, 27}

// describeWords fills in all that the ranker may know of the words to guess.
func (p *packer) describeWords() []table.Word {
	words := make([]table.Word, len(p.words))
	for place, id := range p.words {
		term := p.Terms[id]
		word := table.Word{Term: term.Text, Name: term.Text, Plural: p.Terms[p.plurals[id]].Text, Root: int32(place)}
		if root, ok := p.place(p.Find(p.Root(term.Text))); ok {
			word.Root = root
		}
		word.Traits = table.Traits{
			Written:    term.Total,
			Spoken:     int32(p.library.Spoken[term.Text] + p.library.Spoken[word.Plural]),
			Capitals:   float32(term.Capitals) / float32(term.Total),
			HasArticle: p.subjects[id],
			Plurals:    float32(p.Terms[p.plurals[id]].Count) / float32(term.Total),
		}
		word.In, word.Out = p.vectorsOf(term.Text)
		words[place] = word
	}
	for _, synset := range p.library.WordNet.Synsets {
		for _, lemma := range synset.Lemmas {
			id := p.Find(english.Term(lemma.Text))
			place, ok := p.place(id)
			if ok && id == p.Base(id) {
				countSense(&words[place].Traits, synset, lemma)
				p.rootAtName(&words[place], synset)
			}
		}
	}
	p.nameWords(words)
	p.measureReach(words)
	return words
}

func countSense(traits *table.Traits, synset *source.Synset, lemma source.Lemma) {
	switch synset.Part {
	case source.Noun:
		traits.NounSenses++
		if lemma.Rank == 0 && slices.Contains(concreteFields, synset.Field) {
			traits.Concrete = true
		}
	case source.Verb:
		traits.VerbSenses++
	case source.Adjective:
		traits.AdjectiveSenses++
	default:
		traits.Adverb = true
	}
}

// rootAtName makes "Italian" a form of "Italy".
// But "musical" is too far from "music", and "Chinese" is no form of "Taiwan".
func (p *packer) rootAtName(word *table.Word, synset *source.Synset) {
	const (
		nearlyAlways = 0.8 // of its uses have a capital
		pertainym    = `\` // WordNet's pointer from an adjective to its noun
	)
	if synset.Part != source.Adjective || word.Traits.Capitals < nearlyAlways {
		return
	}
	for _, pointer := range synset.Pointers {
		if pointer.Symbol != pertainym {
			continue
		}
		root := p.Concept(pointer.To.Lemmas[0].Text)
		place, ok := p.place(root)
		akin := p.Terms[root].Words == 1 && len(word.Term) > 2 && strings.HasPrefix(p.Terms[root].Text, word.Term[:2])
		if ok && akin && p.Terms[p.words[word.Root]].Text == word.Term {
			word.Root = place
		}
	}
}

// nameWords gives names their capitals, as a title writes them. Accents stay off: a guess is for typing.
func (p *packer) nameWords(words []table.Word) {
	const mostlyCapitals = 0.65 // of its uses
	titles := slices.Clone(p.library.Titles)
	slices.SortStableFunc(titles, func(a, b source.Counted) int { return b.Count - a.Count })
	named := make([]bool, len(words))
	for _, title := range titles {
		id := p.Find(english.Term(title.Text))
		place, ok := p.place(id)
		if !ok || named[place] || !strings.EqualFold(title.Text, p.Terms[id].Text) {
			continue
		}
		// The title's number must be the usual one: "Star Wars", but not "Windows".
		if 2*p.Terms[id].Count < words[place].Traits.Written {
			continue
		}
		named[place] = true
		_, rest, _ := strings.Cut(title.Text, " ")
		if words[place].Traits.Capitals > mostlyCapitals || rest != strings.ToLower(rest) {
			words[place].Name = title.Text
		}
	}
	for i := range words {
		if word := &words[i]; word.Traits.Capitals > mostlyCapitals {
			word.Name = say.Capital(word.Name)
		}
	}
}

func (p *packer) measureReach(words []table.Word) {
	const widest = 20000 // so many links give the full reach
	counts := make([][table.Channels]int, len(words))
	for _, link := range p.links {
		counts[link.Word][link.Channel]++
	}
	for place := range words {
		words[place].Reach = make([]byte, table.Channels)
		for channel, count := range counts[place] {
			words[place].Reach[channel] = byte(table.NewStrength(logScale(count, widest)))
		}
	}
}
