package guess

import (
	"cmp"
	"slices"

	"puzzle-arena/internal/words/english"
	"puzzle-arena/internal/words/rank"
)

// A Choice is a candidate as the ranker placed it.
type Choice struct {
	Word  string
	Share float64 // of the odds, with those of the word's other forms

	candidate, theme int
}

// Rank returns the candidates, best first, each word in its likeliest form only.
func (s *Shortlist) Rank(model *rank.Model) []Choice {
	byShare := func(a, b Choice) int { return cmp.Compare(b.Share, a.Share) }
	var all, merged []Choice
	for i, score := range model.Scores(s.Candidates) {
		all = append(all, Choice{Share: score.Total(), candidate: i, theme: score.Theme()})
	}
	slices.SortStableFunc(all, byShare)
	places := map[int32]int{}
	for _, choice := range all {
		root := s.tables.Words[s.words[choice.candidate]].Root
		if place, seen := places[root]; seen {
			merged[place].Share += choice.Share
			continue
		}
		places[root] = len(merged)
		choice.Word = s.name(choice)
		merged = append(merged, choice)
	}
	slices.SortStableFunc(merged, byShare)
	return merged
}

// name is in the plural where the phrases mostly are: "sunglasses" and "reading glasses" give "glasses".
func (s *Shortlist) name(choice Choice) string {
	word := &s.tables.Words[s.words[choice.candidate]]
	var lead float32 // of the phrases in the plural over those in the singular
	for _, links := range s.links[choice.candidate] {
		for _, link := range links {
			if link.Channel.Relation().IsPhrase() && link.lookup.role == asWritten {
				lead += (2*indicator(link.Plural) - 1) * link.Strength.Value()
			}
		}
	}
	const commonPlural = 0.15 // of the word's uses
	hasPlural := word.Plural != "" && word.Traits.Plurals > commonPlural
	if choice.theme == follows && lead > 0 && hasPlural && english.Term(word.Name) == word.Name {
		return word.Plural
	}
	return word.Name
}

// Case marks the candidates that count as right, for fitting.
func (s *Shortlist) Case(isRight func(word string) bool) rank.Case {
	c := rank.Case{Candidates: s.Candidates}
	for _, id := range s.words {
		word := &s.tables.Words[id]
		right := isRight(word.Term) || word.Plural != "" && isRight(word.Plural)
		c.Right = append(c.Right, right)
	}
	return c
}
