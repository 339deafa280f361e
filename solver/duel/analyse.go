package duel

import (
	"cmp"
	"context"
	"slices"
	"time"
)

// deepestAnalysis is as deep as the searches go.
const deepestAnalysis = 100

// Analyse finds a position's best few lines, each with another first move, best first. It searches them all to one
// depth, reports them, and goes deeper until a limit is reached or the context ends. The limits hold for all the
// lines together, and so do the nodes and the time that each line tells of.
func Analyse(
	ctx context.Context, player Player, game Game, limits Limits, lines int, report func([]Thought),
) ([]Thought, error) {
	a := analysis{player: player, game: game, limits: limits, lines: lines, started: time.Now()}
	if allowed := a.allowedTime(); allowed > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, allowed)
		defer cancel()
	}

	var best []Thought
	for depth := 1; depth <= tighter(limits.Depth, deepestAnalysis); depth++ {
		found, err := a.searchLines(ctx, depth)
		if err != nil {
			return nil, err
		}
		if a.stopped(ctx) && best != nil {
			break // the lines are not all of this depth
		}
		best = found
		report(best)
		deepened := slices.ContainsFunc(best, func(line Thought) bool { return line.Depth == depth })
		if !deepened || a.stopped(ctx) {
			break
		}
	}
	return best, nil
}

type analysis struct {
	player  Player
	game    Game
	limits  Limits
	lines   int
	started time.Time
	nodes   int
}

// allowedTime is 0 if there is no limit of time.
func (a *analysis) allowedTime() time.Duration {
	const movesLeft = 30 // what a clock is shared among, which is plain and safe
	if !a.limits.Clock.Set() {
		return a.limits.MoveTime
	}
	share := a.limits.Clock.Left[a.game.Position().Turn()] / movesLeft
	return tighter(a.limits.MoveTime, max(share, time.Millisecond))
}

func (a *analysis) stopped(ctx context.Context) bool {
	return ctx.Err() != nil || a.limits.Nodes > 0 && a.nodes >= a.limits.Nodes
}

// searchLines searches for the best move, then for the best of the rest, and so on.
func (a *analysis) searchLines(ctx context.Context, depth int) ([]Thought, error) {
	left := a.candidates()
	var found []Thought
	for {
		limits := Limits{Depth: depth, Only: left}
		if a.limits.Nodes > 0 {
			limits.Nodes = a.limits.Nodes - a.nodes
		}
		thought, err := a.player.Think(ctx, a.game, limits)
		if err != nil {
			return nil, err
		}
		a.nodes += thought.Nodes
		found = append(found, thought)
		left = slices.DeleteFunc(left, func(id string) bool { return id == thought.Line[0].ID })
		if len(found) >= a.lines || len(left) == 0 || a.stopped(ctx) {
			break
		}
	}
	for i := range found {
		found[i].Nodes = a.nodes
		found[i].Elapsed = time.Since(a.started)
	}
	slices.SortStableFunc(found, func(x, y Thought) int { return cmp.Compare(y.Score, x.Score) })
	return found, nil
}

// candidates lists the legal moves that the limits allow, or all if they allow none.
func (a *analysis) candidates() []string {
	legal := IDs(a.game.Position().Moves())
	barred := func(id string) bool { return !slices.Contains(a.limits.Only, id) }
	allowed := slices.DeleteFunc(slices.Clone(legal), barred)
	if len(allowed) == 0 {
		return legal
	}
	return allowed
}
