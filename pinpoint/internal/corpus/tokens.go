package corpus

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzle-arena/internal/words/english"
)

// longestPhrase is the most words that are looked for as one term.
const longestPhrase = 5

// Text is a run of terms. A known phrase stands before the words that it is
// made of, so a reader may take the phrases, the words, or both.
type Text []ID

// A phraseTrie finds the phrases of the dictionaries in running text.
type phraseTrie struct {
	next   map[[2]ID]ID // a node and the base of a word, to a node
	phrase []ID         // by node; None where no phrase ends
}

func (c *Corpus) addPhrase(text string) {
	id := c.Concept(text)
	words := strings.Fields(c.Terms[id].Text)
	if len(words) < 2 || len(words) > longestPhrase {
		return
	}
	if english.IsFunctionWord(words[0]) || english.IsFunctionWord(words[len(words)-1]) {
		return
	}
	var node ID
	for _, word := range words {
		edge := [2]ID{node, c.Base(c.Add(word))}
		if c.trie.next[edge] == None {
			c.trie.next[edge] = ID(len(c.trie.phrase))
			c.trie.phrase = append(c.trie.phrase, None)
		}
		node = c.trie.next[edge]
	}
	if c.trie.phrase[node] == None {
		c.trie.phrase[node] = id
	}
}

// Tokenize numbers the words of a text and marks its phrases, the longest first.
func (c *Corpus) Tokenize(text string) Text {
	words := c.words(text)
	tokens := make(Text, 0, len(words)+len(words)/8)
	for len(words) > 0 {
		phrase, length := c.phraseAt(words)
		if phrase != None {
			tokens = append(tokens, phrase)
		}
		tokens = append(tokens, words[:length]...)
		words = words[length:]
	}
	return tokens
}

func (c *Corpus) phraseAt(words []ID) (phrase ID, length int) {
	length = 1
	if !c.Terms[words[0]].Content {
		return None, length
	}
	var node ID
	for i, word := range words {
		node = c.trie.next[[2]ID{node, c.Base(word)}]
		if node == None {
			break
		}
		if c.trie.phrase[node] != None {
			phrase = c.trie.phrase[node]
			length = i + 1
		}
	}
	return phrase, length
}

// words agrees with [english.Words], but keeps punctuation, counts capitals and allocates little.
func (c *Corpus) words(text string) []ID {
	words := c.scratch[:0]
	for len(text) > 0 {
		end := strings.IndexFunc(text, endsWord)
		if end < 0 {
			end = len(text)
		}
		if end > 0 {
			words = c.appendWord(words, text[:end])
			text = text[end:]
			continue
		}
		r, size := utf8.DecodeRuneInString(text)
		text = text[size:]
		switch r {
		case '.', '!', '?', '\t':
			if c.endsSentence(words, r) {
				words = append(words, Stop)
			}
		case ',', ';', ':', '(', ')', '—':
			words = append(words, Comma)
		}
	}
	c.scratch = words
	return words
}

// endsSentence reports whether a mark after these words is a full stop. The dot of an initial or a decimal is none.
func (c *Corpus) endsSentence(words []ID, mark rune) bool {
	if !inSentence(words) {
		return false
	}
	last := c.Terms[words[len(words)-1]].Text
	return mark != '.' || len(last) > 1
}

func inSentence(words []ID) bool { return len(words) > 0 && words[len(words)-1] != Stop }

func endsWord(r rune) bool {
	if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '\'' || r == '’' {
		return false
	}
	return r < utf8.RuneSelf || !unicode.IsMark(r)
}

func (c *Corpus) appendWord(words []ID, written string) []ID {
	id, seen := c.written[written]
	if !seen {
		id = c.Add(strings.Join(english.Words(written), ""))
		c.written[strings.Clone(written)] = id
	}
	if id == None {
		return words
	}
	first, _ := utf8.DecodeRuneInString(written)
	if unicode.IsUpper(first) && inSentence(words) {
		c.Terms[c.Base(id)].Capitals++
	}
	return append(words, id)
}

// Chunks appends the text's terms to buffer, each phrase in place of its words.
func (c *Corpus) Chunks(buffer []ID, text Text) []ID {
	for i := 0; i < len(text); i++ {
		buffer = append(buffer, text[i])
		if words := c.Terms[text[i]].Words; words > 1 {
			i += int(words)
		}
	}
	return buffer
}
