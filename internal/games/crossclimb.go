package games

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzle-arena/internal/card"
	"puzzle-arena/internal/crossclimb"
	"puzzle-arena/solver"
)

func crossclimbGame() Game {
	return Game{
		Kind: crossclimb.Kind,
		Name: "Crossclimb",
		Noun: "Crossclimb",
		ParseJSON: func(data []byte) Parsed {
			return parsedCrossclimb(crossclimb.ParseJSON(data))
		},
		Text: &TextForm{
			Name:      "clues under the heading Crossclimb",
			Looseness: OwnMarks,
			Resembles: crossclimb.Resembles,
			Read: func(r io.Reader) iter.Seq[Parsed] {
				return slices.Values([]Parsed{readCrossclimb(r)})
			},
		},
		Card: &CardForm{Problem: crossclimbOfCard, Sample: crossclimbSample},
	}
}

func crossclimbOfCard(c card.Card) (Problem, error) {
	puzzle := crossclimb.LayoutOf(c).Puzzle()
	if len(puzzle.Rows) == 0 {
		return nil, errors.New("the Crossclimb card shows neither a clue nor a letter")
	}
	if err := puzzle.Check(); err != nil {
		return nil, err
	}
	return CrossclimbClues{puzzle}, nil
}

// crossclimbSample returns the sample's card with one clue on show, and every other row filled in.
func crossclimbSample(rng *rand.Rand) card.Card {
	puzzle := crossclimb.Sample()
	c := card.Card{Kind: crossclimb.Kind, Length: puzzle.Length, Rows: make([]card.Row, crossclimb.Rows+2)}
	middle := c.Rows[1:]
	for i, word := range crossclimb.SampleWords {
		middle[i].Letters.Text = word
	}
	selected := rng.IntN(crossclimb.Rows)
	middle[selected] = card.Row{Clue: card.Phrase{Text: puzzle.Rows[selected].Clue}}
	return c
}

func readCrossclimb(r io.Reader) Parsed {
	text, err := io.ReadAll(io.LimitReader(r, crossclimb.LongestText+1))
	if err != nil {
		return Parsed{Err: err}
	}
	puzzle, assumed, err := crossclimb.ParseText(string(text), crossclimb.UsualLength)
	parsed := parsedCrossclimb(puzzle, err)
	if assumed && err == nil {
		const note = "no length is given, so the words are taken to have %d letters"
		parsed.Notes = []string{fmt.Sprintf(note, puzzle.Length)}
	}
	return parsed
}

func parsedCrossclimb(puzzle crossclimb.Puzzle, err error) Parsed {
	if err != nil {
		return Parsed{Err: err}
	}
	return Parsed{Problem: CrossclimbClues{puzzle}}
}

// CrossclimbClues is a problem of Crossclimb: the clues and letters so far. Its answer is a CrossclimbLadder.
type CrossclimbClues struct{ crossclimb.Puzzle }

func (CrossclimbClues) Kind() solver.Kind { return crossclimb.Kind }
func (c CrossclimbClues) Title() string   { return Name(c.Kind()) }

func (c CrossclimbClues) SearchText() string {
	var clues []string
	for _, row := range c.Rows {
		if row.Clue != "" {
			clues = append(clues, row.Clue)
		}
	}
	return strings.Join(clues, " · ")
}

func (c CrossclimbClues) Solve(ctx context.Context, _ Options) Outcome {
	answer, err := crossclimb.Solve(ctx, c.Puzzle)
	if err != nil {
		return Failure(Unsolved, err)
	}
	return Outcome{Status: Answered, Answer: CrossclimbLadder{answer}, Remark: answer.Remark}
}

// Draw writes a line for each word, in the ladder's order if there is one.
func (c CrossclimbClues) Draw(answer Answer) string {
	var text strings.Builder
	found, answered := answer.(CrossclimbLadder)
	if !answered {
		for _, row := range c.Rows {
			fmt.Fprintf(&text, "%-*s  %s\n", c.Length, row.Known, row.Clue)
		}
		return text.String()
	}
	for _, step := range found.Steps(c.Puzzle) {
		fmt.Fprintf(&text, "%s %3.0f%%", step.Word, 100*step.Confidence)
		if step.Clue != "" {
			fmt.Fprintf(&text, "  %s", step.Clue)
		}
		text.WriteString("\n")
		if step.Entered {
			continue
		}
		indent := strings.Repeat(" ", len(step.Word+" 100%  "))
		fmt.Fprintf(&text, "%s%s\n", indent, step.Reason)
		var rivals []string
		for _, rival := range step.Alternatives {
			rivals = append(rivals, rival.Word)
		}
		if len(rivals) > 0 && step.Confidence < crossclimb.Sure {
			fmt.Fprintf(&text, "%sOr %s\n", indent, strings.Join(rivals, ", "))
		}
	}
	return text.String()
}

func (c CrossclimbClues) JSON() ProblemJSON { return ProblemJSON{Puzzle: encode(c.Puzzle)} }

func (c CrossclimbClues) Restore(_ ProblemJSON, answer AnswerJSON) (Problem, Answer, error) {
	if answer.Answer == nil {
		return c, nil, nil
	}
	var found CrossclimbLadder
	if err := json.Unmarshal(answer.Answer, &found.Answer); err != nil {
		return nil, nil, err
	}
	if err := crossclimb.Verify(c.Puzzle, found.Answer); err != nil {
		return nil, nil, err
	}
	return c, found, nil
}

// CrossclimbLadder is an answer of Crossclimb. Its steps are verified, and its meaning is not.
type CrossclimbLadder struct{ crossclimb.Answer }

func (l CrossclimbLadder) JSON() AnswerJSON { return AnswerJSON{Answer: encode(l.Answer)} }
