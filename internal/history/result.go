package history

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"puzzle-arena/db"
	"puzzle-arena/internal/daily"
	"puzzle-arena/solver"
)

// resultDetail is what a player's result keeps beyond the fields of every entry. Fields may be added, but not changed.
type resultDetail struct {
	Number  int    `json:"number"`
	Guesses int    `json:"guesses,omitempty"`
	Remarks string `json:"remarks,omitempty"`
}

// resultEntry returns the entry of a result that is given now. Its UID follows from the puzzle, so that
// every history knows the same result by the same one.
func resultEntry(r daily.Result, now time.Time) db.Entry {
	entry := db.Entry{
		UID:      fmt.Sprintf("%s-%s-%d", db.Result, r.Game.Kind, r.Number),
		Time:     r.When(now),
		Activity: db.Result,
		Kind:     string(r.Game.Kind),
		Status:   db.Finished,
		Title:    r.Title(),
		Text:     r.Score(),
		Elapsed:  r.Time,
	}
	if r.Lost {
		entry.Status = db.Lost
	}
	if r.Remarks != "" {
		entry.Text += " · " + r.Remarks
	}
	d := resultDetail{Number: r.Number, Guesses: r.Guesses, Remarks: r.Remarks}
	entry.Detail, _ = json.Marshal(d) // numbers and strings always encode
	return entry
}

// ResultOf returns the player's result that an entry holds, if it is such an entry.
func ResultOf(entry db.Entry) (daily.Result, bool) {
	game, isDaily := daily.Lookup(solver.Kind(entry.Kind))
	var d resultDetail
	if entry.Activity != db.Result || !isDaily || json.Unmarshal(entry.Detail, &d) != nil || d.Number < 1 {
		return daily.Result{}, false
	}
	return daily.Result{
		Game:    game,
		Number:  d.Number,
		Time:    entry.Elapsed,
		Guesses: d.Guesses,
		Lost:    entry.Status == db.Lost,
		Remarks: d.Remarks,
	}, true
}

// A Receipt says what became of one share text. Its Err is set if that was refused.
type Receipt struct {
	daily.Share
	New  bool
	Kept daily.Result // what the history holds for the puzzle
}

// Differs reports whether the history had another score for the puzzle, and has kept it.
func (r Receipt) Differs() bool { return r.Err == nil && r.Kept.Score() != r.Score() }

// String says what became of the share text, as a sentence without its full stop.
func (r Receipt) String() string {
	switch {
	case r.Err != nil:
		return "Not recorded: " + r.Err.Error()
	case r.New:
		return fmt.Sprintf("Recorded %s: %s", r.Title(), r.Score())
	case r.Differs():
		const advice = "%s is recorded already: %s, not %s. To replace it, delete it in History first"
		return fmt.Sprintf(advice, r.Title(), r.Kept.Score(), r.Score())
	}
	return fmt.Sprintf("%s is recorded already: %s", r.Title(), r.Score())
}

// AddResults records the results of share texts, and returns a receipt for each. A puzzle keeps its first result.
func AddResults(ctx context.Context, store *db.Store, shares []daily.Share, now time.Time) ([]Receipt, error) {
	receipts := make([]Receipt, len(shares))
	var accepted []*Receipt
	var entries []db.Entry
	for i, share := range shares {
		if share.Err == nil {
			share.Err = share.CheckDay(now)
		}
		receipts[i].Share = share
		if share.Err == nil {
			accepted = append(accepted, &receipts[i])
			entries = append(entries, resultEntry(share.Result, now))
		}
	}

	additions, err := store.AddOnce(ctx, entries...)
	if err != nil {
		return nil, err
	}
	for i, addition := range additions {
		accepted[i].New = addition.New
		accepted[i].Kept, _ = ResultOf(addition.Kept)
	}
	return receipts, nil
}

// A Tally counts receipts by what they say.
type Tally struct {
	Added   int `json:"added"`
	Known   int `json:"known"`
	Refused int `json:"refused"`
}

// TallyOf counts some receipts.
func TallyOf(receipts []Receipt) Tally {
	var tally Tally
	for _, receipt := range receipts {
		switch {
		case receipt.Err != nil:
			tally.Refused++
		case receipt.New:
			tally.Added++
		default:
			tally.Known++
		}
	}
	return tally
}
