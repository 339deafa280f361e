package text

import (
	"math"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"puzzle-arena/internal/lexicon"
	"puzzle-arena/internal/say"
	"puzzle-arena/internal/words/english"
	"puzzle-arena/resources/dictionary"
)

// The costs of a word, in nats. They settle what the network leaves open, and are too small to overrule it:
// a clue may be any text.
const (
	unknownCost   = 4.5
	numberCost    = 1.5
	wordCost      = 0.5 // of any, lest one be cut into several that are known
	initialCost   = 2   // of a capital alone
	capitalsCost  = 1.25
	mixedCaseCost = 2.5
	accentCost    = 1
	smallOpening  = 1.5 // of a text that starts without a capital
	longDashCost  = 4   // which some fonts' hyphen is nearly
	strayMarkCost = 2   // of a sign within a word
)

var rankCosts = map[lexicon.Rank]float64{
	lexicon.Level10: 0, lexicon.Level20: 0.5, lexicon.Level35: 1, lexicon.Level40: 1.5, lexicon.Level50: 2,
	lexicon.Level60: 2.5, lexicon.Level70: 3, lexicon.Level80: 3.5, lexicon.Capitalised: 2.5,
	lexicon.Unlisted: unknownCost,
}

// shortWords are those that the dictionary leaves out for their length.
var shortWords = english.NewSet("a i am an as at be by do go he hi if in is it me my no of oh on or ox so to up us we " +
	"tv mr ms dr st vs ii iv")

var words = sync.OnceValue(func() lexicon.Graph {
	graph, err := lexicon.Open(dictionary.Words)
	if err != nil {
		panic(err) // it is compiled in
	}
	return graph
})

var (
	numeral     = regexp.MustCompile(`^\d+([.,:]\d+)*(s|st|nd|rd|th|D)?$`)
	contraction = regexp.MustCompile(`(n't|'s|'ll|'re|'ve|'d|'m)$`)
	dotted      = regexp.MustCompile(`^([A-Za-z]\.)+[A-Za-z]$`)
)

// lastWordPrior says how plausible the last word of a text is, up to 1.
func lastWordPrior(text string, opensText bool) float64 {
	start := strings.LastIndexByte(text, ' ') + 1
	cost := longDashCost * float64(strings.Count(text[start:], "—"))
	joins := func(r rune) bool { return strings.ContainsRune("-—/_", r) }
	for i, part := range strings.FieldsFunc(text[start:], joins) {
		part = strings.TrimFunc(part, isPunctuation)
		cost += wordCost + costOf(part)
		if opensText && start == 0 && i == 0 && part != say.Capital(part) {
			cost += smallOpening
		}
	}
	return math.Exp(-cost)
}

func isPunctuation(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// costOf takes a word without the punctuation around it.
func costOf(word string) float64 {
	switch {
	case word == "":
		return numberCost
	case numeral.MatchString(word), dotted.MatchString(word):
		return numberCost
	case word == "can't", word == "won't":
		return 0
	}
	word = contraction.ReplaceAllString(word, "")
	plain := english.Term(word)
	lower := strings.ToLower(word)
	isCapitals := word == strings.ToUpper(word)

	cost := spellingCost(plain)
	switch {
	case isCapitals && len(word) == 1:
		cost = min(cost, initialCost)
	case isCapitals:
		cost = min(cost+capitalsCost, initialCost+capitalsCost*float64(len(word)-1)/2)
	case word != lower && word != say.Capital(lower):
		cost += mixedCaseCost
	}
	switch {
	case strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }):
		cost += strayMarkCost
	case plain != lower || word == "i":
		cost += accentCost
	}
	return cost
}

func spellingCost(plain string) float64 {
	if shortWords[plain] {
		return 0
	}
	if plain == "" || strings.ContainsFunc(plain, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return unknownCost
	}
	rank := words().Entry(words().Find(strings.ToUpper(plain))).Rank()
	if rank == 0 {
		return unknownCost
	}
	return rankCosts[rank]
}
