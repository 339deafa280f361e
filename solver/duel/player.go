package duel

import (
	"context"
	"errors"
	"time"
)

// ErrNoMove is the error of a player asked to move where no move is legal.
var ErrNoMove = errors.New("there is no legal move")

// A Player chooses moves. It serves one goroutine at a time, and remembers its earlier thinking.
type Player interface {
	// Think returns a move for the game's last position. When the context ends
	// it returns at once, with the best move so far and no error.
	Think(ctx context.Context, game Game, limits Limits) (Thought, error)
	// Close ends an outside engine's process.
	Close() error
}

// Limits say how long to think; the first one reached ends it. A zero field sets no limit.
type Limits struct {
	Depth     int
	Nodes     int // moves tried, in quiescence too
	MoveTime  time.Duration
	Clock     Clock
	MovesToGo int // until the clock is topped up
	// Endless lets a player without other limits think until its context ends, not for its usual time.
	Endless bool
	// Only restricts the choice to the moves with these IDs.
	Only []string
	// Progress is called after each depth, on the goroutine that thinks.
	Progress func(Thought)
}

// A Thought is the result of a search: the principal variation and its score.
type Thought struct {
	Line    []Move // the move to make, then the replies expected
	Score   Score
	Proof   Proof // of the result after the line's first move, for the side that makes it
	Depth   int   // 0 if the player did not search, and so has no score
	Nodes   int
	Elapsed time.Duration
}

// AcceptsDraw reports whether an engine whose own score is the given one agrees to a draw.
func AcceptsDraw(game Game, own Score) bool {
	const (
		losingScore  = -150 // it expects under a third of the point
		levelScore   = 20   // too small a lead to play on for
		openingPlies = 40   // until then a level game has not been tried
	)
	return own <= losingScore || own <= levelScore && game.Plies() >= openingPlies
}

// A Design is the configuration of a game's own engine.
type Design struct {
	Method    Method // Search, Network or Material
	Untrained bool   // the networks have random weights
	Weights   string // a file that replaces the embedded model of its kind
	Hash      int    // megabytes for the transposition table
	Flaws     Flaws
}

// Flaws are a handicap. They make a search err as people do: it misjudges positions,
// and fails to see some moves coming. Its own choice among what it sees is never random.
type Flaws struct {
	Seed      uint64
	Blur      int // evaluation noise: each position is misjudged by up to so many hundredths
	Oversight int // percent of the moves beyond the first that are not seen
	// Variety is the least blur in a game's first moves, so that openings differ.
	Variety int
}

// Levels is the number of levels of play.
const Levels = 8

// A Level is how far one level of play looks, and how it errs. Zero depth and nodes are full strength.
type Level struct{ Depth, Nodes, Blur, Oversight int }

// LevelNames names the levels from 1 up.
var LevelNames = [Levels]string{
	"Beginner", "Novice", "Casual", "Club", "Strong", "Expert", "Master", "Full strength",
}
