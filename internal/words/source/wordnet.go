package source

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"puzzle-arena/internal/words/english"
)

// Parts is a set of parts of speech.
type Parts uint8

// The parts of speech that the dictionaries tell apart.
const (
	Noun Parts = 1 << iota
	Verb
	Adjective
	Adverb
	Name
)

// A Synset is one meaning in WordNet, with the words that express it.
type Synset struct {
	Part       Parts
	Field      int // the lexicographer's file: 5 is animals, 6 artifacts, 13 food
	Lemmas     []Lemma
	Pointers   []Pointer
	Definition string
	Examples   string
}

// A Lemma is a word in one of its meanings.
type Lemma struct {
	Text string // as written, "Loch Ness"
	Rank int    // 0 for the word's commonest meaning in this part of speech
}

// A Pointer leads to a related meaning; its symbols are those of wndb(5).
type Pointer struct {
	Symbol string
	To     *Synset
}

// WordNet is the database in memory.
type WordNet struct {
	Synsets []*Synset
	// Irregular maps inflected forms to their lemmas, by part of speech.
	Irregular map[Parts]map[string]string
}

var errWordNetLine = errors.New("not in WordNet's format")

var wordNetFiles = []struct {
	name   string
	letter string
	part   Parts
}{
	{name: "noun", letter: "n", part: Noun},
	{name: "verb", letter: "v", part: Verb},
	{name: "adj", letter: "a", part: Adjective},
	{name: "adv", letter: "r", part: Adverb},
}

// ReadWordNet reads the files of WordNet 3.0 from a folder.
func ReadWordNet(ctx context.Context, path string) (*WordNet, error) {
	folder := NewFolder(path)
	net := &WordNet{Irregular: map[Parts]map[string]string{}}
	synsets := synsetIndex{}
	for _, file := range wordNetFiles {
		folder.Lines(ctx, "data."+file.name, func(line string) error {
			if line[0] == ' ' { // the licence
				return nil
			}
			offset, rest, _ := strings.Cut(line, " ")
			synset := synsets.at(file.letter, offset)
			synset.Part = file.part
			net.Synsets = append(net.Synsets, synset)
			return synsets.parse(synset, rest)
		})
		folder.Lines(ctx, "index."+file.name, func(line string) error {
			if line[0] == ' ' {
				return nil
			}
			return synsets.rankSenses(file.letter, strings.Fields(line))
		})
		forms := map[string]string{}
		net.Irregular[file.part] = forms
		folder.Lines(ctx, file.name+".exc", func(line string) error {
			fields := strings.Fields(line)
			if len(fields) < 2 {
				return errWordNetLine
			}
			forms[english.Term(fields[0])] = english.Term(fields[1])
			return nil
		})
	}
	return net, folder.Err()
}

// synsetIndex makes a synset at its first mention, since pointers lead forwards too.
type synsetIndex map[string]*Synset

func (index synsetIndex) at(letter, offset string) *Synset {
	if letter == "s" { // satellites live among the adjectives
		letter = "a"
	}
	if index[letter+offset] == nil {
		index[letter+offset] = &Synset{}
	}
	return index[letter+offset]
}

// How many fields of a line in a data file each lemma and each pointer takes.
const (
	lemmaFields   = 2
	pointerFields = 4
)

func (index synsetIndex) parse(synset *Synset, line string) error {
	head, gloss, _ := strings.Cut(line, " | ")
	synset.Definition, synset.Examples, _ = strings.Cut(gloss, `; "`)
	fields := strings.Fields(head)
	if len(fields) < 3 {
		return errWordNetLine
	}
	synset.Field, _ = strconv.Atoi(fields[0])
	lemmas, err := strconv.ParseUint(fields[2], 16, 8)
	fields = fields[3:]
	if err != nil || len(fields) <= lemmaFields*int(lemmas) {
		return errWordNetLine
	}
	for range lemmas {
		text, _, _ := strings.Cut(fields[0], "(")
		synset.Lemmas = append(synset.Lemmas, Lemma{Text: strings.ReplaceAll(text, "_", " ")})
		fields = fields[lemmaFields:]
	}

	pointers, err := strconv.Atoi(fields[0])
	fields = fields[1:]
	if err != nil || len(fields) < pointerFields*pointers {
		return errWordNetLine
	}
	for range pointers {
		synset.Pointers = append(synset.Pointers, Pointer{Symbol: fields[0], To: index.at(fields[2], fields[1])})
		fields = fields[pointerFields:]
	}
	return nil
}

func (index synsetIndex) rankSenses(letter string, fields []string) error {
	if len(fields) < 3 {
		return errWordNetLine
	}
	senses, err := strconv.ParseUint(fields[2], 10, 8)
	if err != nil || int(senses) > len(fields) {
		return errWordNetLine
	}
	text := strings.ReplaceAll(fields[0], "_", " ")
	for rank, offset := range fields[len(fields)-int(senses):] {
		lemmas := index.at(letter, offset).Lemmas
		for i := range lemmas {
			if strings.EqualFold(lemmas[i].Text, text) {
				lemmas[i].Rank = rank
			}
		}
	}
	return nil
}
