package solver

import (
	"context"
	"errors"
)

// Walk follows hints from a player's entries to the verified answer, which the last
// hint's After holds. With an error, it returns the hints so far. A Tutor tells no step twice.
func Walk(ctx context.Context, coach Coach, entries Fill) ([]Hint, error) {
	var hints []Hint
	request := Request{Entries: entries}
	for {
		hint, err := Ask(ctx, coach, request)
		if errors.Is(err, ErrSolved) {
			return hints, nil
		}
		if err != nil {
			return hints, err
		}
		hints = append(hints, hint)
		request = Request{Entries: hint.After, Proved: hint.Proved}
	}
}

// Ask puts a request to a Tutor. Any other Coach gets its entries alone.
func Ask(ctx context.Context, coach Coach, request Request) (Hint, error) {
	if tutor, ok := coach.(Tutor); ok {
		return tutor.Advise(ctx, request)
	}
	return coach.Hint(ctx, request.Entries)
}

// Usage counts the rules that it takes to explain some puzzles. The zero value is ready to use.
type Usage struct {
	Puzzles int            `json:"puzzles"`
	Named   int            `json:"named"`  // puzzles that named deductions alone finish
	Levels  map[Level]int  `json:"levels"` // those puzzles, by their hardest deduction
	Rules   map[string]int `json:"rules"`  // steps, by rule
}

// Add walks a puzzle from its empty board and counts the steps.
func (u *Usage) Add(ctx context.Context, coach Coach) error {
	hints, err := Walk(ctx, coach, Fill{})
	if err != nil {
		return err
	}
	if u.Rules == nil {
		u.Levels = make(map[Level]int)
		u.Rules = make(map[string]int)
	}
	u.Puzzles++

	named := true
	hardest := Easy
	for _, hint := range hints {
		for _, step := range hint.Steps() {
			u.Rules[step.Rule]++
			named = named && step.Rule != Contradiction && step.Rule != Choice
			if step.Level.Harder(hardest) {
				hardest = step.Level
			}
		}
	}
	if named {
		u.Named++
		u.Levels[hardest]++
	}
	return nil
}
