package games

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzle-arena/internal/card"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
)

// This file is the one place that asks what only some games, problems and answers can do.

// Grids holds the games that have a generator, in the order of List.
var Grids = generators(Generated())

// Deduced holds those of them whose puzzles have one solution, and which a network plays.
var Deduced = generators(where(Game.isDeduced))

func generators(games []Game) []solver.Game {
	var grids []solver.Game
	for _, game := range games {
		grids = append(grids, *game.Grid)
	}
	return grids
}

func (g Game) isDeduced() bool { return g.Grid != nil && !g.ManyWins }

// HasManyWins reports whether a kind is that of a game with ManyWins.
func HasManyWins(kind solver.Kind) bool {
	game, _ := Lookup(kind)
	return game.ManyWins
}

// Duels holds the rules of the two-player games, in the order of List.
var Duels = rulesOfPlay()

func rulesOfPlay() []*duel.Rules {
	var rules []*duel.Rules
	for _, game := range TwoPlayer() {
		rules = append(rules, game.Duel)
	}
	return rules
}

// Generated lists the games that have a generator.
func Generated() []Game { return where(func(g Game) bool { return g.Grid != nil }) }

// TwoPlayer lists the games that two can play.
func TwoPlayer() []Game { return where(func(g Game) bool { return g.Duel != nil }) }

// Pictured lists the games whose boards are read from pictures, and can be marked or entered.
func Pictured() []Game { return where(func(g Game) bool { return g.Blank != nil }) }

// OnCards lists the word games that are read from pictures.
func OnCards() []Game { return where(func(g Game) bool { return g.Card != nil }) }

// InFreeText lists the games that can be given in plain words.
func InFreeText() []Game { return where(func(g Game) bool { return g.FreeText != nil }) }

// TextForms lists the notations, each once, in the order of List.
func TextForms() []*TextForm {
	var forms []*TextForm
	for _, game := range List {
		if game.Text != nil && !slices.Contains(forms, game.Text) {
			forms = append(forms, game.Text)
		}
	}
	return forms
}

func where(wanted func(Game) bool) []Game {
	var found []Game
	for _, game := range List {
		if wanted(game) {
			found = append(found, game)
		}
	}
	return found
}

// FindGrid returns the generator of a kind, or an error that lists the kinds with one.
func FindGrid(kind solver.Kind) (solver.Game, error) {
	game, _ := Lookup(kind)
	if game.Grid == nil {
		kinds := strings.Join(Kinds(Generated()), ", ")
		return solver.Game{}, fmt.Errorf("%.40q is not a grid game; they are %s", kind, kinds)
	}
	return *game.Grid, nil
}

// FindDuel returns the rules of a two-player game, or an error that lists those games.
func FindDuel(kind solver.Kind) (*duel.Rules, error) {
	game, _ := Lookup(kind)
	if game.Duel == nil {
		return nil, fmt.Errorf("%.40q is not a two-player game; they are %s", kind, Nouns(TwoPlayer(), "and"))
	}
	return game.Duel, nil
}

// A Blank makes a game's empty boards.
type Blank struct {
	UsualSide int
	// New returns an error if the game has no such size.
	New func(rows, cols int) (solver.Board, error)
}

// FromBoard returns the problem of a board, with what the player has entered on it.
// It returns nil for a board of no listed game.
func FromBoard(board solver.Board, entries solver.Fill) Problem {
	game, _ := Lookup(board.Kind())
	if game.FromBoard == nil {
		return nil
	}
	return game.FromBoard(board, entries)
}

// A CardForm joins a word game to what a picture shows of it.
type CardForm struct {
	// Problem returns an error if the card holds none that can be answered.
	Problem func(card.Card) (Problem, error)
	Sample  func(*rand.Rand) card.Card
}

// FromCard returns the problem of a card that was read.
func FromCard(c card.Card) (Problem, error) {
	game, err := Lookup(c.Kind)
	if err != nil {
		return nil, err
	}
	return game.Card.Problem(c)
}

// OffBoard names a part of a board that lies in no cell. It reports false for any other part.
func OffBoard(part solver.Part) (name string, off bool) {
	for _, game := range List {
		if name, off := game.OffBoard[part]; off {
			return name, true
		}
	}
	return "", false
}

