package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/save"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
)

type matchCall struct {
	*env
	match    duel.Match
	players  [2]string
	openings string
	time     string
	record   string
}

// A roundLine is one line of match --json.
type roundLine struct {
	Game  int    `json:"game"`
	First string `json:"first"` // the first player's colour
	duel.Outcome
	FEN   string   `json:"fen"`
	Moves []string `json:"moves"`
}

func matchCommand(e *env) *cobra.Command {
	call := matchCall{env: e}
	kinds := games.Kinds(games.TwoPlayer())
	command := &cobra.Command{
		Use:   "match " + strings.Join(kinds, "|") + " --first PLAYER --second PLAYER",
		Short: "Play two players against each other",
		Long: `Match plays varied openings, each with both colours, and counts the results for the first player.

A player is search, network, material, random, untrained, level:N (1 to 8) or uci:COMMAND.
Limits and an outside engine's options follow: search:depth=4, level:8,nodes=50000,
uci:stockfish,UCI_LimitStrength=true,UCI_Elo=2400. With no limit and no --time,
a player thinks for about two seconds a move.`,
		Example:   "  puzzle-arena match checkers --first search:depth=2 --second material:depth=4 --games 200",
		ValidArgs: kinds,
		RunE: func(command *cobra.Command, args []string) error {
			if !command.Flags().Changed("seed") {
				call.match.Seed = rand.Uint64()
			}
			if err := call.prepare(args); err != nil {
				return wrongCall{err}
			}
			return call.run(command.Context())
		},
	}
	flags := command.Flags()
	flags.StringVar(&call.players[0], "first", "", "the `PLAYER` whose results are counted")
	flags.StringVar(&call.players[1], "second", "", "the other `PLAYER`")
	flags.IntVar(&call.match.Games, "games", 10, "play `N` games")
	flags.Uint64Var(&call.match.Seed, "seed", 0,
		"the same seed `N` gives the same openings and choices (default random)")
	flags.StringVar(&call.openings, "openings", "", "start from the positions or games in `FILE`")
	flags.StringVar(&call.time, "time", "", "each side's `CLOCK`: seconds, then seconds added per move, as 10+0.1")
	flags.StringVar(&call.record, "record", "", "write the games to `FILE`, as PGN or PDN")
	return command
}

func (c *matchCall) prepare(args []string) (err error) {
	switch {
	case len(args) != 1 || c.players[0] == "" || c.players[1] == "":
		return errors.New("match needs a game, --first and --second")
	case c.match.Games < 1:
		return errors.New("--games is at least 1")
	}
	c.match.Rules, err = games.FindDuel(solver.Kind(args[0]))
	if err != nil {
		return err
	}
	for i, player := range c.players {
		c.match.Players[i], err = duel.ParseSpec(player)
		if err != nil {
			return err
		}
	}
	if c.time != "" {
		c.match.Clock, err = duel.ParseClock(c.time)
		if err != nil {
			return err
		}
	}
	if c.openings != "" {
		c.match.Openings, err = readOpenings(c.match.Rules, c.openings)
	}
	return err
}

func readOpenings(rules *duel.Rules, path string) (openings []duel.Game, err error) {
	for entry, err := range recordsIn(rules, path) {
		if err != nil {
			return nil, err
		}
		openings = append(openings, entry.Game)
	}
	if len(openings) == 0 {
		return nil, fmt.Errorf("%s holds no opening", path)
	}
	return openings, nil
}

// run reports the games that were finished even if the match is cut short.
func (c *matchCall) run(ctx context.Context) error {
	var tally duel.Tally
	var matchErr error
	play := func(record io.Writer) error {
		tally, matchErr = c.match.Play(ctx, func(round duel.Round) error {
			_, err := fmt.Fprintln(record, round.Game.Export())
			return errors.Join(err, c.printRound(round))
		})
		if tally.Games() == 0 {
			return matchErr // keep any earlier record
		}
		return nil
	}
	var err error
	if c.record == "" {
		err = play(io.Discard)
	} else {
		err = save.File(c.record, play)
	}
	if err != nil {
		return err
	}
	return errors.Join(matchErr, c.printTally(tally))
}

func (c *matchCall) printRound(round duel.Round) error {
	rules := c.match.Rules
	colour := rules.Sides[round.Side]
	outcome := round.Game.Outcome()
	if c.json {
		return c.printJSON(roundLine{
			Game:    round.Number,
			First:   strings.ToLower(colour),
			Outcome: outcome,
			FEN:     round.Game.Until(0).Position().FEN(),
			Moves:   duel.IDs(round.Game.Moves()),
		})
	}
	moves := (round.Game.Plies() + 1) / 2
	_, err := fmt.Fprintf(c.out, "%3d. %s as %s: %s, %d moves\n",
		round.Number, c.match.Players[0], colour, rules.Describe(outcome), moves)
	return err
}

func (c *matchCall) printTally(tally duel.Tally) error {
	if c.json {
		return c.printJSON(tally)
	}
	rating := ""
	if difference, margin, known := tally.Elo(); known {
		rating = fmt.Sprintf(", Elo %+.0f ± %.0f", difference, margin)
	}
	_, err := fmt.Fprintf(c.out, "%s against %s: %d wins, %d draws, %d losses, %.1f%% of the points%s\n",
		c.match.Players[0], c.match.Players[1], tally.Wins, tally.Draws, tally.Losses, 100*tally.Share(), rating)
	return err
}
