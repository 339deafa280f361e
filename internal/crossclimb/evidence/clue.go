package evidence

import (
	"regexp"
	"slices"
	"strings"

	"puzzle-arena/internal/crossclimb/lexicon"
	"puzzle-arena/internal/words/english"
	"puzzle-arena/internal/words/table"
)

const (
	blank = "0blank0" // stands for ___ among a clue's words

	asideWeight = 0.6 // of what a clue has in brackets or after "as"
	nameWeight  = 9   // of a word that no definition uses
	mostKeys    = 16  // bounds the work on a very long clue
)

var (
	blanks     = regexp.MustCompile(`_+`)
	possessive = regexp.MustCompile(`['’]s\b`)
	quotation  = regexp.MustCompile(`["“]([^"“”_]+)["”]`)
	asideStart = regexp.MustCompile(`, (as|like|such as|say|perhaps|maybe|for example|e\.g\.)\b`)

	// fillers are the setter's own words, which say nothing of the answer.
	fillers = english.NewSet(`like say maybe perhaps may might can will type kind sort one example e g youd youll
		sometimes somewhat certain common commonly thing things get opposite word words term`)
	negations = english.NewSet(`opposite not no isnt didnt doesnt antonym unlike without`)
	joiners   = english.NewSet(`prefix suffix before after precede precedes follow follows preceding following with`)
)

// A key is a word of a clue that carries meaning, or two that a dictionary has together.
type key struct {
	text    string
	stem    int32 // nowhere for a phrase or an unknown word
	weight  float32
	head    bool // it names the class of the answer
	links   []table.Link
	vector  []float32
	cosines []float32 // by place; nil without a vector
}

// A clue is a text taken apart.
type clue struct {
	words   []string // all of them, with blanks
	keys    []key
	phrases []key
	weight  float32  // of all the keys
	quoted  []string // single words that it quotes: Word before "drum"

	first, head lexicon.Term
	negated     bool
}

func (l *Library) parse(text string) (*clue, error) {
	marked := blanks.ReplaceAllString(text, " "+blank+" ")
	c := &clue{words: english.Words(marked)}
	c.negated = slices.ContainsFunc(c.words, func(word string) bool { return negations[word] })
	if slices.ContainsFunc(c.words, func(word string) bool { return joiners[word] }) {
		for _, match := range quotation.FindAllStringSubmatch(text, -1) {
			c.quoted = append(c.quoted, english.Term(match[1]))
		}
	}

	core, aside := english.CutAside(possessive.ReplaceAllString(marked, ""))
	if at := asideStart.FindStringIndex(core); at != nil {
		aside += " " + core[at[0]:]
		core = core[:at[0]]
	}
	coreWords := english.Words(core)
	head := headOf(core)
	c.head = l.term(head)
	if len(coreWords) > 0 {
		c.first = l.term(coreWords[0])
	}
	asideShare := float32(asideWeight)
	if slices.Contains(coreWords, blank) { // the brackets then hold the definition
		asideShare = 1
	}
	if err := l.addKeys(c, coreWords, 1, head); err != nil {
		return nil, err
	}
	return c, l.addKeys(c, english.Words(aside), asideShare, "")
}

// headOf returns the last word of a clue's first noun phrase: "pigs" in "Wild pigs of Europe".
func headOf(core string) (head string) {
	opening, _, _ := strings.Cut(core, ",")
	for _, word := range english.Words(opening) {
		ends := english.IsFunctionWord(word) || fillers[word] || word == "used" || word == "made"
		switch {
		case !ends:
			head = word
		case head != "":
			return head
		}
	}
	return head
}

func (l *Library) term(text string) lexicon.Term {
	if number, ok := l.terms.Find(text); ok {
		return l.terms.Terms[number]
	}
	return lexicon.Term{Stem: nowhere, Weight: nameWeight}
}

func isKeyword(word string) bool {
	return word != blank && !english.IsFunctionWord(word) && !fillers[word]
}

func (l *Library) addKeys(c *clue, words []string, share float32, head string) error {
	for i, word := range words {
		repeated := slices.ContainsFunc(c.keys, func(k key) bool { return k.text == word })
		if !isKeyword(word) || repeated || len(c.keys) == mostKeys {
			continue
		}
		term := l.term(word)
		k := key{text: word, stem: term.Stem, weight: share * term.Weight, head: word == head}
		spellings := []string{word}
		if term.Stem != nowhere {
			spellings = slices.Compact([]string{l.terms.Terms[term.Stem].Text, word})
		}
		if err := l.lookUp(&k, spellings...); err != nil {
			return err
		}
		k.cosines = l.cosines(k.vector)
		c.keys = append(c.keys, k)
		c.weight += k.weight

		if i > 0 && isKeyword(words[i-1]) {
			phrase := key{text: words[i-1] + " " + word, stem: nowhere, weight: k.weight}
			if err := l.lookUp(&phrase, append(english.Singulars(phrase.text), phrase.text)...); err != nil {
				return err
			}
			c.phrases = append(c.phrases, phrase)
		}
	}
	return nil
}

// lookUp gives a key the links of all its spellings, and the vector of the last that has one.
func (l *Library) lookUp(k *key, spellings ...string) error {
	for _, spelling := range spellings {
		entry, err := l.links.Find(spelling)
		if err != nil {
			return err
		}
		if entry == nil {
			continue
		}
		k.links = append(k.links, entry.Links...)
		if len(entry.Vector.Components) > 0 {
			k.vector = entry.Vector.AddTo(nil, 1)
		}
	}
	return nil
}

func (l *Library) cosines(vector []float32) []float32 {
	if vector == nil {
		return nil
	}
	cosines := make([]float32, len(l.links.Words))
	for place := range l.links.Words {
		cosines[place] = l.links.Words[place].In.Dot(vector)
	}
	return cosines
}

// meaning is the mean of the keys' vectors, or nil if they have none.
func (c *clue) meaning() []float32 {
	var sum []float32
	for _, k := range slices.Concat(c.keys, c.phrases) {
		if sum == nil && k.vector != nil {
			sum = make([]float32, len(k.vector))
		}
		for i, value := range k.vector {
			sum[i] += k.weight * value
		}
	}
	return table.Normalize(sum)
}

// share is a weight as a part of the whole clue's.
func (c *clue) share(weight float32) float32 { return weight / max(c.weight, 1) }