// A WordList spells the paths of a board, and amends the dictionary for that board alone.
type WordList interface {
	Word(path []solver.Cell) string
	Amendments() (added, ruledOut []string)
	Add(word string) (solver.Board, error)
	RuleOut(word string) (solver.Board, error)
	// Forget takes an amendment back.
	Forget(word string) solver.Board
}

// WordsOf returns the word list of a board whose answer is made of words.
func WordsOf(board solver.Board) (WordList, bool) {
	game, _ := Lookup(board.Kind())
	if game.Words == nil {
		return nil, false
	}
	return game.Words(board), true
}

// A boardProblem lies on a board, which can be drawn and corrected.
type boardProblem interface {
	Board() solver.Board
	Entries() solver.Fill
}

// BoardOf returns the board of a problem, or nil if it has none.
func BoardOf(problem Problem) solver.Board {
	if p, ok := problem.(boardProblem); ok {
		return p.Board()
	}
	return nil
}

// EntriesOf returns what the player has entered on a problem's board.
func EntriesOf(problem Problem) solver.Fill {
	if p, ok := problem.(boardProblem); ok {
		return p.Entries()
	}
	return solver.Fill{}
}

// PuzzleOf returns the puzzle of a grid game's problem.
func PuzzleOf(problem Problem) (solver.Puzzle, bool) {
	puzzle, ok := BoardOf(problem).(solver.Puzzle)
	return puzzle, ok
}

// DeducedOf is PuzzleOf for the games that a network plays.
func DeducedOf(problem Problem) (solver.Puzzle, bool) {
	puzzle, ok := PuzzleOf(problem)
	return puzzle, ok && !HasManyWins(puzzle.Kind())
}

// A losable puzzle may be a position in play, and can say why it has no solution.
type losable interface{ WhyLost() *solver.Clash }

// whyUnsolvable returns the error of a puzzle that is proved to have no solution.
func whyUnsolvable(puzzle solver.Puzzle) error {
	if p, ok := puzzle.(losable); ok {
		return p.WhyLost()
	}
	return ErrNoSolution
}

// A Tracer is a puzzle whose moves change its givens, so that a picture of it in play shows another board.
type Tracer interface {
	// MovesTo finds moves that lead to that board, and keeps what it can of those known so far.
	MovesTo(later solver.Board, known solver.Fill) (solver.Fill, bool)
}

// TracerOf returns a board whose moves change its givens.
func TracerOf(board solver.Board) (Tracer, bool) {
	tracer, ok := board.(Tracer)
	return tracer, ok
}

// CoachOf returns the puzzle of a problem that gives hints.
func CoachOf(problem Problem) (solver.Coach, bool) {
	coach, ok := BoardOf(problem).(solver.Coach)
	return coach, ok
}

// PositionOf returns a problem that two can play on from.
func PositionOf(problem Problem) (Position, bool) {
	position, ok := problem.(Position)
	return position, ok
}

// A searchable problem has words by which a player may look for it, none of which is a spoiler.
type searchable interface{ SearchText() string }

// SearchTextOf returns the words of a searchable problem, or "".
func SearchTextOf(problem Problem) string {
	if p, ok := problem.(searchable); ok {
		return p.SearchText()
	}
	return ""
}

// A drawnAnswer can be drawn on its problem's board.
type drawnAnswer interface{ Fill() solver.Fill }

// FillOf returns what to draw of an answer: a solution, a best move as a path, or nothing.
func FillOf(answer Answer) solver.Fill {
	if a, ok := answer.(drawnAnswer); ok {
		return a.Fill()
	}
	return solver.Fill{}
}

// A verifiedAnswer holds solutions that have passed a verifier.
type verifiedAnswer interface{ Solutions() []solver.Fill }

// SolutionsOf returns an answer's verified solutions, the best first. Moves and guesses have none.
func SolutionsOf(answer Answer) []solver.Fill {
	if a, ok := answer.(verifiedAnswer); ok {
		return a.Solutions()
	}
	return nil
}

// LineOf returns an answer that is a line of play.
func LineOf(answer Answer) (Line, bool) {
	line, ok := answer.(Line)
	return line, ok
}
