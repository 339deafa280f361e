// Package english spells words the one way that the tables and the guesser
// agree on, and knows as much grammar as they need.
package english

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Words splits text into words in lower case, without accents or apostrophes.
// A hyphen is a space.
func Words(text string) []string {
	text = strings.Map(dropSymbol, text)
	text = norm.NFKD.String(text)
	text = strings.Map(plain, text)
	return strings.Fields(text)
}

// Term is the spelling under which the tables file a word or a phrase.
func Term(text string) string { return strings.Join(Words(text), " ") }

// dropSymbol runs before decomposition, which would turn ™ into letters.
func dropSymbol(r rune) rune {
	if unicode.Is(unicode.So, r) {
		return ' '
	}
	return r
}

func plain(r rune) rune {
	switch {
	case unicode.IsLetter(r) || unicode.IsDigit(r):
		return unicode.ToLower(r)
	case r == '\'' || r == '’' || unicode.In(r, unicode.Mn, unicode.Cf):
		return -1
	}
	return ' '
}

// A Set holds words.
type Set map[string]bool

// NewSet returns the set of the words in a list with spaces between them.
func NewSet(list string) Set {
	set := Set{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

var (
	determiners = NewSet(`a an the this that these those some any each every either neither such no another other
		my your his her its our their ones someones`)
	prepositions = NewSet(`of in on at to for with by from as into onto upon about between among through during
		without within against than per via`)
	clauseWords = NewSet(`i you he she it we they me him us them who whom whose which what when where why how
		is am are was were be been being has have had do does did would could should shall
		im ive youre youve hes shes theyre thats dont doesnt didnt cant wont isnt please thanks`)
	connectives = NewSet(`and or but nor if so not also because while although though however then there very
		etc eg ie usually often especially typically something someone`)
)

// IsDeterminer reports whether the word is an article or stands in place of one.
func IsDeterminer(word string) bool { return determiners[word] }

// IsPreposition reports whether the word ends the core of a noun phrase.
func IsPreposition(word string) bool { return prepositions[word] }

// MarksClause reports whether the word belongs to a sentence rather than to a name.
func MarksClause(word string) bool { return clauseWords[word] }

// IsFunctionWord reports whether the word carries grammar rather than meaning.
func IsFunctionWord(word string) bool {
	return determiners[word] || prepositions[word] || clauseWords[word] || connectives[word]
}

// ContentWords returns the words that carry meaning.
func ContentWords(words []string) []string {
	var content []string
	for _, word := range words {
		if !IsFunctionWord(word) {
			content = append(content, word)
		}
	}
	return content
}

// CutAside splits a clue into its core and what it has in brackets.
func CutAside(clue string) (core, aside string) {
	var inside, outside strings.Builder
	depth := 0
	for _, r := range clue {
		switch {
		case r == '(' || r == '[':
			depth++
		case r == ')' || r == ']':
			depth = max(depth-1, 0)
			inside.WriteByte(' ')
		case depth > 0:
			inside.WriteRune(r)
		default:
			outside.WriteRune(r)
		}
	}
	return strings.TrimSpace(outside.String()), strings.TrimSpace(inside.String())
}

// TrimArticle drops a leading "a", "an" or "the".
func TrimArticle(words []string) []string {
	if len(words) > 1 && (words[0] == "a" || words[0] == "an" || words[0] == "the") {
		return words[1:]
	}
	return words
}

// TrimDeterminer drops a leading article, "your", "one's" and the like.
func TrimDeterminer(words []string) []string {
	if len(words) > 1 && IsDeterminer(words[0]) {
		return words[1:]
	}
	return words
}
