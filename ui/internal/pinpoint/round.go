package pinpoint

import (
	"encoding/json"
	"fmt"
	"slices"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/history"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/say"
	"puzzle-arena/internal/words/english"
	guesser "puzzle-arena/pinpoint"
	"puzzle-arena/ui/internal/screen"
)

// marks are the player's verdicts, and the "entries" of a history entry. Fields may be added, but not changed.
type marks struct {
	Wrong []string `json:"wrong,omitempty"`
	Right string   `json:"right,omitempty"`
	// Clues is how many were on show when the right word was marked. The game shows the rest after it.
	Clues int `json:"clues,omitempty"`
}

// guesses counts as the game does, in which each clue brings one guess.
func (m marks) guesses() string {
	count := min(max(m.Clues, len(m.Wrong)+1), guesser.MaxClues)
	return say.CountAs(count, "guess", "guesses")
}

// A round is one puzzle, from its first clue to its answer, and one entry of the history.
type round struct {
	marks
	record   *screen.Record
	saved    []string // the clues, as last saved
	unsaved  bool
	isSample bool // which is never saved

	pictured games.PinpointRound // as the last picture was read

	revealToggled bool // the player has revealed, or hidden, against the setting
	hints         int
}

func newRound(host *screen.Host, id int64) round { return round{record: host.NewRecord(id)} }

func reopen(host *screen.Host, entry db.Entry) ([]string, round, error) {
	r := newRound(host, entry.ID)
	puzzle, err := guesser.ParseJSON(entry.Puzzle)
	if err == nil && len(entry.Entries) > 0 {
		err = json.Unmarshal(entry.Entries, &r.marks)
	}
	if err != nil {
		return nil, r, fmt.Errorf("this entry cannot be opened: %w", err)
	}
	r.saved = puzzle.Clues
	return puzzle.Clues, r, nil
}

// continuesWith tells a clue added or corrected from another puzzle typed over
// this one, which must not inherit its marks or replace its entry.
func (r *round) continuesWith(clues []string) bool {
	kept := 0
	for _, clue := range r.saved {
		if slices.Contains(clues, clue) {
			kept++
		}
	}
	if r.Right != "" {
		return kept == len(r.saved)
	}
	return 2*kept >= len(r.saved)
}

// goesOnIn reports whether a picture's clues are of the puzzle in the fields. Most of those that
// both have must agree, with the field or with the last picture: the type gets smaller at the game's end.
func (r *round) goesOnIn(fields, read []string) bool {
	last := r.pictured.PinpointClues
	common := min(len(fields), len(read))
	agreeing := 0
	for i, clue := range read[:common] {
		if english.Term(clue) == english.Term(fields[i]) || i < len(last) && clue == last[i] {
			agreeing++
		}
	}
	return 2*agreeing > common
}

// ordered puts the guess that was marked right first.
func (r *round) ordered(guesses []guesser.Guess) []guesser.Guess {
	if r.Right == "" {
		return guesses
	}
	at := slices.IndexFunc(guesses, func(g guesser.Guess) bool { return g.Word == r.Right })
	if at < 0 { // later clues have pushed it off the list
		return slices.Concat([]guesser.Guess{{Word: r.Right}}, guesses)
	}
	return slices.Concat(guesses[at:at+1], guesses[:at], guesses[at+1:])
}

func (r *round) save(o outcome) {
	r.saved = o.puzzle.Clues
	r.unsaved = false
	if r.isSample {
		return
	}
	result := pipeline.Result{
		Problem: games.PinpointClues(o.puzzle.Clues),
		Outcome: games.Outcome{Status: games.Answered, Answer: games.PinpointGuesses(r.ordered(o.answer.Guesses))},
		Elapsed: o.elapsed,
	}
	verdicts := marks{Wrong: slices.Clone(r.Wrong), Right: r.Right, Clues: r.Clues}
	r.record.Save(func() (db.Entry, error) {
		entry, err := history.Entry(result)
		if err != nil {
			return entry, err
		}
		if verdicts.Right != "" {
			entry.Title += " in " + verdicts.guesses()
		}
		entry.Entries, err = json.Marshal(verdicts)
		return entry, err
	})
}
