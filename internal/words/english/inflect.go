package english

import "strings"

type ending struct{ inflected, plain string }

var (
	pluralEndings = []ending{
		{"s", ""}, {"ies", "y"}, {"ses", "s"}, {"xes", "x"}, {"zes", "z"},
		{"ches", "ch"}, {"shes", "sh"}, {"oes", "o"}, {"men", "man"},
	}
	// The silent e comes first: "hoping" is not from "hop", which doubles its p.
	verbEndings = []ending{{"ing", "e"}, {"ing", ""}, {"ed", "e"}, {"ed", ""}, {"ied", "y"}}
)

// Singulars lists what the singular would be if the term were a regular plural.
func Singulars(term string) []string {
	if strings.HasSuffix(term, "ss") {
		return nil
	}
	return stripEndings(term, pluralEndings)
}

// Infinitives lists what the verb would be if the word were a regular participle.
func Infinitives(word string) []string {
	if len(word) < len("dried") || strings.HasSuffix(word, "eed") {
		return nil
	}
	return stripEndings(word, verbEndings)
}

func stripEndings(word string, endings []ending) []string {
	const shortestWord = 3
	var plain []string
	for _, e := range endings {
		stem, ok := strings.CutSuffix(word, e.inflected)
		if !ok {
			continue
		}
		base := stem + e.plain
		if len(base) >= shortestWord && strings.ContainsAny(base, "aeiouy") {
			plain = append(plain, base)
		}
	}
	return plain
}
