package games

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"puzzle-arena/pinpoint"
	"puzzle-arena/solver"
)

// drawnGuesses is how many guesses a terminal shows: as many as the game allows a player.
const drawnGuesses = 5

func pinpointGame() Game {
	return Game{
		Kind: pinpoint.Kind,
		Name: "Pinpoint",
		Noun: "Pinpoint",
		ParseJSON: func(data []byte) Parsed {
			problem, err := pinpointProblem(pinpoint.ParseJSON(data))
			return Parsed{Problem: problem, Err: err}
		},
		FreeText: &FreeText{
			Name:     "one to five Pinpoint clues",
			Parse:    func(text string) (Problem, error) { return pinpointProblem(pinpoint.Parse(text)) },
			ErrOther: pinpoint.ErrNotClues,
		},
	}
}

func pinpointProblem(puzzle pinpoint.Puzzle, err error) (Problem, error) {
	if err != nil {
		return nil, err
	}
	return PinpointClues(puzzle.Clues), nil
}

// PinpointClues is a problem of Pinpoint: the clues shown so far. Its answer is PinpointGuesses.
type PinpointClues []string

func (PinpointClues) Kind() solver.Kind { return pinpoint.Kind }
func (c PinpointClues) Title() string   { return Name(c.Kind()) }

// Check has nothing to refuse: clues obey no rule but their number, which parsing checks.
func (PinpointClues) Check() error { return nil }

func (c PinpointClues) SearchText() string { return strings.Join(c, ", ") }

func (c PinpointClues) Solve(ctx context.Context, _ Options) Outcome {
	found, err := pinpoint.Solve(ctx, pinpoint.Puzzle{Clues: c})
	if err != nil {
		return Failure(Unsolved, err)
	}
	if len(found.Guesses) == 0 {
		return Failure(Unsolved, errors.New("nothing links these clues"))
	}
	outcome := Outcome{Status: Answered, Answer: PinpointGuesses(found.Guesses)}
	if len(found.Unknown) > 0 {
		outcome.Remark = fmt.Sprintf("Not known, and left out: %s.", strings.Join(found.Unknown, ", "))
	}
	return outcome
}

func (c PinpointClues) Draw(answer Answer) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Clues: %s\n", strings.Join(c, " · "))
	guesses, _ := answer.(PinpointGuesses)
	for i, guess := range guesses[:min(len(guesses), drawnGuesses)] {
		reasons := strings.Join(guess.Reasons, "; ")
		fmt.Fprintf(&text, "%d. %-16s %3.0f%%  %s\n", i+1, guess.Word, 100*guess.Confidence, reasons)
	}
	return text.String()
}

func (c PinpointClues) JSON() ProblemJSON {
	return ProblemJSON{Puzzle: encode(pinpoint.Puzzle{Clues: c})}
}

func (c PinpointClues) Restore(_ ProblemJSON, answer AnswerJSON) (Problem, Answer, error) {
	if answer.Answer == nil {
		return c, nil, nil
	}
	var guesses PinpointGuesses
	if err := json.Unmarshal(answer.Answer, &guesses); err != nil {
		return nil, nil, err
	}
	return c, guesses, nil
}

// PinpointGuesses is an answer of Pinpoint, the best guess first.
type PinpointGuesses []pinpoint.Guess

func (g PinpointGuesses) JSON() AnswerJSON {
	if len(g) == 0 {
		return AnswerJSON{}
	}
	return AnswerJSON{Answer: encode(g)}
}
