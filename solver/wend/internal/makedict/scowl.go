package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"puzzle-arena/internal/lexicon"
)

// ranks gives the rank of each SCOWL level. Level 95 is left out: it would make a word of too many misreadings.
var ranks = map[string]lexicon.Rank{
	"10": lexicon.Level10, "20": lexicon.Level20, "35": lexicon.Level35, "40": lexicon.Level40, "50": lexicon.Level50,
	"55": lexicon.Level60, "60": lexicon.Level60, "70": lexicon.Level70, "80": lexicon.Level80,
}

var (
	listName = regexp.MustCompile(`^(english|american|british|variant_1)-(words|upper|proper-names)\.(\d+)$`)
	playable = regexp.MustCompile(`^[A-Za-z][a-z]{2,}$`)
	// A board has no accents, so CAFE stands for café.
	unaccented = strings.NewReplacer("é", "e", "è", "e", "ê", "e", "à", "a", "â", "a", "ä", "a", "á", "a",
		"ï", "i", "î", "i", "í", "i", "ô", "o", "ö", "o", "ó", "o", "û", "u", "ü", "u", "ñ", "n", "ç", "c")
)

func readSCOWL(folder string) (map[string]lexicon.Entry, error) {
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("%w; Debian's package is scowl", err)
	}
	words := make(map[string]lexicon.Entry)
	for _, file := range files {
		rank := rankOf(file.Name())
		if rank == 0 {
			continue
		}
		text, err := os.ReadFile(filepath.Join(folder, file.Name()))
		if err != nil {
			return nil, err
		}
		for word := range strings.FieldsSeq(unaccented.Replace(string(text))) {
			capitals := strings.ToUpper(word)
			if playable.MatchString(word) && !words[capitals].Within(rank) {
				words[capitals] = lexicon.Entry(rank)
			}
		}
	}
	if len(words) == 0 {
		return nil, fmt.Errorf("%s holds none of SCOWL's lists", folder)
	}
	return words, nil
}

// rankOf returns the rank of a list's words, or 0 for a list that is not used.
func rankOf(list string) lexicon.Rank {
	parts := listName.FindStringSubmatch(list)
	if parts == nil {
		return 0
	}
	spelling, class := parts[1], parts[2]
	rank := ranks[parts[3]]
	switch {
	case rank == 0 || class != "words" && rank > lexicon.Level70:
		return 0
	case class != "words":
		return lexicon.Capitalised
	case spelling == "british" || spelling == "variant_1":
		return max(rank, lexicon.Level50) // the game spells the American way
	}
	return rank
}

// inflections lists what the regular endings would make of a word. Most are no words.
func inflections(word string) []string {
	stem, last := word[:len(word)-1], word[len(word)-1:]
	forms := []string{word + "S", word + "ES"}
	for _, ending := range []string{"ED", "ING", "EST"} {
		forms = append(forms, word+ending, word+last+ending)
		if last == "E" {
			forms = append(forms, stem+ending)
		}
	}
	if last == "Y" {
		forms = append(forms, stem+"IES", stem+"IED", stem+"IER", stem+"IEST")
	}
	return forms
}

// markInflected flags the forms of a word that is about as common as they are, or more so.
func markInflected(words map[string]lexicon.Entry) {
	for word, base := range words {
		for _, form := range inflections(word) {
			if entry, ok := words[form]; ok && base.Rank() <= entry.Rank()+1 {
				words[form] |= lexicon.Inflected
			}
		}
	}
}
