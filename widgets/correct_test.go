package widgets

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/patches"
	"puzzle-arena/solver/tango"
	"puzzle-arena/solver/wend"
	"puzzle-arena/solver/zip"
)

func correcting(t *testing.T, data string) *driver {
	return newDriver(t, Correct, Scene{Board: parse(t, data)})
}

func TestAMisreadOfEachKindIsMendedByTakingTheRunnerUp(t *testing.T) {
	for _, game := range games.Grids {
		puzzle, answer, err := game.Generate(t.Context(), rand.New(rand.NewPCG(1, 2)), solver.Order{})
		if err != nil {
			t.Fatal(err)
		}
		tried := map[solver.Part]bool{}
		for _, slot := range puzzle.Slots() {
			truth := puzzle.Value(slot)
			if truth == 0 || tried[slot.Part] {
				continue
			}
			tried[slot.Part] = true
			t.Run(game.Name+"/"+string(slot.Part), func(t *testing.T) {
				wrong := (truth + 1) % puzzle.Values(slot)
				d := newDriver(t, Correct, Scene{
					Board: puzzle.With(slot, wrong),
					Odds:  solver.Odds{slot: {{Value: wrong, Chance: 0.6}, {Value: truth, Chance: 0.4}}},
				})
				if d.isOffBoard(slot) {
					test.Tap(d.view.chips.shown[0])
				} else {
					place := marks.Place(slot).Center()
					d.ActAt(place.X, place.Y)
				}
				if d.picker != nil {
					d.equal(d.picker.tiles[0].Choice, gesture.Choice{Slot: slot, Value: truth})
					d.press(enter)
				}
				solutions, err := d.Scene().Board.(solver.Puzzle).Solve(t.Context())
				if err != nil || len(solutions.Fills) == 0 || puzzle.Verify(solutions.Fills[0]) != nil {
					t.Fatalf("the mended board does not solve to %v: %v", answer, err)
				}
				d.equal(len(solver.Changes(puzzle, d.Scene().Board)), 0)
				d.equal(d.reports, 1)
			})
		}
	}
}

func TestCorrectDigits(t *testing.T) {
	d := correcting(t, miniJSON)
	slot := solver.At(at(1, 2))
	d.click(slot.Cell)
	d.clickTile(slot, 5)
	d.holds(slot, 5)
	d.write("9")
	d.holds(slot, 5)
	d.write("34")
	d.holds(slot, 4)
	d.press(backspace)
	d.holds(slot, 0)
	d.press(space, right, right, enter)
	d.holds(slot, 2)
	d.rightClick(at(0, 0))
	d.holds(solver.At(at(0, 0)), 0)
}

func TestThePickerClosesWithoutAChange(t *testing.T) {
	d := correcting(t, miniJSON)
	for name, dismiss := range map[string]func(){
		"second click": func() { d.click(at(0, 0)) },
		"escape":       func() { d.press(escape) },
		"outside":      func() { d.clickAt(3, 6.3) },
		"lost focus":   d.window.Canvas().Unfocus,
	} {
		d.click(at(0, 0))
		d.equal(d.view.picker.Visible(), true)
		dismiss()
		if d.view.picker.Visible() || d.reports > 0 {
			t.Errorf("%s: still open, or %d changes", name, d.reports)
		}
	}
}

func TestThePickerStaysInTheWidgetAndOffItsCell(t *testing.T) {
	d := correcting(t, wendJSON)
	for _, cell := range solver.Cells(3, 4) {
		d.click(cell)
		d.window.Resize(fyne.NewSize(300+30*float32(cell.Col), 440))
		corner := d.view.picker.Position().Add(d.view.picker.Size())
		p := d.picker
		sticksOut := corner.X > d.Size().Width+0.1 || corner.Y > d.Size().Height+0.1
		if min(p.origin.X, p.origin.Y) < 0 || sticksOut || p.covers(d.middle(cell)) {
			t.Errorf("at %v the picker runs from %v to %v", cell, p.origin, corner)
		}
		d.press(escape)
	}
}

func TestCorrectRegions(t *testing.T) {
	d := correcting(t, queensJSON)
	d.drag(at(0, 1), at(0, 3))
	d.holds(solver.At(at(0, 2)), 0)
	d.holds(solver.At(at(0, 3)), 0)
	d.equal(d.reports, 1)
	d.pressWithShift(down, down)
	d.holds(solver.At(at(2, 3)), 0)
	d.equal(d.reports, 2)
	d.click(at(3, 0))
	d.clickTile(solver.At(at(3, 0)), 3)
	d.holds(solver.At(at(3, 0)), 3)
}

