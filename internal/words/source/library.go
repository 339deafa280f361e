package source

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"puzzle-arena/internal/words/english"
)

var articleFiles = []string{"simplewiki-1.txt.gz", "simplewiki-2.txt.gz", "enwiki-1.txt.gz", "enwiki-2.txt.gz"}

// A Sense is one definition in Wiktionary.
type Sense struct {
	Term       string
	Part       Parts
	Rank       int    // its place among the term's senses in that part of speech
	Labels     string // what stood in brackets before it: "golf, informal"
	Definition string // may be empty
}

// A Counted is a text with a number.
type Counted struct {
	Text  string
	Count int
}

// An Assertion is a fact of ConceptNet.
type Assertion struct {
	Subject, Relation, Object string
	Votes                     int
}

// A Membership puts a term on a named list.
type Membership struct {
	List, Member string
}

// A Library holds every source but the articles, which it streams.
type Library struct {
	WordNet    *WordNet
	Senses     []Sense
	Pairs      []Counted // two neighbouring words, and how often Wikipedia has them
	Titles     []Counted // of Wikipedia, with the number of other languages that have the article
	Phrases    []string  // Moby
	Assertions []Assertion
	Lists      []Membership
	Spellings  []string       // ENABLE
	Written    map[string]int // how often Wikipedia has each word
	Spoken     map[string]int // how often subtitles have it

	folder *Folder
}

// Read loads the word files of one folder and WordNet from another.
func Read(ctx context.Context, words, wordNet string) (*Library, error) {
	l := &Library{folder: NewFolder(words), Written: map[string]int{}, Spoken: map[string]int{}}
	l.folder.Require(articleFiles...)
	l.folder.Rows(ctx, "wiktionary.tsv.gz", 3, l.addSense)
	l.counts(ctx, "wikipedia-pairs.tsv.gz", "\t", func(item Counted) {
		if strings.Contains(item.Text, " ") {
			l.Pairs = append(l.Pairs, item)
		} else {
			l.Written[english.Term(item.Text)] += item.Count
		}
	})
	l.counts(ctx, "wikipedia-titles.tsv.gz", "\t", func(item Counted) { l.Titles = append(l.Titles, item) })
	l.counts(ctx, "en_50k.txt.gz", " ", func(item Counted) { l.Spoken[english.Term(item.Text)] += item.Count })
	l.folder.Rows(ctx, "moby-phrases.txt.gz", 1, func(row []string) { l.Phrases = append(l.Phrases, row[0]) })
	l.folder.Rows(ctx, "enable.txt.gz", 1, func(row []string) { l.Spellings = append(l.Spellings, row[0]) })
	l.folder.Rows(ctx, "categories.tsv.gz", 2, func(row []string) {
		l.Lists = append(l.Lists, Membership{List: row[0], Member: row[1]})
	})
	l.folder.Rows(ctx, "conceptnet.tsv.gz", 4, func(row []string) {
		votes, _ := strconv.Atoi(row[3])
		fact := Assertion{Subject: row[0], Relation: row[1], Object: row[2], Votes: max(votes, 1)}
		l.Assertions = append(l.Assertions, fact)
	})
	if err := l.folder.Err(); err != nil {
		return nil, fmt.Errorf("reading the word files: %w", err)
	}
	var err error
	l.WordNet, err = ReadWordNet(ctx, wordNet)
	if err != nil {
		return nil, fmt.Errorf("reading WordNet (Debian's wordnet-base): %w", err)
	}
	return l, nil
}

// Articles streams Wikipedia. Tabs separate the paragraphs of a text.
func (l *Library) Articles(ctx context.Context, visit func(title, text string)) error {
	for _, name := range articleFiles {
		l.folder.Rows(ctx, name, 2, func(row []string) { visit(row[0], row[1]) })
	}
	return l.folder.Err()
}

func (l *Library) counts(ctx context.Context, name, separator string, visit func(Counted)) {
	l.folder.Lines(ctx, name, func(line string) error {
		text, number, _ := strings.Cut(line, separator)
		count, err := strconv.Atoi(number)
		if err != nil {
			return fmt.Errorf("%q is no count", number)
		}
		visit(Counted{Text: text, Count: count})
		return nil
	})
}

var wiktionaryParts = map[string]Parts{
	"noun":        Noun,
	"verb":        Verb,
	"adjective":   Adjective,
	"adverb":      Adverb,
	"proper noun": Name,
}

func (l *Library) addSense(row []string) {
	sense := Sense{Term: row[0], Part: wiktionaryParts[row[1]], Definition: row[2]}
	if rest, labelled := strings.CutPrefix(sense.Definition, "("); labelled {
		sense.Labels, sense.Definition, _ = strings.Cut(rest, ")")
	}
	if len(l.Senses) > 0 {
		previous := l.Senses[len(l.Senses)-1]
		if previous.Term == sense.Term && previous.Part == sense.Part {
			sense.Rank = previous.Rank + 1
		}
	}
	l.Senses = append(l.Senses, sense)
}
