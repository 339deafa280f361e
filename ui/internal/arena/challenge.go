package arena

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"time"

	"puzzle-arena/internal/contest"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/source"
	"puzzle-arena/solver"
	"puzzle-arena/solver/arena"
	"puzzle-arena/widgets"
)

// A challenge is a puzzle for the methods to race on.
type challenge struct {
	board  solver.Board
	source string // where it came from

	runners  [laneCount - 1]entrant
	controls []entrant // one of which takes the last lane
}

const laneCount = 4

// What the lanes say of a network with random weights.
const (
	untrainedAlone     = "Knows nothing yet"
	untrainedSearching = "Knows nothing, searches"
)

type entrant struct {
	name, about string
	run         func(context.Context) (recording, error)
}

// A recording is all that one entrant did.
type recording struct {
	frames  []frame
	passed  bool
	verdict string
	elapsed time.Duration
}

// A frame is a lane's board after one step.
type frame struct {
	scene             widgets.Scene
	states, takenBack int
}

func gridChallenge(puzzle solver.Puzzle, source string) challenge {
	enter := func(name, about string, e contest.Entrant) entrant {
		run := func(ctx context.Context) (recording, error) { return recordGrid(ctx, puzzle, e) }
		return entrant{name: name, about: about, run: run}
	}
	return challenge{
		board:  puzzle,
		source: source,
		runners: [...]entrant{
			enter("Network", "Never takes a move back", contest.Network),
			enter("Search", "Guided by the network", contest.Search),
			enter("Exact", "Deduces, with no network", contest.Exact),
		},
		controls: []entrant{
			enter("Rules alone", "Eliminates, never guesses", contest.Rules),
			enter("Untrained", untrainedAlone, contest.Untrained),
			enter("Untrained search", untrainedSearching, contest.UntrainedSearch),
		},
	}
}

func recordGrid(ctx context.Context, puzzle solver.Puzzle, e contest.Entrant) (recording, error) {
	var r recording
	takenBack := 0
	watch := func(step arena.Step) {
		scene := widgets.Scene{Board: puzzle, Fill: step.Fill, Lit: step.Cells}
		for _, cell := range solver.Cells(puzzle.Size()) {
			scene.Heat = append(scene.Heat, step.Confidence[cell])
		}
		if step.TakenBack {
			scene.Lit = nil
			scene.Clashes = step.Cells
			takenBack++
		}
		r.frames = append(r.frames, frame{scene: scene, states: step.States, takenBack: takenBack})
	}
	run, err := e.Run(ctx, puzzle, contest.Terms{Watch: watch})

	final := widgets.Scene{Board: puzzle, Fill: run.Fill}
	r.frames = append(r.frames, frame{scene: final, states: run.States, takenBack: takenBack})
	r.passed = run.Verified
	r.elapsed = run.Elapsed
	switch {
	case run.Verified:
		r.verdict = "Verified"
	case errors.Is(run.Failure, arena.ErrStuck):
		r.verdict = "Dead end"
	case errors.Is(run.Failure, arena.ErrNotForced):
		r.verdict = "Stuck"
	case errors.Is(run.Failure, solver.ErrBudget):
		r.verdict = "Gave up"
	default:
		r.verdict = "No solution found"
	}
	return r, err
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
