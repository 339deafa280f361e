package english

import "strings"

type ending struct{ inflected, plain string }

var (
	pluralEndings = []ending{
		{"s", ""}, {"ies", "y"}, {"ses", "s"}, {"xes", "x"}, {"zes", "z"}, {"ches", "ch"}, {"shes", "sh"}, {"oes", "o"}, {"men", "man"},
	}
	// The silent e comes first: "hoping" is not from "hop", which doubles its p.
	verbEndings = []ending{{"ing", "e"}, {"ing", ""}, {"ed", "e"}, {"ed", ""}, {"ied", "y"}}
)

// Singulars lists what the singular would be if the term were a regular plural.
func Singulars(term string) []string {
	if strings.HasSuffix(term, "ss") {
		return nil
	}
	return undo(term, pluralEndings)
}

// Infinitives lists what the verb would be if the word were a regular participle.
func Infinitives(word string) []string {
	if len(word) < len("dried") || strings.HasSuffix(word, "eed") {
		return nil
	}
	return undo(word, verbEndings)
}

func undo(word string, endings []ending) []string {
	const shortestWord = 3
	var plain []string
	for _, e := range endings {
		if stem, ok := strings.CutSuffix(word, e.inflected); ok && len(stem+e.plain) >= shortestWord && strings.ContainsAny(stem+e.plain, "aeiouy") {
			plain = append(plain, stem+e.plain)
		}
	}
	return plain
}
