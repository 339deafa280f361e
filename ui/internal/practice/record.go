package practice

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"image/color"
	"strings"
	"time"

	"puzzle-arena/db"
	"puzzle-arena/internal/history"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/widgets"
)

// detail is what an attempt keeps beyond the fields of every entry. Fields may be added, but not changed.
type detail struct {
	Level  solver.Level `json:"level,omitempty"`
	Notes  []cellNotes  `json:"notes,omitempty"`
	Hints  int          `json:"hints,omitempty"`
	Peeked bool         `json:"peeked,omitempty"`
	Colors [][3]uint8   `json:"colors,omitempty"` // red, green and blue of each cell in the picture, row by row
}

type cellNotes struct {
	Cell   solver.Cell `json:"cell"`
	Digits uint16      `json:"digits"` // bit d stands for the digit d
}

// entry returns the attempt as the history keeps it. What can be undone is not kept.
func (a *attempt) entry() (db.Entry, error) {
	entry := db.Entry{
		UID:      a.uid,
		Activity: db.Practice,
		Kind:     string(a.puzzle.Kind()),
		Status:   db.Playing,
		Title:    a.title(),
		Text:     a.about(),
		Elapsed:  a.clock.elapsed(),
		Answer:   a.puzzle.Answer(a.answer),
		Entries:  a.puzzle.Entries(a.current().entries),
	}
	if a.finished {
		entry.Status = db.Finished
	}
	d := detail{Level: a.level, Hints: a.hints, Peeked: a.peeked}
	for _, cell := range solver.Cells(a.puzzle.Size()) {
		if digits := a.current().notes[cell]; digits != 0 {
			d.Notes = append(d.Notes, cellNotes{Cell: cell, Digits: digits})
		}
	}
	for _, c := range a.colors {
		d.Colors = append(d.Colors, [3]uint8{c.R, c.G, c.B})
	}
	var err error
	entry.Puzzle, err = json.Marshal(a.puzzle)
	if err != nil {
		return entry, err
	}
	entry.Detail, err = json.Marshal(d)
	return entry, err
}

func (a *attempt) isIn(entry db.Entry) bool { return entry.UID == a.uid }

// about gives the level and the help taken: "medium · 2 hints".
func (a *attempt) about() string {
	var parts []string
	if a.level != "" {
		parts = append(parts, string(a.level))
	}
	if a.hints > 0 {
		parts = append(parts, say.Count(a.hints, "hint"))
	}
	if a.peeked {
		parts = append(parts, "answer seen")
	}
	return strings.Join(parts, " · ")
}

func restore(entry db.Entry) (*attempt, error) {
	d, detailErr := detailOf(entry)
	result, resultErr := history.Restore(entry)
	if err := cmp.Or(detailErr, resultErr); err != nil {
		return nil, fmt.Errorf("this entry cannot be reopened: %w", err)
	}
	a, err := newAttempt(result.Board(), result.Fill(), d.Level)
	if err != nil {
		return nil, err
	}
	a.uid = entry.UID
	a.id = entry.ID
	a.hints = d.Hints
	a.peeked = d.Peeked
	a.clock.before = entry.Elapsed
	a.finished = a.puzzle.Verify(result.Entries()) == nil
	a.steps[0] = step{entries: result.Entries(), notes: widgets.Notes{}}
	for _, notes := range d.Notes {
		a.steps[0].notes[notes.Cell] = notes.Digits
	}
	for _, c := range d.Colors {
		a.colors = append(a.colors, color.RGBA{R: c[0], G: c[1], B: c[2], A: 0xFF})
	}
	return a, nil
}

func detailOf(entry db.Entry) (d detail, err error) {
	if entry.Detail != nil {
		err = json.Unmarshal(entry.Detail, &d)
	}
	return d, err
}

// bestBefore returns the shortest time in which another puzzle of an entry's game, size and
// level was finished without help, or 0.
func bestBefore(ctx context.Context, store *db.Store, latest db.Entry) (best time.Duration, err error) {
	own, _ := detailOf(latest) // it has just been written
	for entry, err := range store.All(ctx, db.Filter{Kind: latest.Kind, Activity: db.Practice, Status: db.Finished}) {
		if err != nil {
			return 0, err
		}
		d, err := detailOf(entry)
		if err != nil || entry.UID == latest.UID {
			continue
		}
		alike := entry.Title == latest.Title && d.Level == own.Level
		unaided := d.Hints == 0 && !d.Peeked
		if alike && unaided && (best == 0 || entry.Elapsed < best) {
			best = entry.Elapsed
		}
	}
	return best, nil
}
