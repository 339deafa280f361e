// Package games lists every game once, and says how its problems are read and answered.
// Each is an entry of List, made by the file of its name or, for a plain grid game, by gridGame.
package games

import (
	"fmt"
	"slices"
	"strings"

	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/patches"
	"puzzle-arena/solver/queens"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/tango"
	"puzzle-arena/solver/zip"
)

// List holds every game, in the order of the menus.
var List = []Game{
	gridGame(queens.Game),
	gridGame(tango.Game),
	gridGame(zip.Game),
	gridGame(patches.Game),
	wendGame(),
	sumbreakGame(),
	sudokuGame(sudoku.Mini),
	sudokuGame(sudoku.Game),
	chessGame(),
	checkersGame(),
	pinpointGame(),
	crossclimbGame(),
}

// A Game says how the problems of one kind are made. A problem answers itself.
// Every game has the first four fields; any other is nil where it does not apply.
type Game struct {
	Kind solver.Kind
	Name string // as a heading: "Mini Sudoku", "Chess"
	Noun string // within a sentence: "Mini Sudoku", "chess"
	// ParseJSON reads the JSON of docs/formats.md. It checks the form, and leaves the rules to Check.
	ParseJSON func(data []byte) Parsed

	Text     *TextForm // a notation with a look of its own
	FreeText *FreeText // plain words, tried when no notation fits

	// FromBoard makes the problem of a board that was read from a picture or edited.
	FromBoard func(board solver.Board, entries solver.Fill) Problem
	// Blank makes the empty boards of a game that is read from pictures.
	Blank *Blank
	// Card is set for a word game that is read from pictures.
	Card *CardForm
	// OffBoard names, for people, the parts of a board that lie in no cell.
	OffBoard map[solver.Part]string
	// Words gives the word list of a board whose answer is made of words.
	Words func(solver.Board) WordList

	Grid *solver.Game // its generator; such a game is practised
	Duel *duel.Rules  // its rules of play, for two players
	// ManyWins marks a grid game whose answer is moves in order, of which many orders win.
	// No network plays it, and having a solution does not show that a reading is right.
	ManyWins bool
}

// Lookup returns the game of a kind, or an error that lists the kinds.
func Lookup(kind solver.Kind) (Game, error) {
	for _, game := range List {
		if game.Kind == kind {
			return game, nil
		}
	}
	return Game{}, fmt.Errorf("%.40q is not a game here; the games are %s", kind, KindsInWords())
}

// KindsInWords lists every kind for a message: the grid games, and then the others by the alphabet.
func KindsInWords() string {
	others := Kinds(where(func(g Game) bool { return g.Grid == nil }))
	slices.Sort(others)
	return strings.Join(slices.Concat(Kinds(Generated()), others), ", ")
}

// Kinds lists the kinds of some games.
func Kinds(games []Game) []string {
	kinds := make([]string, len(games))
	for i, game := range games {
		kinds[i] = string(game.Kind)
	}
	return kinds
}

// Name names a game for people. A kind that is not listed, as a later release's history may hold, names itself.
func Name(kind solver.Kind) string {
	if game, err := Lookup(kind); err == nil {
		return game.Name
	}
	return say.Capital(string(kind))
}

// Nouns names some games within a sentence, as in "chess and checkers".
func Nouns(games []Game, conjunction string) string {
	nouns := make([]string, len(games))
	for i, game := range games {
		nouns[i] = game.Noun
	}
	return say.List(nouns, conjunction)
}
