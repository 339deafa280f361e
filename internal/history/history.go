// Package history joins the pipeline's results to the database's entries, for
// the window and the commands alike.
package history

import (
	"context"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/home"
	"puzzle-arena/internal/pipeline"
)

// Open opens the history in the user's data folder.
func Open(ctx context.Context) (*db.Store, error) {
	dir, err := home.Dir()
	if err != nil {
		return nil, err
	}
	return db.Open(ctx, filepath.Join(dir, "history.db"))
}

// detail is what a solve keeps beyond the fields of every entry. Fields may be added, but not changed.
type detail struct {
	Input        string            `json:"input,omitempty"`
	Method       games.Method      `json:"method,omitempty"`
	States       int               `json:"states,omitempty"`
	Alternatives []json.RawMessage `json:"alternatives,omitempty"`
	Line         json.RawMessage   `json:"line,omitempty"`
	Game         string            `json:"game,omitempty"` // the problem's record
	Notes        []string          `json:"notes,omitempty"`
	Remark       string            `json:"remark,omitempty"`
	Error        string            `json:"error,omitempty"`
	Reading      *reading          `json:"reading,omitempty"`
}

// Record saves a result as its puzzle's one entry, or with an id other than 0 in place of
// that entry, and returns the entry's id. A result without a puzzle is not saved.
func Record(ctx context.Context, store *db.Store, id int64, r pipeline.Result) (int64, error) {
	if r.Problem == nil {
		return id, nil
	}
	entry, err := Entry(r)
	if err != nil {
		return id, err
	}
	return NewKeeper(id).Save(ctx, store, entry)
}

// Entry returns the entry of a result that has a puzzle. Of a picture it keeps the board alone.
func Entry(r pipeline.Result) (db.Entry, error) {
	problem := r.Problem.JSON()
	var answer games.AnswerJSON
	if r.Answer != nil {
		answer = r.Answer.JSON()
	}
	entry := db.Entry{
		Activity: db.Solve,
		Kind:     string(r.Kind()),
		Status:   string(r.Status),
		Title:    r.Title(),
		Text:     searchText(r),
		Elapsed:  r.Elapsed,
		Puzzle:   problem.Puzzle,
		Answer:   answer.Answer,
		Entries:  problem.Entries,
	}
	d := detail{
		Input:        r.Input,
		Method:       r.Method,
		States:       r.States,
		Alternatives: answer.Alternatives,
		Line:         answer.Line,
		Game:         problem.Record,
		Notes:        r.Notes,
		Remark:       r.Remark,
	}
	if r.Err != nil {
		d.Error = r.Err.Error()
	}

	var err error
	if r.HasPicturedBoard() {
		d.Reading, entry.Picture, err = keepPicture(r.Picture, r.Board())
		if err != nil {
			return db.Entry{}, err
		}
	}
	entry.Detail, err = json.Marshal(d)
	return entry, err
}

// searchText returns the words by which a player may look for an entry, none of which is a spoiler.
func searchText(r pipeline.Result) string {
	if text := games.SearchTextOf(r.Problem); text != "" {
		return text
	}
	if filepath.Ext(r.Input) != "" {
		return filepath.Base(r.Input)
	}
	return ""
}

// Restore returns the result that an entry holds. Of an entry that is no solve,
// that is its puzzle, answer and entries. It is quick for an entry from a list, which has no picture.
func Restore(entry db.Entry) (pipeline.Result, error) {
	var d detail
	if entry.Activity == db.Solve && entry.Detail != nil {
		if err := json.Unmarshal(entry.Detail, &d); err != nil {
			return pipeline.Result{}, err
		}
	}
	problem, answer, err := games.Restore(
		games.ProblemJSON{Puzzle: entry.Puzzle, Entries: entry.Entries, Record: d.Game},
		games.AnswerJSON{Answer: entry.Answer, Alternatives: d.Alternatives, Line: d.Line},
	)
	if err != nil {
		return pipeline.Result{}, err
	}

	r := pipeline.Result{
		Input:   d.Input,
		Problem: problem,
		Notes:   d.Notes,
		Elapsed: entry.Elapsed,
		Outcome: games.Outcome{
			Status: games.Status(entry.Status),
			Answer: answer,
			Method: d.Method,
			States: d.States,
			Remark: d.Remark,
		},
	}
	if d.Reading != nil && r.Board() != nil {
		r, err = d.Reading.restore(r, entry.Picture)
		if err != nil {
			return pipeline.Result{}, err
		}
	}
	if d.Error != "" {
		r.Err = cause(d.Error, r.Problem)
	}
	return r, nil
}

// cause brings back the cells of a clash, which its message does not hold.
func cause(message string, problem games.Problem) error {
	if clash := problem.Check(); clash != nil {
		return clash
	}
	return errors.New(message)
}

// Seen returns when the result's puzzle was last solved or practised. Ask before recording it.
func Seen(ctx context.Context, store *db.Store, r pipeline.Result) (time.Time, bool) {
	puzzle := r.Problem.JSON().Puzzle
	var times []time.Time
	for _, activity := range []db.Activity{db.Solve, db.Practice} {
		entry, err := store.Find(ctx, activity, puzzle)
		if err == nil {
			times = append(times, entry.Time)
		}
	}
	if len(times) == 0 {
		return time.Time{}, false
	}
	return slices.MaxFunc(times, time.Time.Compare), true
}
