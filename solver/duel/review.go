package duel

import (
	"context"
	"errors"
)

// A Verdict grades a move by what it gave away. The zero value is a sound move.
type Verdict string

// The verdicts, mildest first.
const (
	Inaccuracy Verdict = "inaccuracy"
	Mistake    Verdict = "mistake"
	Blunder    Verdict = "blunder"
)

// The least part of the point that a move gives away to earn each verdict.
// From a level position these are scores of about -0.65, -1.25 and -2.20.
const (
	inaccuracyLoss = 0.08
	mistakeLoss    = 0.15
	blunderLoss    = 0.25
)

// A Remark is the review of one move.
type Remark struct {
	Ply           int   // the move's place in Game.Moves
	Before, After Score // for the first side
	Verdict       Verdict
	Better        []Move // the engine's line from before the move; nil if the move was its choice
	Refutation    []Move // the engine's line from after a move with a verdict
	Reason        string // a plain sentence on such a move, where one fits
}

// ReviewNodes is the usual search of each position of a review.
const ReviewNodes = 40_000

// Review searches each position of a game with so many nodes, and reports on each move in turn.
// About 50,000 nodes review a game in a few seconds.
func Review(ctx context.Context, game Game, nodes int, report func(Remark)) (err error) {
	engine, err := game.Rules().NewPlayer(Spec{Method: Search, Nodes: nodes}, 0)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, engine.Close()) }()

	best, err := assess(ctx, engine, game.Until(0))
	if err != nil {
		return err
	}
	for ply, move := range game.Moves() {
		reply, err := assess(ctx, engine, game.Until(ply+1))
		if err != nil {
			return err
		}
		mover := game.Until(ply).Position().Turn()
		remark := Remark{Ply: ply, Before: best.Score.ForFirst(mover), After: reply.Score.ForFirst(mover.Other())}
		if best.Line[0].ID != move.ID {
			remark.Better = best.Line
			remark.Verdict, remark.Reason = comparison{
				from:   game.Until(ply).Position(),
				better: best.Line,
				played: append([]Move{move}, reply.Line...),
				best:   best.Score,
				got:    -reply.Score,
			}.judge()
		}
		if remark.Verdict != "" {
			remark.Refutation = reply.Line
		}
		report(remark)
		best = reply
	}
	return nil
}

// assess is Think for any position, a final one too.
func assess(ctx context.Context, engine Player, game Game) (Thought, error) {
	outcome := game.End(Outcome{}).Outcome()
	if _, won := outcome.Winner(); won {
		return Thought{Score: -Won}, ctx.Err()
	}
	if len(game.Position().Moves()) == 0 {
		return Thought{}, ctx.Err()
	}
	thought, err := engine.Think(ctx, game, Limits{})
	if outcome.Over() {
		thought.Score = 0
	}
	return thought, errors.Join(err, ctx.Err())
}

// Grade judges a move by the mover's scores: with the best move, and with the one made.
func Grade(best, got Score) Verdict {
	shareLost := best.Share() - got.Share()
	switch {
	case shareLost >= blunderLoss:
		return Blunder
	case shareLost >= mistakeLoss:
		return Mistake
	case shareLost >= inaccuracyLoss:
		return Inaccuracy
	}
	return ""
}
