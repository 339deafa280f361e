package follow

import (
	"errors"
	"image"
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"time"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/capture/capturetest"
	"puzzle-arena/vision"
)

func generated(t *testing.T, kind solver.Kind, seed uint64) (solver.Puzzle, solver.Fill) {
	game, err := games.FindGrid(kind)
	if err != nil {
		t.Fatal(err)
	}
	order := solver.Order{Size: game.Sizes[0], Level: solver.Easy}
	puzzle, answer, err := game.Generate(t.Context(), rand.New(rand.NewPCG(seed, 0)), order)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle, answer
}

// A desk is a screen with a puzzle on it, and a follower of that puzzle which waits for the test after each sight.
type desk struct {
	*capturetest.Screen
	t       *testing.T
	puzzle  solver.Puzzle
	samples atomic.Int64
	sights  chan Sight
	ended   error // once sights is closed
}

var (
	monitors   = image.Rect(-800, 0, 800, 800)
	firstPlace = image.Pt(-780, 20)
)

func newDesk(t *testing.T, puzzle solver.Puzzle) *desk {
	d := &desk{Screen: capturetest.New(monitors), t: t, puzzle: puzzle, sights: make(chan Sight)}
	d.play(solver.Fill{})
	first := pipeline.FromImage(t.Context(), pipeline.Options{}, vision.Render(puzzle, solver.Fill{}, false))
	if first.Status != games.Solved {
		t.Fatalf("the puzzle is %s: %v", first.Status, first.Err)
	}

	follower := Follower{
		Puzzle:   Puzzle{Board: first.Board()},
		Frame:    Moved(first.Picture.Frame, firstPlace),
		Interval: time.Millisecond,
	}
	go func() {
		defer close(d.sights)
		d.ended = follower.Run(t.Context(), d, func(sight Sight) { d.sights <- sight })
	}()
	t.Cleanup(func() {
		for range d.sights {
		}
	})
	d.next()
	return d
}

func (d *desk) Sample(area image.Rectangle) ([]byte, error) {
	d.samples.Add(1)
	return d.Screen.Sample(area)
}

func (d *desk) play(entries solver.Fill) { d.Show(vision.Render(d.puzzle, entries, false), firstPlace) }

func (d *desk) next() Sight {
	d.t.Helper()
	sight, open := <-d.sights
	if !open {
		d.t.Fatalf("following ended: %v", d.ended)
	}
	return sight
}

func (d *desk) expect(entries solver.Fill) {
	d.t.Helper()
	if got := d.next().Reading.Entries; len(got.Differences(entries)) > 0 {
		d.t.Fatalf("the entries are %v, not %v", got, entries)
	}
}

func (d *desk) expectGone() {
	d.t.Helper()
	if sight, open := <-d.sights; open || !errors.Is(d.ended, ErrGone) {
		d.t.Fatalf("following goes on, with %v", sight.Reading.Entries)
	}
}

func TestEveryGameIsFollowedToItsEndAndNoFurther(t *testing.T) {
	for _, game := range games.Grids {
		t.Run(game.Name, func(t *testing.T) {
			puzzle, answer := generated(t, game.Kind, 3)
			hints, err := solver.Walk(t.Context(), puzzle.(solver.Coach), solver.Fill{})
			if err != nil {
				t.Fatal(err)
			}
			d := newDesk(t, puzzle)
			for _, entries := range []solver.Fill{hints[len(hints)/2].After, answer} {
				d.play(entries)
				d.expect(entries)
			}

			d.puzzle, _ = generated(t, game.Kind, 2)
			d.play(solver.Fill{})
			d.expectGone()
		})
	}
}

func TestAStillBoardIsNotReadAgain(t *testing.T) {
	puzzle, _ := generated(t, "queens", 1)
	d := newDesk(t, puzzle)
	taken := d.Taken()
	for enough := d.samples.Load() + 3*longestAbsence; d.samples.Load() < enough; {
		select {
		case <-d.sights:
			t.Fatal("it was reported again")
		case <-time.After(time.Millisecond):
		}
	}
	if d.Taken() != taken {
		t.Errorf("%d more pictures were taken", d.Taken()-taken)
	}
}

func TestABoardIsFollowedToAnotherMonitorUntilItGoes(t *testing.T) {
	puzzle, answer := generated(t, "tango", 1)
	d := newDesk(t, puzzle)
	elsewhere := image.Pt(60, 90)
	d.Show(vision.Render(puzzle, solver.Fill{}, false), elsewhere)
	d.expect(solver.Fill{})
	d.expect(solver.Fill{}) // the first sample at its new place is a change too
	d.Show(vision.Render(puzzle, answer, false), elsewhere)
	d.expect(answer)
	d.Clear()
	d.expectGone()
}

func TestABoardUnderTheAppsWindowIsWaitedFor(t *testing.T) {
	puzzle, _ := generated(t, "queens", 1)
	d := newDesk(t, puzzle)
	d.PlaceWindow(image.Rect(0, 0, 200, 200).Add(firstPlace))
	if !d.next().Covered {
		t.Fatal("a covered board was read")
	}
	d.PlaceWindow()
	if d.next().Covered {
		t.Error("the board is still said to be covered")
	}
}

func TestADigitThatLooksGivenIsStillThePlayersOwn(t *testing.T) {
	puzzle, answer := generated(t, "minisudoku", 1)
	cell := answer.Differences(solver.Fill{})[0]
	reading := vision.Reading{Board: puzzle.With(solver.At(cell), answer.Marks[cell])}
	entries, same := Puzzle{Board: puzzle, EntriesLookGiven: true}.entriesIn(reading)
	if !same || len(entries.Marks) != 1 || entries.Marks[cell] != answer.Marks[cell] {
		t.Errorf("the entries are %v; the same puzzle: %v", entries, same)
	}
}
