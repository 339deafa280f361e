// Package db keeps the history of solves, practice and games in SQLite.
// It knows no rules: puzzles and answers are JSON to it.
package db

import (
	"encoding/json"
	"time"
)

// An Activity says what the player did with a puzzle or game.
type Activity string

// The activities.
const (
	Solve    Activity = "solve" // a grid, a position or Pinpoint's clues, answered by the program
	Practice Activity = "practice"
	Game     Activity = "game"
	Result   Activity = "result" // how the player did on a daily puzzle, as its share text tells
)

// The statuses of practice, games and results. A solve has the status of its result.
const (
	Playing  = "playing"  // to be resumed
	Finished = "finished" // practice done, or a game that was not one person against the program
	Won      = "won"
	Lost     = "lost"
	Drawn    = "drawn"
)

// An Entry is one line of the history.
type Entry struct {
	// ID is the entry's place in this history; 0 until it is saved.
	ID int64 `json:"-"`
	// UID tells entries apart across histories. Save sets it.
	UID string `json:"uid"`
	// Time is when the entry began; zero means now. It never changes once saved.
	Time    time.Time `json:"time"`
	Updated time.Time `json:"updated"`

	Activity Activity `json:"activity"`
	Kind     string   `json:"kind"` // the game, as in a puzzle's JSON
	Status   string   `json:"status"`
	Title    string   `json:"title"`          // "Queens 9×9"
	Text     string   `json:"text,omitempty"` // more words to find it by
	// Elapsed is the time spent solving or playing.
	Elapsed time.Duration `json:"elapsed_ns,omitempty"`

	Puzzle  json.RawMessage `json:"puzzle,omitempty"` // for a game, its first position
	Answer  json.RawMessage `json:"answer,omitempty"`
	Entries json.RawMessage `json:"entries,omitempty"` // the player's progress
	Moves   []string        `json:"moves,omitempty"`
	// Detail is the activity's own: a solve's reading and corrections, a game's players and clocks.
	Detail json.RawMessage `json:"detail,omitempty"`

	// Picture is an image file. Lists leave it out, and saving nil keeps what is stored.
	Picture []byte `json:"picture,omitempty"`
}
