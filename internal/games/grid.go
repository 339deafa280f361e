package games

import (
	"encoding/json"
	"fmt"

	"puzzle-arena/solver"
)

// gridGame makes the entry of a game that keeps the contract of package solver.
func gridGame(grid solver.Game) Game {
	return Game{
		Kind: grid.Kind,
		Name: grid.Name,
		Noun: grid.Name,
		ParseJSON: func(data []byte) Parsed {
			puzzle, err := grid.Parse(data)
			if err != nil {
				return Parsed{Err: err}
			}
			return Parsed{Problem: gridProblem{puzzle: puzzle}}
		},
		FromBoard: func(board solver.Board, entries solver.Fill) Problem {
			return gridProblem{puzzle: board.(solver.Puzzle), entries: entries}
		},
		Blank: &Blank{
			UsualSide: grid.Sizes[len(grid.Sizes)/2],
			New:       func(rows, cols int) (solver.Board, error) { return grid.Blank(rows, cols) },
		},
		Grid: &grid,
	}
}

// A gridProblem is a grid game's puzzle, with the player's progress.
type gridProblem struct {
	puzzle  solver.Puzzle
	entries solver.Fill
}

func (p gridProblem) Kind() solver.Kind    { return p.puzzle.Kind() }
func (p gridProblem) Board() solver.Board  { return p.puzzle }
func (p gridProblem) Entries() solver.Fill { return p.entries }
func (p gridProblem) Check() error         { return p.puzzle.Check() }

func (p gridProblem) Title() string {
	rows, cols := p.puzzle.Size()
	return fmt.Sprintf("%s %d×%d", Name(p.Kind()), rows, cols)
}

func (p gridProblem) Draw(answer Answer) string { return p.puzzle.Draw(FillOf(answer)) }

func (p gridProblem) JSON() ProblemJSON {
	var written ProblemJSON
	written.Puzzle, _ = p.puzzle.MarshalJSON() // a board always encodes
	if !p.entries.IsEmpty() {
		written.Entries = p.puzzle.Entries(p.entries)
	}
	return written
}

// Restore verifies the solutions again.
func (p gridProblem) Restore(problem ProblemJSON, answer AnswerJSON) (Problem, Answer, error) {
	if problem.Entries != nil {
		entries, err := p.puzzle.ParseEntries(problem.Entries)
		if err != nil {
			return nil, nil, err
		}
		p.entries = entries
	}
	if answer.Answer == nil {
		return p, nil, nil
	}

	restored := gridAnswer{puzzle: p.puzzle}
	for _, solution := range append([]json.RawMessage{answer.Answer}, answer.Alternatives...) {
		fill, err := p.puzzle.ParseAnswer(solution)
		if err == nil {
			err = p.puzzle.Verify(fill)
		}
		if err != nil {
			return nil, nil, fmt.Errorf("the answer does not fit the puzzle: %w", err)
		}
		restored.fills = append(restored.fills, fill)
	}
	return p, restored, nil
}

// A gridAnswer is one or more verified solutions of a puzzle, the best first.
type gridAnswer struct {
	puzzle solver.Puzzle
	fills  []solver.Fill
}

func (a gridAnswer) Fill() solver.Fill        { return a.fills[0] }
func (a gridAnswer) Solutions() []solver.Fill { return a.fills }

func (a gridAnswer) JSON() AnswerJSON {
	written := AnswerJSON{Answer: a.puzzle.Answer(a.fills[0])}
	for _, other := range a.fills[1:] {
		written.Alternatives = append(written.Alternatives, a.puzzle.Answer(other))
	}
	return written
}
