package duel

import (
	"context"
	"errors"
	"math/rand/v2"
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

// A Thought is a player's view of a position.
type Thought struct {
	Line    []Move // the move to make, then the replies expected
	Score   Score
	Depth   int // 0 if the player did not search, and so has no score
	Nodes   int
	Elapsed time.Duration
}

// AcceptsDraw reports whether an engine whose own score is the given one agrees to a draw.
func AcceptsDraw(game Game, own Score) bool {
	const losing, level, opening = -150, 20, 40
	return own <= losing || own <= level && game.Plies() >= opening
}

// A Design says what a game's own engine is made of.
type Design struct {
	Method    Method // Search, Network or Material
	Untrained bool   // the networks have random weights
	Weights   string // a file that replaces the embedded model of its kind
	Hash      int    // megabytes for the hash table
	Flaws     Flaws
}

// Flaws make a search err as people do: it misjudges positions, and fails to
// see some moves coming. Its own choice among what it sees is never random.
type Flaws struct {
	Seed      uint64
	Blur      int // each position is misjudged by up to so many hundredths
	Oversight int // percent of the moves beyond the first that are not seen
	// Variety is the least blur in a game's first moves, so that openings differ.
	Variety int
}

// Levels is the number of levels of play.
const Levels = 8

// A Level is how far one level of play looks, and how it errs. Zero depth and nodes are full strength.
type Level struct{ Depth, Nodes, Blur, Oversight int }

// LevelNames names the levels from 1 up.
var LevelNames = [Levels]string{"Beginner", "Novice", "Casual", "Club", "Strong", "Expert", "Master", "Full strength"}

// usualTime is how long a player thinks when nothing else says.
const usualTime = 1800 * time.Millisecond

// NewPlayer builds a player. The seed decides its openings and its errors; under a limit of
// depth or nodes the same seed gives the same moves. Seed 0 adds no variety, as analysis wants.
func (r *Rules) NewPlayer(spec Spec, seed uint64) (Player, error) {
	if err := spec.check(); err != nil {
		return nil, err
	}
	design := Design{Method: spec.Method, Untrained: spec.Untrained, Weights: spec.Weights, Hash: spec.Hash, Flaws: Flaws{Seed: seed}}
	player := limited{depth: spec.Depth, nodes: spec.Nodes}
	switch spec.Method {
	case Random:
		return random{rand.New(rand.NewPCG(seed, 0))}, nil
	case Material:
		if seed != 0 {
			design.Flaws.Blur = 2 // breaks ties, so that it does not shuffle one piece for ever
		}
	case Graded:
		level := r.Levels[spec.Level-1]
		design.Method = Search
		design.Flaws = Flaws{Seed: seed, Blur: level.Blur, Oversight: level.Oversight, Variety: 25}
		player = limited{depth: tighter(level.Depth, spec.Depth), nodes: tighter(level.Nodes, spec.Nodes)}
		if player.nodes == 0 {
			player.moveTime = usualTime
		}
	}
	if design.Hash == 0 {
		design.Hash = hashFor(player.depth, player.nodes)
	}
	var err error
	if spec.Method == UCI {
		player.Player, err = startUCI(r, spec)
	} else {
		player.Player, err = r.NewEngine(design)
	}
	if err != nil {
		return nil, err
	}
	return player, nil
}

// hashFor spares a short search the cost of clearing a large table.
func hashFor(depth, nodes int) int {
	const most, nodesPerMegabyte = 16, 50_000
	switch {
	case nodes > 0:
		return min(1+nodes/nodesPerMegabyte, most)
	case depth > 0 && depth <= 6:
		return 1
	}
	return most
}

// limited adds a player's own limits to those of each call.
type limited struct {
	Player
	depth, nodes int
	moveTime     time.Duration
}

func (p limited) Think(ctx context.Context, game Game, limits Limits) (Thought, error) {
	if len(game.Position().Moves()) == 0 {
		return Thought{}, ErrNoMove
	}
	limits.Depth, limits.Nodes = tighter(limits.Depth, p.depth), tighter(limits.Nodes, p.nodes)
	limits.MoveTime = tighter(limits.MoveTime, p.moveTime)
	if limits.Depth == 0 && limits.Nodes == 0 && limits.MoveTime == 0 && !limits.Clock.Set() && !limits.Endless {
		limits.MoveTime = usualTime
	}
	return p.Player.Think(ctx, game, limits)
}

// tighter returns the lower of two limits, of which zero is none.
func tighter[T int | time.Duration](a, b T) T {
	if a == 0 || b == 0 {
		return a + b
	}
	return min(a, b)
}

type random struct{ rng *rand.Rand }

func (p random) Think(_ context.Context, game Game, _ Limits) (Thought, error) {
	moves := game.Position().Moves()
	if len(moves) == 0 {
		return Thought{}, ErrNoMove
	}
	return Thought{Line: []Move{moves[p.rng.IntN(len(moves))]}, Nodes: 1}, nil
}

func (random) Close() error { return nil }
