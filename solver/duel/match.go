package duel

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"
)

// BallotTag names the tag in which a list of openings grades one. A match leaves out those that are "lost".
const BallotTag = "Ballot"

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

// A Tally counts games for a match's first player.
type Tally struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// Play plays the match and reports each game as it ends. With an error it returns the tally so far.
func (m Match) Play(ctx context.Context, report func(Round) error) (Tally, error) {
	var tally Tally
	rng := rand.New(rand.NewPCG(m.Seed, 1))
	openings := slices.DeleteFunc(slices.Clone(m.Openings), func(opening Game) bool {
		return opening.Tag(BallotTag) == "lost" || opening.End(Outcome{}).Outcome().Over()
	})
	if len(openings) == 0 && len(m.Openings) > 0 {
		return tally, errors.New("every opening is lost or over already")
	}
	if len(openings) == 0 && m.Rules.Openings != nil {
		openings = m.Rules.Openings()
	}
	order := rng.Perm(len(openings))
	var opening Game
	for i := range m.Games {
		switch {
		case i%2 == 1:
		case len(openings) > 0:
			opening = openings[order[i/2%len(order)]].End(Outcome{})
		default:
			opening = randomOpening(m.Rules, rng)
		}
		round := Round{Number: i + 1, Side: Side(i % 2)}
		var err error
		if round.Game, err = m.playRound(ctx, opening, round, rng); err != nil {
			return tally, fmt.Errorf("game %d: %w", round.Number, err)
		}
		switch winner, won := round.Game.Outcome().Winner(); {
		case !won:
			tally.Draws++
		case winner == round.Side:
			tally.Wins++
		default:
			tally.Losses++
		}
		if err := report(round); err != nil {
			return tally, err
		}
	}
	return tally, nil
}

// randomOpening makes two moves a side, none of which takes a piece or leaves one to be taken.
func randomOpening(rules *Rules, rng *rand.Rand) Game {
	const plies = 4
	for {
		game := NewGame(rules.Start())
		for range plies {
			moves := game.Position().Moves()
			game = game.After(moves[rng.IntN(len(moves))])
		}
		captures := len(game.Captured())
		for _, move := range game.Position().Moves() {
			captures += len(move.Captures)
		}
		if captures == 0 && !game.Outcome().Over() {
			return game
		}
	}
}

func (m Match) playRound(ctx context.Context, game Game, round Round, rng *rand.Rand) (_ Game, err error) {
	game = game.WithTag("Event", "Puzzle Arena match").WithTag("Round", strconv.Itoa(round.Number))
	var players [2]Player
	for i, side := range [2]Side{round.Side, round.Side.Other()} {
		if players[side], err = m.Rules.NewPlayer(m.Players[i], rng.Uint64()|1); err != nil {
			return game, err
		}
		defer func() { err = errors.Join(err, players[side].Close()) }()
		game = game.WithTag(m.Rules.Sides[side], m.Players[i].String())
	}
	for clock := m.Clock; !game.Outcome().Over(); {
		side, start := game.Position().Turn(), time.Now()
		thought, err := players[side].Think(ctx, game, Limits{Clock: clock})
		var inTime bool
		switch clock, inTime = clock.Spend(side, time.Since(start)); {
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

// Games returns the number of games counted.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Share returns the part of the points won, from 0 to 1.
func (t Tally) Share() float64 {
	return (float64(t.Wins) + float64(t.Draws)/2) / float64(max(t.Games(), 1))
}

// Elo returns the difference in rating that the tally suggests, and the margin of
// its 95% interval. It reports false if one player took every point.
func (t Tally) Elo() (difference, margin float64, known bool) {
	share, games := t.Share(), float64(t.Games())
	if share == 0 || share == 1 {
		return 0, 0, false
	}
	variance := (float64(t.Wins)+float64(t.Draws)/4)/games - share*share
	slope := 400 / math.Ln10 / (share * (1 - share))
	return 400 * math.Log10(share/(1-share)), 1.96 * math.Sqrt(variance/games) * slope, true
}
