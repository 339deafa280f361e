package render

import (
	"strconv"
	"strings"

	"puzzle-arena/internal/lexicon"
	"puzzle-arena/internal/say"
	"puzzle-arena/resources/dictionary"
)

// Emoji stands in a line's text for any emoji.
const Emoji = '\uFFFC'

// shortWords are the commonest of all, most of which the dictionary leaves out for their length.
var shortWords = strings.Fields(`a a a an the the of of to to in in or or is it as at on be by if up so no do we he my
	for and you with that what may from one I I'm I'll it's don't you're can't e.g. i.e. vs. Mr. St. U.S. TV II III
	A A An It It's In In If Is Its Like The What One`)

// accents lists the accented forms of each letter.
var accents = map[rune]string{
	'e': "ééééèêë", 'a': "áàâäã", 'i': "íï", 'o': "óöô", 'u': "úü", 'n': "ñ", 'c': "ç", 'E': "É",
}

// A vocabulary makes up lines of words, names, numbers and signs that mean nothing.
type vocabulary struct{ common, usual, all []string }

func newVocabulary() (vocabulary, error) {
	graph, err := lexicon.Open(dictionary.Words)
	if err != nil {
		return vocabulary{}, err
	}
	var v vocabulary
	for word, entry := range graph.Words(lexicon.Capitalised) {
		if len(word) > 11 || entry.Rank() == lexicon.Level70 || entry.Rank() == lexicon.Level80 {
			continue
		}
		word = strings.ToLower(word)
		v.all = append(v.all, word)
		if entry.Within(lexicon.Level35) {
			v.usual = append(v.usual, word)
		}
		if entry.Within(lexicon.Level20) && len(word) <= 7 {
			v.common = append(v.common, word)
		}
	}
	return v, nil
}

// line returns at least so many characters.
func (v vocabulary) line(d sampler, length int) []rune {
	token := v.token
	switch {
	case d.chance(0.04):
		token = func(d sampler) string { return string(rune(d.count('A', 'Z'))) }
	case d.chance(0.04):
		token = func(d sampler) string { return strings.ToUpper(v.word(d)) }
	}

	var line []rune
	for len(line) < length {
		text := token(d)
		if len(line) == 0 && d.chance(0.5) {
			text = say.Capital(text)
		}
		line = append(line, []rune(text+" ")...)
	}
	return line
}

func (v vocabulary) word(d sampler) string {
	switch draw := d.unit(); {
	case draw < 0.27:
		return oneOf(d, shortWords...)
	case draw < 0.62:
		return oneOf(d, v.common...)
	case draw < 0.77:
		return oneOf(d, v.usual...)
	case draw < 0.88:
		return oneOf(d, v.all...)
	case draw < 0.94:
		return number(d)
	}
	return jumble(d)
}

// token returns a word with its capital, accent and punctuation, or a sign that stands alone.
func (v vocabulary) token(d sampler) string {
	var word string
	switch draw := d.unit(); {
	case draw < 0.025:
		word = strings.Repeat("_", d.count(2, 6))
	case draw < 0.045:
		word = strings.Repeat(string(Emoji), oneOf(d, 1, 1, 1, 2))
	case draw < 0.075:
		return oneOf(d, "+", "+", "=", "=", "&", "-", "–", "—", "/", "×", "€", "£", "$", "#", "%", "*", "@")
	case draw < 0.26:
		word = say.Capital(v.word(d))
	case draw < 0.28:
		word = strings.ToUpper(v.word(d))
	default:
		word = v.word(d)
	}
	if d.chance(0.06) {
		word = accented(d, word)
	}
	if d.chance(0.06) {
		word += oneOf(d, "-", "-", "-", "/", "—") + v.word(d)
	}
	return punctuated(d, word)
}

func punctuated(d sampler, word string) string {
	if d.chance(0.035) {
		word += oneOf(d, "'s", "’s", "'t", "’", "'d")
	}
	if d.chance(0.15) {
		word += oneOf(d, ",", ",", ",", ",", ".", ".", ".", ":", ":", ";", "!", "?", "…", "...")
	}
	if !d.chance(0.16) {
		return word
	}
	pair := []rune(oneOf(d, "()", "()", "()", "()", "()", `""`, `""`, `""`, "“”", "“”", "‘’", "[]", "{}"))
	switch d.count(0, 2) {
	case 0:
		return string(pair[0]) + word
	case 1:
		return word + string(pair[1])
	}
	return string(pair[0]) + word + string(pair[1])
}

func accented(d sampler, word string) string {
	return strings.Map(func(char rune) rune {
		if accents[char] == "" || d.chance(0.6) {
			return char
		}
		return oneOf(d, []rune(accents[char])...)
	}, word)
}

func number(d sampler) string {
	digits := strconv.Itoa(int(d.scale(1, 10000)))
	if d.chance(0.15) {
		digits = oneOf(d, "0", "10", "100", "1,000", "0.5", "007", "1", "11")
	}
	if d.chance(0.2) {
		return oneOf(d, "$", "€", "£", "#", "-", "-") + digits
	}
	if d.chance(0.25) {
		return digits + oneOf(d, "%", "°", "s", "th", "st", ".5", ":30", "D", "×2")
	}
	return digits
}

// jumble returns letters at random, so that rare ones are seen and no spelling is taken for granted.
func jumble(d sampler) string {
	letters := make([]rune, d.count(1, 6))
	for i := range letters {
		letters[i] = rune(d.count('a', 'z'))
	}
	if d.chance(0.6) {
		return say.Capital(string(letters))
	}
	return string(letters)
}
