// Browserbench measures the reader on boards drawn by a web browser, from pages that
// share no code and no font with the renderer that the reader is trained on.
//
//	browserbench draw --out DIR [--seed N] [--count N] [--accidents] [--game KIND] [--puzzles DIR] [--browser PATH]
//	browserbench score --out DIR [--game KIND] [--program PATH]
//
// Draw leaves the pictures and a labels.jsonl in DIR. Score needs no browser.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"

	"puzzle-arena/solver"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "browserbench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) error {
	if len(args) == 0 || args[0] != "draw" && args[0] != "score" {
		return errors.New("say draw or score; -h after either lists the flags")
	}
	flags := flag.NewFlagSet(args[0], flag.ExitOnError)
	out := flags.String("out", "runs/browserbench", "the `folder` of the pictures and their labels")
	only := flags.String("game", "", "this `kind` alone")
	seed := flags.Uint64("seed", 1, "draw: the same seed gives the same pages")
	count := flags.Int("count", 60, "draw: boards a game")
	harm := flags.Bool("accidents", false, "draw: let an accident befall eight pictures in nine")
	puzzles := flags.String("puzzles", "", "draw: a `folder` with pinpoint.jsonl and crossclimb.jsonl, for more clues")
	chromium := flags.String("browser", "chromium", "draw: Chromium's `path`")
	program := flags.String("program", "bin/puzzle-arena", "score: the built program's `path`")
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}

	chosen := slices.DeleteFunc(slices.Clone(allGames), func(g game) bool {
		return *only != "" && g.kind != solver.Kind(*only)
	})
	switch {
	case flags.NArg() > 0:
		return fmt.Errorf("%q is not a flag", flags.Arg(0))
	case len(chosen) == 0:
		return fmt.Errorf("%q is not a game that is read from pictures", *only)
	case *count < 1:
		return errors.New("--count must be at least 1")
	case args[0] == "draw":
		o := order{seed: *seed, count: *count, accidents: *harm, puzzles: *puzzles}
		return draw(ctx, *chromium, *out, chosen, o)
	}
	return score(ctx, os.Stdout, *program, *out, chosen)
}
