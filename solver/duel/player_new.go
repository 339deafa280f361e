package duel

import (
	"context"
	"math/rand/v2"
	"time"
)

const (
	// usualTime is how long a player thinks when nothing else says: an answer within two seconds.
	usualTime = 1800 * time.Millisecond
	// tieBreakBlur keeps a player that counts material from shuffling one piece for ever.
	tieBreakBlur = 2
	// openingVariety is about the gap between sound opening moves, so that any of them may be chosen.
	openingVariety = 25
)

// NewPlayer builds a player. The seed decides its openings and its errors; under a limit of
// depth or nodes the same seed gives the same moves. Seed 0 adds no variety, as analysis wants.
func (r *Rules) NewPlayer(spec Spec, seed uint64) (Player, error) {
	if err := spec.check(); err != nil {
		return nil, err
	}
	if spec.Method == Random {
		return randomPlayer{rand.New(rand.NewPCG(seed, 0))}, nil
	}

	player := limitedPlayer{own: r.ownLimits(spec)}
	var err error
	if spec.Method == UCI {
		player.Player, err = r.newExternalPlayer(spec)
	} else {
		player.Player, err = r.NewEngine(r.design(spec, seed))
	}
	if err != nil {
		return nil, err
	}
	return player, nil
}

// ownLimits returns the limits that a player keeps to at every move.
func (r *Rules) ownLimits(spec Spec) Limits {
	if spec.Method != Graded {
		return Limits{Depth: spec.Depth, Nodes: spec.Nodes}
	}
	level := r.Levels[spec.Level-1]
	limits := Limits{Depth: tighter(level.Depth, spec.Depth), Nodes: tighter(level.Nodes, spec.Nodes)}
	if limits.Nodes == 0 {
		limits.MoveTime = usualTime
	}
	return limits
}

func (r *Rules) design(spec Spec, seed uint64) Design {
	design := Design{
		Method:    spec.Method,
		Untrained: spec.Untrained,
		Weights:   spec.Weights,
		Hash:      spec.Hash,
		Flaws:     Flaws{Seed: seed},
	}
	if design.Hash == 0 {
		design.Hash = hashMegabytes(r.ownLimits(spec))
	}
	switch {
	case spec.Method == Material && seed != 0:
		design.Flaws.Blur = tieBreakBlur
	case spec.Method == Graded:
		level := r.Levels[spec.Level-1]
		design.Method = Search
		design.Flaws = Flaws{Seed: seed, Blur: level.Blur, Oversight: level.Oversight, Variety: openingVariety}
	}
	return design
}

// hashMegabytes spares a short search the cost of clearing a large table.
func hashMegabytes(limits Limits) int {
	const (
		most             = 16     // over a million entries, for a search of a few seconds
		nodesPerMegabyte = 50_000 // which leaves a third of the entries free
		shallowDepth     = 6      // such a search fits the smallest table
	)
	switch {
	case limits.Nodes > 0:
		return min(1+limits.Nodes/nodesPerMegabyte, most)
	case limits.Depth > 0 && limits.Depth <= shallowDepth:
		return 1
	}
	return most
}

// A limitedPlayer adds its own limits to those of each call.
type limitedPlayer struct {
	Player
	own Limits
}

func (p limitedPlayer) Think(ctx context.Context, game Game, limits Limits) (Thought, error) {
	if len(game.Position().Moves()) == 0 {
		return Thought{}, ErrNoMove
	}
	limits.Depth = tighter(limits.Depth, p.own.Depth)
	limits.Nodes = tighter(limits.Nodes, p.own.Nodes)
	limits.MoveTime = tighter(limits.MoveTime, p.own.MoveTime)

	unlimited := limits.Depth == 0 && limits.Nodes == 0 && limits.MoveTime == 0 && !limits.Clock.Set()
	if unlimited && !limits.Endless {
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

type randomPlayer struct{ rng *rand.Rand }

func (p randomPlayer) Think(_ context.Context, game Game, _ Limits) (Thought, error) {
	moves := game.Position().Moves()
	if len(moves) == 0 {
		return Thought{}, ErrNoMove
	}
	move := moves[p.rng.IntN(len(moves))]
	return Thought{Line: []Move{move}, Nodes: 1}, nil
}

func (randomPlayer) Close() error { return nil }
