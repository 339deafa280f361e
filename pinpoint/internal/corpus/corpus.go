package corpus

import (
	"context"
	"slices"
	"strings"

	"puzzle-arena/internal/words/source"
)

// A Document is an article or a definition.
type Document struct {
	Subject ID // what it is about
	Text    Text
}

// A Corpus is all the running text of a library.
type Corpus struct {
	*Lexicon
	Articles []Document
	Senses   []Document // in the order of the library's senses
	Synsets  []Document // in the order of WordNet's synsets
	Examples []Document // WordNet's sample sentences

	trie    phraseTrie
	written map[string]ID // words as the text spells them
	scratch []ID
}

// Read tokenizes the library in one pass, and counts the terms.
func Read(ctx context.Context, library *source.Library) (*Corpus, error) {
	c := &Corpus{
		Lexicon: newLexicon(newGrammar(library)),
		trie:    phraseTrie{next: map[[2]ID]ID{}, phrase: []ID{None}},
		written: map[string]ID{},
	}
	c.addPhrases(library)
	for _, sense := range library.Senses {
		c.Senses = append(c.Senses, c.document(sense.Term, sense.Definition))
	}
	for _, synset := range library.WordNet.Synsets {
		c.Synsets = append(c.Synsets, c.document(synset.Lemmas[0].Text, synset.Definition))
		if synset.Examples != "" {
			sentences := strings.ReplaceAll(synset.Examples, ";", ".")
			c.Examples = append(c.Examples, c.document(synset.Lemmas[0].Text, sentences))
		}
	}
	err := library.Articles(ctx, func(title, text string) {
		c.Articles = append(c.Articles, c.document(title, text))
	})
	return c, err
}

func (c *Corpus) addPhrases(library *source.Library) {
	for _, synset := range library.WordNet.Synsets {
		for _, lemma := range synset.Lemmas {
			if synset.Part == source.Noun {
				c.addPhrase(lemma.Text)
			}
		}
	}
	for _, sense := range library.Senses {
		if sense.Part&(source.Noun|source.Name) != 0 {
			c.addPhrase(sense.Term)
		}
	}
	for _, title := range library.Titles {
		c.addPhrase(title.Text)
	}
	for _, item := range library.Lists {
		c.addPhrase(item.Member)
	}
}

func (c *Corpus) document(subject, text string) Document {
	document := Document{Subject: c.Concept(subject), Text: c.Tokenize(text)}
	c.Terms[document.Subject].Total++
	for _, id := range document.Text {
		c.Terms[id].Count++
		c.Terms[c.Base(id)].Total++
	}
	return document
}

// Documents returns every document.
func (c *Corpus) Documents() []Document {
	return slices.Concat(c.Articles, c.Senses, c.Synsets, c.Examples)
}
