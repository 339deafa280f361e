package games

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzle-arena/internal/card"
	"puzzle-arena/internal/words/english"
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
		Card: &CardForm{Problem: pinpointOfCard, Sample: pinpointSample},
	}
}

func pinpointOfCard(c card.Card) (Problem, error) {
	var clues []string
	for _, row := range c.Rows {
		if row.Clue.Text != "" {
			clues = append(clues, row.Clue.Text)
		}
	}
	if len(clues) == 0 {
		return nil, errors.New("the Pinpoint card shows no clue in words yet")
	}
	puzzle, err := pinpoint.NewPuzzle(clues...)
	if err != nil {
		return nil, err
	}
	return PinpointRound{PinpointClues: puzzle.Clues, Tried: c.Tried}, nil
}

// pinpointSample returns a card with some clues turned, and a wrong guess for each but the last.
// They were written for this program.
func pinpointSample(rng *rand.Rand) card.Card {
	samples := []PinpointRound{
		{PinpointClues: []string{"Poker", "Baby", "Clock"}, Tried: []string{"cards", "games"}},
		{PinpointClues: []string{"Turtles", "Eggs", "Tacos", "Snails"}, Tried: []string{"reptiles", "nests", "food"}},
		{PinpointClues: []string{"Kettle", "Ear", "Steel"}, Tried: []string{"kitchen", "corn"}},
	}
	sample := samples[rng.IntN(len(samples))]
	c := card.Card{Kind: pinpoint.Kind, Rows: make([]card.Row, pinpoint.MaxClues), Tried: sample.Tried}
	for i, clue := range sample.PinpointClues {
		c.Rows[i].Clue.Text = clue
	}
	return c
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

func (c PinpointClues) Solve(ctx context.Context, o Options) Outcome {
	return PinpointRound{PinpointClues: c}.Solve(ctx, o)
}

// A PinpointRound is the clues with the guesses that the player has tried, as a picture shows them.
type PinpointRound struct {
	PinpointClues
	Tried []string
}

// RuledOut returns the words that are not to be guessed. The guesser answers with one word
// where a player may write "things with shells", so such a guess rules out its last word too.
func (r PinpointRound) RuledOut() []string {
	const longestName = 2 // words: "ice cream" says nothing against "cream"
	wrong := slices.Clone(r.Tried)
	for _, guess := range r.Tried {
		words := english.Words(guess)
		content := english.ContentWords(words)
		if len(words) > longestName && len(content) > 0 {
			wrong = append(wrong, content[len(content)-1])
		}
	}
	return wrong
}

func (r PinpointRound) JSON() ProblemJSON {
	form := r.PinpointClues.JSON()
	if len(r.Tried) > 0 {
		form.Entries = encode(map[string][]string{"wrong": r.Tried})
	}
	return form
}

func (r PinpointRound) Draw(answer Answer) string {
	text := r.PinpointClues.Draw(answer)
	if len(r.Tried) > 0 {
		text += fmt.Sprintf("Tried already: %s\n", strings.Join(r.Tried, " · "))
	}
	return text
}

func (r PinpointRound) Solve(ctx context.Context, _ Options) Outcome {
	found, err := pinpoint.Solve(ctx, pinpoint.Puzzle{Clues: r.PinpointClues}, r.RuledOut()...)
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
