package guess

import (
	"cmp"
	"slices"

	"puzzle-arena/pinpoint/internal/english"
	"puzzle-arena/pinpoint/internal/rank"
)

// A Choice is a candidate as the ranker placed it.
type Choice struct {
	Word  string
	Share float64 // of the odds, with those of the word's other forms

	candidate, theme int
}

// Rank returns the candidates, best first, each word in its likeliest form only.
func (f *Field) Rank(model *rank.Model) []Choice {
	byShare := func(a, b Choice) int { return cmp.Compare(b.Share, a.Share) }
	var all, merged []Choice
	for i, score := range model.Scores(f.Candidates) {
		all = append(all, Choice{Share: score.Total(), candidate: i, theme: score.Theme()})
	}
	slices.SortStableFunc(all, byShare)
	places := map[int32]int{}
	for _, choice := range all {
		root := f.tables.Words[f.words[choice.candidate]].Root
		if place, seen := places[root]; seen {
			merged[place].Share += choice.Share
			continue
		}
		places[root], choice.Word = len(merged), f.name(choice)
		merged = append(merged, choice)
	}
	slices.SortStableFunc(merged, byShare)
	return merged
}

// name is in the plural where the phrases mostly are: "sunglasses" and "reading glasses" give "glasses".
func (f *Field) name(choice Choice) string {
	word := &f.tables.Words[f.words[choice.candidate]]
	var lead float32
	for _, links := range f.found[choice.candidate] {
		for _, link := range links {
			if link.Channel.Relation().IsPhrase() && link.view.role == asWritten {
				lead += (2*truth(link.Plural) - 1) * link.Strength.Value()
			}
		}
	}
	if choice.theme == follows && lead > 0 && word.Plural != "" && word.Traits.Plurals > 0.15 && english.Term(word.Name) == word.Name {
		return word.Plural
	}
	return word.Name
}

// Case marks the candidates that count as right, for fitting.
func (f *Field) Case(isRight func(word string) bool) rank.Case {
	c := rank.Case{Candidates: f.Candidates}
	for _, id := range f.words {
		word := &f.tables.Words[id]
		c.Right = append(c.Right, isRight(word.Term) || word.Plural != "" && isRight(word.Plural))
	}
	return c
}
