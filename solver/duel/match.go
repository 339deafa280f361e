package duel

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"
)

// A Match is a series of games between two players. Each opening is played twice, with the colours swapped.
type Match struct {
	Rules    *Rules
	Players  [2]Spec
	Games    int
	Seed     uint64
	Openings []Game // if empty, the game's standard ones, or else a few random moves
	Clock    Clock
}

// A Round is one finished game of a match.
type Round struct {
	Number int  // from 1
	Side   Side // that of the match's first player
	Game   Game
}

// Play plays the match and reports each game as it ends. With an error it returns the tally so far.
func (m Match) Play(ctx context.Context, report func(Round) error) (Tally, error) {
	var tally Tally
	rng := rand.New(rand.NewPCG(m.Seed, 1))
	book, err := m.openingBook(rng)
	if err != nil {
		return tally, err
	}

	var opening Game
	for i := range m.Games {
		round := Round{Number: i + 1, Side: Side(i % 2)}
		if round.Side == First {
			opening = book.opening(i / 2)
		}
		round.Game, err = m.playRound(ctx, opening, round, rng)
		if err != nil {
			return tally, fmt.Errorf("game %d: %w", round.Number, err)
		}
		tally = tally.with(round)
		if err := report(round); err != nil {
			return tally, err
		}
	}
	return tally, nil
}

// playRound makes new players, so that no game depends on what was searched in the one before.
func (m Match) playRound(ctx context.Context, opening Game, round Round, rng *rand.Rand) (game Game, err error) {
	game = opening.WithTag("Event", "Puzzle Arena match").WithTag("Round", strconv.Itoa(round.Number))
	var players [2]Player
	for i, side := range [2]Side{round.Side, round.Side.Other()} {
		seed := rng.Uint64() | 1 // never 0, which would add no variety
		players[side], err = m.Rules.NewPlayer(m.Players[i], seed)
		if err != nil {
			return game, err
		}
		defer func() { err = errors.Join(err, players[side].Close()) }()
		game = game.WithTag(m.Rules.Sides[side], m.Players[i].String())
	}
	return playOut(ctx, game, players, m.Clock)
}

// playOut has the players, by side, finish a game.
func playOut(ctx context.Context, game Game, players [2]Player, clock Clock) (Game, error) {
	for !game.Outcome().Over() {
		side := game.Position().Turn()
		start := time.Now()
		thought, err := players[side].Think(ctx, game, Limits{Clock: clock})
		var inTime bool
		clock, inTime = clock.Spend(side, time.Since(start))

		switch {
		case ctx.Err() != nil:
			return game, ctx.Err()
		case errors.Is(err, ErrIllegalMove):
			game = game.End(Win(side.Other(), IllegalMove))
		case !inTime:
			game = game.OutOfTime(side)
		case err != nil:
			return game, err
		default:
			game = game.After(thought.Line[0])
		}
	}
	return game, nil
}
