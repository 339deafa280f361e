package games

import (
	"cmp"
	"encoding/json"
	"io"
	"iter"
	"strings"

	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
)

// twoPlayerGame makes the entry of a game that keeps the contract of package duel.
func twoPlayerGame(rules *duel.Rules, looseness Looseness) Game {
	return Game{
		Kind: rules.Kind,
		Name: rules.Name,
		Noun: strings.ToLower(rules.Name),
		ParseJSON: func(data []byte) Parsed {
			position, notes, err := rules.ParseJSON(data)
			if err != nil {
				return Parsed{Err: err}
			}
			return Parsed{Problem: Position{Setup: position.Board()}, Notes: notes}
		},
		Text: &TextForm{
			Name:      "a FEN, PGN or PDN",
			Looseness: looseness,
			Resembles: rules.Notation.Recognise,
			Read:      func(text io.Reader) iter.Seq[Parsed] { return readPositions(rules, text) },
		},
		FromBoard: func(board solver.Board, _ solver.Fill) Problem { return Position{Setup: board} },
		Duel:      rules,
	}
}

// readPositions yields the last position of each game in a text.
func readPositions(rules *duel.Rules, text io.Reader) iter.Seq[Parsed] {
	return func(yield func(Parsed) bool) {
		for entry := range rules.Read(text) {
			parsed := Parsed{Line: entry.Line, Err: entry.Err}
			if entry.Err == nil {
				parsed.Problem = lastPosition(entry.Tree)
				parsed.Notes = entry.Notes
			}
			if !yield(parsed) {
				return
			}
		}
	}
}

func lastPosition(tree *duel.Tree) Position {
	game := tree.Game()
	position := Position{Setup: game.Position().Board()}
	if game.Plies() > 0 || tree.Annotated() {
		position.Record = tree.Export()
	} else if game.Tag("Event") != "" {
		position.Header = tree.Export()
	}
	return position
}

// A Position is the problem of a two-player game: to find the best move. Its answer is a Line.
type Position struct {
	Setup  solver.Board // as it was seen, which may be from either side
	Record string       // the PGN or PDN of the game that ends here, if one was read
	Header string       // in place of a Record, the text of a game that has an event and no moves or notes
}

func (p Position) Kind() solver.Kind    { return p.Setup.Kind() }
func (p Position) Title() string        { return Name(p.Kind()) }
func (p Position) Board() solver.Board  { return p.Setup }
func (p Position) Entries() solver.Fill { return solver.Fill{} }
func (p Position) Check() error         { return p.Setup.Check() }

// A setup is the board of a two-player game.
type setup interface {
	FEN() string
	Draw(solver.Fill) string
}

// FEN writes the position, legal or not.
func (p Position) FEN() string { return p.Setup.(setup).FEN() }

func (p Position) Draw(answer Answer) string { return p.Setup.(setup).Draw(FillOf(answer)) }

// Game returns the game that ends in the position. It has the moves of the record, if they lead there.
func (p Position) Game() (duel.Game, error) {
	p.Header = "" // a problem's stated result does not end its position
	tree, err := p.Tree()
	if err != nil {
		return duel.Game{}, err
	}
	return tree.Game(), nil
}

// Tree is Game with the record's side lines and notes.
func (p Position) Tree() (*duel.Tree, error) {
	rules, err := FindDuel(p.Kind())
	if err != nil {
		return nil, err
	}
	position, err := rules.FromBoard(p.Setup)
	if err != nil {
		return nil, err
	}
	for entry := range rules.Read(strings.NewReader(cmp.Or(p.Record, p.Header))) {
		if entry.Err == nil && entry.Game.Position().Key() == position.Key() {
			return entry.Tree, nil
		}
	}
	return duel.NewTree(duel.NewGame(position)), nil
}

func (p Position) JSON() ProblemJSON { return ProblemJSON{Puzzle: encode(p.Setup), Record: p.Record} }

func (p Position) Restore(problem ProblemJSON, answer AnswerJSON) (Problem, Answer, error) {
	p.Record = problem.Record
	if answer.Answer == nil {
		return p, nil, nil
	}
	var line Line
	if answer.Line != nil {
		if err := json.Unmarshal(answer.Line, &line); err != nil {
			return nil, nil, err
		}
	}
	if err := json.Unmarshal(answer.Answer, &line.Moves); err != nil {
		return nil, nil, err
	}
	return p, line, nil
}

// A Line is the best play found in a position.
type Line struct {
	Moves []string `json:"-"`     // as the answer's JSON has them: "e2e4", "22x15x6"
	Text  string   `json:"text"`  // for people: "1. e4 e5 2. Nf3"
	Score string   `json:"score"` // for people: "+0.31 for White", "Black wins in 3"
	Depth int      `json:"depth"`
	// Outcome is the result for the side to move, where it is proved.
	Outcome duel.Proof `json:"outcome,omitempty"`
	// Arrow holds the cells of the board, as seen, that the first move goes through.
	Arrow []solver.Cell `json:"arrow"`
}

func (l Line) JSON() AnswerJSON { return AnswerJSON{Answer: encode(l.Moves), Line: encode(l)} }

// Fill returns the first move, as a path.
func (l Line) Fill() solver.Fill {
	if len(l.Arrow) == 0 {
		return solver.Fill{}
	}
	return solver.Fill{Paths: [][]solver.Cell{l.Arrow}}
}
