package pinpoint

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzle-arena/internal/words/english"
)

const (
	readsAsProse = "it reads as prose; put each clue on a line of its own"

	// maxClueWords is the length beyond which an item is taken for a sentence, whatever its words.
	maxClueWords = 10
)

// machineText matches addresses, paths, file names, code and long numbers.
var machineText = regexp.MustCompile(strings.Join([]string{
	`://|\bwww\.|\.(?:com|org|net)/|\S@\S+\.`,           // addresses
	`^[~.]*/\w|\w/\w+/\w`,                               // paths
	`\w\.(?i:png|jpe?g|gif|webp|pdf|txt|json|csv|go)\b`, // file names
	`[{}<>\\|_=]|\w\(\)|\s--?[a-z]`,                     // code and commands
	`\d{7}`,                                             // long numbers
	`[\x00-\x08\x{FFFD}]`,                               // bytes that are no text
}, "|"))

// whyNotClues says what gives away text that is no list of clues, or nothing.
func whyNotClues(items []string) string {
	sentences, worded := 0, 0
	for _, item := range items {
		core, _ := english.CutAside(item)
		words := english.Words(core)
		switch {
		case !utf8.ValidString(item) || machineText.MatchString(core):
			return "it looks like an address, a number or code"
		case len(words) > maxClueWords:
			return readsAsProse
		case isSentence(core, words):
			sentences++
		}
		if strings.ContainsFunc(item, unicode.IsLetter) {
			worded++
		}
	}
	switch {
	case len(items) > 0 && worded == 0:
		return "it has no words"
	case sentences > 0 && 3*sentences >= len(items) && !allPhrases(items): // a third or more
		return readsAsProse
	}
	return ""
}

// isSentence is true of some real clues too ("The proof is in the"), so one
// such item does not condemn a list of four or five.
func isSentence(text string, words []string) bool {
	if len(words) > 2 && endsSentence(text) {
		return true
	}
	return len(words) >= 2 && slices.ContainsFunc(words, english.MarksClause)
}

func endsSentence(text string) bool {
	return strings.TrimRight(text, ".!?:") != text
}

// allPhrases reports whether each item that looks like a sentence is a title or an idiom.
func allPhrases(items []string) bool {
	return !slices.ContainsFunc(items, func(item string) bool {
		core, _ := english.CutAside(item)
		words := english.Words(core)
		return isSentence(core, words) && (len(items) == 1 || !isPhrase(words))
	})
}
