package arena

import (
	"context"
	"errors"

	"puzzle-arena/internal/contest"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/solver/arena"
	"puzzle-arena/widgets"
)

// The entrants of the grid games.
var (
	exactEntrant = entrant{
		key: "exact", name: "Exact solver", noun: "the exact solver", about: "Logic, and trial and error",
		role: exact, usual: true,
	}
	rulesEntrant = entrant{
		key: "rules", name: "Rules alone", noun: "the rules alone", about: "Only forced moves",
		role: control, usual: true,
	}
	loopedEntrant = entrant{
		key: "network", name: "Looped network", noun: "the looped network", about: "Trained; never backs up",
		role: trained, usual: true,
	}
	publishedEntrant = entrant{
		key: "conv", name: "Published network", noun: "the published network", about: "Sees only the board",
		role: trained, usual: true,
	}
	searchEntrant = entrant{
		key: "search", name: "Search", noun: "the search", about: "Looped, and may back up",
		role: searching,
	}
)

const (
	heatLegend    = "A larger square in a cell means that the network is surer of it."
	stripesLegend = "Red stripes mark a move taken back."
)

func gridChallenge(puzzle solver.Puzzle, source string) challenge {
	c := challenge{
		board:  puzzle,
		title:  pipeline.OfBoard(puzzle).Title(),
		source: source,
		legend: heatLegend + " " + stripesLegend,
	}
	enter := func(e entrant, method contest.Entrant, design games.Design) {
		e.run = func(ctx context.Context, watched bool) (recording, error) {
			return recordGrid(ctx, puzzle, method, design, watched)
		}
		c.entrants = append(c.entrants, e)
	}
	enter(exactEntrant, contest.Exact, "")
	enter(rulesEntrant, contest.Rules, "")
	enter(untrainedEntrant, contest.Untrained, games.Loop)
	enter(loopedEntrant, contest.Network, games.Loop)
	enter(publishedEntrant, contest.Network, games.Conv)
	enter(searchEntrant, contest.Search, games.Loop)
	enter(untrainedSearchEntrant, contest.UntrainedSearch, games.Loop)
	return c
}

func recordGrid(
	ctx context.Context, puzzle solver.Puzzle, method contest.Entrant, design games.Design, watched bool,
) (recording, error) {
	camera := gridCamera{puzzle: puzzle}
	terms := contest.Terms{Design: design}
	if watched {
		terms.Watch = camera.watch
	}
	run, err := method.Run(ctx, puzzle, terms)
	return recording{
		frames:     camera.finish(run.Fill, run.States),
		passed:     run.Verified,
		impossible: errors.Is(run.Failure, games.ErrNoSolution),
		ending:     endingOf(run),
		elapsed:    run.Elapsed,
	}, err
}

func endingOf(run contest.Run) string {
	switch {
	case run.Verified:
		return "Verified"
	case errors.Is(run.Failure, arena.ErrStuck):
		return "Dead end"
	case errors.Is(run.Failure, arena.ErrNotForced):
		return "Stuck"
	case errors.Is(run.Failure, solver.ErrBudget):
		return "Gave up"
	}
	return "No solution"
}

// A gridCamera turns the steps of one run into frames.
type gridCamera struct {
	puzzle    solver.Puzzle
	frames    []frame
	takenBack int
}

func (c *gridCamera) watch(step arena.Step) {
	scene := widgets.Scene{Board: c.puzzle, Fill: step.Fill, Lit: step.Cells}
	for _, cell := range solver.Cells(c.puzzle.Size()) {
		scene.Heat = append(scene.Heat, step.Confidence[cell])
	}
	if step.TakenBack {
		scene.Lit = nil
		scene.Clashes = step.Cells
		c.takenBack++
	}
	c.frames = append(c.frames, frame{scene: scene, states: step.States, takenBack: c.takenBack})
}

// finish returns the frames, with a last one of the board as the run left it.
func (c *gridCamera) finish(fill solver.Fill, states int) []frame {
	last := widgets.Scene{Board: c.puzzle, Fill: fill}
	return append(c.frames, frame{scene: last, states: states, takenBack: c.takenBack})
}
