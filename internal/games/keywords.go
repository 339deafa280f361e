package games

import (
	"slices"
	"strings"

	"puzzle-arena/solver/duel"
)

// searchedTags are the tags of a game's record by which it is looked for, beside those of its players.
var searchedTags = []string{"Opening", "Variation", "ECO", "Event"}

// WithKeywords lists the games for which AnswerKeywords or RecordKeywords can give any.
func WithKeywords() []Game {
	return where(func(g Game) bool { return g.Words != nil || g.Duel != nil })
}

// AnswerKeywords returns the words of an answer that is made of words, or "". They are spoilers.
func AnswerKeywords(problem Problem, answer Answer) string {
	board := BoardOf(problem)
	if board == nil {
		return ""
	}
	list, hasWords := WordsOf(board)
	if !hasWords {
		return ""
	}
	var words []string
	for _, path := range FillOf(answer).Paths {
		words = append(words, list.Word(path))
	}
	return strings.Join(words, " ")
}

// RecordKeywords returns a game's opening, its event and its players. The first call may be slow.
func RecordKeywords(played duel.Game) string {
	words := []string{played.Rules().OpeningName(played)}
	for _, tag := range slices.Concat(searchedTags, played.Rules().Sides[:]) {
		words = append(words, strings.Trim(played.Tag(tag), "?"))
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}