func TestCorrectSymbolsAndSigns(t *testing.T) {
	d := correcting(t, tangoJSON)
	sign := solver.Slot{Part: solver.RightEdge, Cell: at(1, 1)}
	for _, want := range []int{tango.Equal, tango.Opposite, 0} {
		d.clickAt(2.05, 1.5)
		d.holds(sign, want)
	}
	d.write("x")
	d.holds(sign, tango.Opposite)
	d.press(left)
	d.write("M")
	d.holds(solver.At(at(1, 1)), tango.Moon)
	d.pressWithShift(up)
	d.holds(solver.Slot{Part: solver.LowerEdge, Cell: at(0, 1)}, tango.Equal)
}

func TestClicksLeadThroughEveryValueFromTheLikeliest(t *testing.T) {
	slot := solver.At(at(0, 0)) // a sun that repair put in place of nothing
	odds := solver.Odds{slot: {{Value: 0, Chance: 0.7}, {Value: tango.Sun, Chance: 0.3}}}
	d := newDriver(t, Correct, Scene{Board: parse(t, tangoJSON), Odds: odds})
	read := d.Scene()
	for _, want := range []int{0, tango.Moon, tango.Sun, 0} {
		d.click(slot.Cell)
		d.holds(slot, want)
	}
	d.SetScene(read) // as Undo does
	d.click(slot.Cell)
	d.holds(slot, 0)
}

func TestCorrectNumbersAndWalls(t *testing.T) {
	d := correcting(t, zipJSON)
	wall := solver.Slot{Part: solver.LowerEdge, Cell: at(0, 1)}
	d.clickAt(1.5, 0.95)
	d.holds(wall, 0)
	d.press(space)
	d.holds(wall, zip.Wall)
	d.press(down)
	d.write("12")
	d.holds(solver.At(at(1, 1)), 12)
	d.pressWithShift(up)
	d.holds(wall, 0)
	d.click(at(2, 2))
	d.clickTile(solver.At(at(2, 2)), 13)
	d.holds(solver.At(at(2, 2)), 13)
}

func TestCorrectShapesAndAreas(t *testing.T) {
	d := correcting(t, patchesJSON)
	cell := at(1, 2)
	area := solver.Slot{Part: patches.Area, Cell: cell}
	d.click(cell)
	d.clickTile(area, 6)
	d.holds(solver.At(cell), patches.Any)
	d.click(cell)
	d.clickTile(solver.At(cell), patches.Tall)
	d.holds(solver.At(cell), patches.Tall)
	d.holds(area, 6)
	d.write("w12")
	d.holds(solver.At(cell), patches.Wide)
	d.holds(area, 12)
	d.press(backspace)
	d.holds(solver.At(cell), 0)
	d.holds(area, 0)
}

func TestCorrectLettersAndLengths(t *testing.T) {
	d := correcting(t, wendJSON)
	lengths := func() []int { return slices.Sorted(slices.Values(d.Scene().Board.(wend.Puzzle).Lengths())) }
	d.click(at(0, 2))
	d.write("b#z")
	d.holds(solver.At(at(0, 2)), 2)
	d.holds(solver.At(at(1, 0)), 26)
	d.click(at(2, 3))
	d.clickTile(solver.At(at(2, 3)), wend.Blocked)
	d.holds(solver.At(at(2, 3)), wend.Blocked)

	test.Tap(d.chip("3 letters"))
	d.clickTile(solver.Slot{Part: wend.Length}, 5)
	d.equal(lengths(), []int{4, 4, 5})
	d.window.Canvas().Focus(d.chip("+ Length"))
	d.write("11")
	d.equal(lengths(), []int{4, 4, 5, 11})
	d.press(backspace)
	d.equal(lengths(), []int{4, 4, 5})
}

func TestCorrectAChessSetup(t *testing.T) {
	setup, err := chess.ParseSetup("4k3/8/8/8/8/8/8/4K2R w - - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	d := newDriver(t, Correct, Scene{Board: setup})
	d.click(at(4, 4))
	d.clickTile(solver.At(at(4, 4)), chess.BlackKnight)
	d.drag(at(4, 4), at(2, 3))
	d.press(left)
	d.write("P")
	reports := d.reports
	test.Tap(d.chip("White O-O-O: no Ra1"))
	d.equal(d.reports, reports)
	test.Tap(d.chip("White O-O: no"))
	d.window.Canvas().FocusNext()
	d.press(space)
	d.equal(d.Scene().Board.(chess.Setup).FEN(), "4k3/8/2Pn4/8/8/8/8/4K2R b K - 0 1")
	d.equal(d.window.Canvas().Focused(), fyne.Focusable(d.chip("Black to move")))
	test.Tap(d.chip("White at the bottom"))
	d.holds(solver.Slot{Part: chess.View}, 1)
}
