package checkers

import (
	"strings"

	"puzzle-arena/solver/duel"
)

// namedOpenings are the traditional ones.
var namedOpenings = []struct{ name, moves string }{
	{"Edinburgh", "9-13"},
	{"Double Corner", "9-14"},
	{"Denny", "10-14"},
	{"Kelso", "10-15"},
	{"Bristol", "11-16"},
	{"Dundee", "12-16"},
	{"Old Faithful", "11-15"},
	{"Bristol Cross", "11-16 23-18"},
	{"Paisley", "11-16 24-19"},
	{"Switcher", "11-15 21-17"},
	{"Single Corner", "11-15 22-18"},
	{"Cross", "11-15 23-18"},
	{"Second Double Corner", "11-15 24-19"},
	{"Ayrshire Lassie", "11-15 24-20"},
	{"Dyke", "11-15 22-17 15-19"},
	{"Will o' the Wisp", "11-15 23-19 9-13"},
	{"Defiance", "11-15 23-19 9-14 27-23"},
	{"Maid of the Mill", "11-15 22-17 8-11 17-13 15-18"},
	{"Alma", "11-15 23-19 8-11 22-17 3-8"},
	{"Old Fourteenth", "11-15 23-19 8-11 22-17 4-8"},
	{"Glasgow", "11-15 23-19 8-11 22-17 11-16"},
	{"Laird and Lady", "11-15 23-19 8-11 22-17 9-13 17-14"},
	{"Fife", "11-15 23-19 9-14 22-17 5-9"},
	{"Souter", "11-15 23-19 9-14 22-17 6-9"},
	{"Whilter", "11-15 23-19 9-14 22-17 7-11"},
}

// mainLineWeight is the ballots that a named opening counts for: enough for the book to follow it to its end.
const mainLineWeight = 4

// newBook enters the ballots and the named openings.
func newBook() *duel.Book {
	book := duel.NewBook()
	enter := func(game duel.Game, name string) {
		var keys []uint64
		for _, position := range game.Positions() {
			keys = append(keys, position.Key())
		}
		book.Add(duel.IDs(game.Moves()), keys, name)
	}
	for _, ballot := range ballotLines() {
		enter(ballot, "")
	}
	for _, opening := range namedOpenings {
		game, _ := duel.NewGame(start()).Play(strings.Fields(opening.moves)...) // a test plays them all
		for range mainLineWeight {
			enter(game, opening.name)
		}
	}
	return book
}
