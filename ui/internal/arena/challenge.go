package arena

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/source"
	"puzzle-arena/solver"
)

// A challenge is a puzzle for the methods to race on.
type challenge struct {
	board  solver.Board
	title  string // as in "Who solves this Queens 8×8?"
	source string // where it came from
	legend string // what the marks on its boards mean

	entrants []entrant // all that can take part, of which one is the control
}

// A puzzleSet is the puzzles of a two-player game, which come with their solutions and are not generated.
type puzzleSet struct {
	kind    solver.Kind
	builtIn func(seed uint64) (challenge, error)
	// inFile returns nothing unless the file starts with such a puzzle.
	inFile func(ctx context.Context, path string) []challenge
}

// kinds lists the games that can be raced on.
func kinds() []solver.Kind {
	var all []solver.Kind
	for _, game := range games.Deduced {
		all = append(all, game.Kind)
	}
	return append(all, duelPuzzles.kind)
}

// generated makes the puzzle that the generate command gives for the same seed.
func generated(ctx context.Context, kind solver.Kind, seed uint64) (challenge, error) {
	if kind == duelPuzzles.kind {
		return duelPuzzles.builtIn(seed)
	}
	game, err := games.FindGrid(kind)
	if err != nil {
		return challenge{}, err
	}
	puzzle, _, err := game.Generate(ctx, rand.New(rand.NewPCG(seed, 0)), solver.Order{})
	if err != nil {
		return challenge{}, err
	}
	source := fmt.Sprintf("generated here; “generate %s --seed %d” makes it again", kind, seed)
	return gridChallenge(puzzle, source), nil
}

// fromResult takes a puzzle that was pasted or read.
func fromResult(r pipeline.Result, origin string) (challenge, error) {
	puzzle, isGrid := games.DeducedOf(r.Problem)
	switch {
	case r.Board() == nil && r.Err != nil:
		return challenge{}, r.Err
	case games.HasManyWins(r.Kind()):
		return challenge{}, fmt.Errorf("no network plays %s, so there is no race on it", games.Name(r.Kind()))
	case !isGrid:
		const reason = "a race needs an answer that can be checked: a grid puzzle, or a table of %s puzzles"
		return challenge{}, fmt.Errorf(reason, duelPuzzles.kind)
	}
	return gridChallenge(puzzle, origin), puzzle.Check()
}

// maxFromFile bounds what is read of a long list.
const maxFromFile = 1000

// fromFile returns the puzzles of a file that can be raced on or, if there are none, why the first cannot.
func fromFile(ctx context.Context, path string) (found []challenge, err error) {
	puzzles := duelPuzzles.inFile(ctx, path)
	if len(puzzles) > 0 {
		return puzzles, ctx.Err()
	}
	var firstFault error
	for r := range pipeline.Read(ctx, pipeline.Options{}, source.File(path)) {
		c, err := fromResult(r, "from "+filepath.Base(r.Input))
		if err == nil {
			found = append(found, c)
		} else if firstFault == nil {
			firstFault = err
		}
		if len(found) == maxFromFile {
			break
		}
	}
	if len(found) == 0 {
		return nil, errors.Join(firstFault, ctx.Err())
	}
	return found, ctx.Err()
}
