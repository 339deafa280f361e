package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"

	"puzzle-arena/internal/lexicon"
)

// unwelcome adds to the published lists some words that have no place in a pastime.
const unwelcome = `anal anus arse bitch butt cock coon crap crotch cum damn dick dike dyke erotic fag fart genital
genocide gypsy hell holocaust homo incest jap lynch massacre molest moron murder naked nazi negro nude orgasm orgy pee
pimp piss porn prick prostitute pussy queer racism racist rape rapist retard semen sex sexual sexy slave slavery slut
sperm squaw suicide terrorism terrorist tit torture turd urine whore`

var (
	// cussEntry matches a word that cuss rates 1 or 2: maybe or likely offensive.
	cussEntry    = regexp.MustCompile(`(?m)^\s*([a-z]{3,}): [12],?$`)
	naughtyEntry = regexp.MustCompile(`"([a-z]{3,})"`)
)

func readOffensive(cuss, naughty string) ([]string, error) {
	words := strings.Fields(unwelcome)
	for file, entry := range map[string]*regexp.Regexp{cuss: cussEntry, naughty: naughtyEntry} {
		text, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		matches := entry.FindAllStringSubmatch(string(text), -1)
		if matches == nil {
			return nil, fmt.Errorf("%s is not the list of words that was expected", file)
		}
		for _, match := range matches {
			words = append(words, match[1])
		}
	}
	return words, nil
}

// markOffensive flags the words and their inflections, and adds those that the dictionary lacks.
func markOffensive(words map[string]lexicon.Entry, offensive []string) {
	for _, word := range offensive {
		word = strings.ToUpper(word)
		if words[word] == 0 {
			words[word] = lexicon.Entry(lexicon.Unlisted)
		}
		for _, form := range append(inflections(word), word) {
			if words[form] != 0 {
				words[form] |= lexicon.Offensive
			}
		}
	}
}
