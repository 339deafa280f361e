package widgets

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	grids "puzzle-arena/internal/games"
	"puzzle-arena/internal/marks"
	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/patches"
	"puzzle-arena/solver/tango"
	"puzzle-arena/solver/wend"
	"puzzle-arena/solver/zip"
)

func correcting(t *testing.T, data string) *hand {
	return newHand(t, Correct, Scene{Board: parse(t, data)})
}

func TestAMisreadOfEachKindIsMendedByTakingTheRunnerUp(t *testing.T) {
	for _, game := range grids.All {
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
				h := newHand(t, Correct, Scene{
					Board: puzzle.With(slot, wrong),
					Odds:  solver.Odds{slot: {{Value: wrong, Chance: 0.6}, {Value: truth, Chance: 0.4}}},
				})
				if place := marks.Place(slot).Center(); h.isAside(slot) {
					test.Tap(h.view.chips.shown[0])
				} else {
					h.ActAt(place.X, place.Y)
				}
				if h.picker != nil {
					h.equal(h.picker.tiles[0].choice, choice{slot, truth})
					h.press(enter)
				}
				solutions, err := h.Scene().Board.(solver.Puzzle).Solve(t.Context())
				if err != nil || len(solutions.Fills) == 0 || puzzle.Verify(solutions.Fills[0]) != nil {
					t.Fatalf("the mended board does not solve to %v: %v", answer, err)
				}
				h.equal(len(solver.Changes(puzzle, h.Scene().Board)), 0)
				h.equal(h.reports, 1)
			})
		}
	}
}

func TestCorrectDigits(t *testing.T) {
	h, slot := correcting(t, miniJSON), solver.At(at(1, 2))
	h.click(slot.Cell)
	h.clickTile(slot, 5)
	h.holds(slot, 5)
	h.write("9")
	h.holds(slot, 5)
	h.write("34")
	h.holds(slot, 4)
	h.press(backspace)
	h.holds(slot, 0)
	h.press(space, right, right, enter)
	h.holds(slot, 2)
	h.rightClick(at(0, 0))
	h.holds(solver.At(at(0, 0)), 0)
}

func TestThePickerClosesWithoutAChange(t *testing.T) {
	h := correcting(t, miniJSON)
	for name, dismiss := range map[string]func(){
		"second click": func() { h.click(at(0, 0)) },
		"escape":       func() { h.press(escape) },
		"outside":      func() { h.clickAt(3, 6.3) },
		"lost focus":   h.window.Canvas().Unfocus,
	} {
		h.click(at(0, 0))
		h.equal(h.view.picker.Visible(), true)
		if dismiss(); h.view.picker.Visible() || h.reports > 0 {
			t.Errorf("%s: still open, or %d changes", name, h.reports)
		}
	}
}

func TestThePickerStaysInTheWidgetAndOffItsCell(t *testing.T) {
	h := correcting(t, wendJSON)
	for _, cell := range solver.Cells(3, 4) {
		h.click(cell)
		h.window.Resize(fyne.NewSize(300+30*float32(cell.Col), 440))
		corner := h.view.picker.Position().Add(h.view.picker.Size())
		if p := h.picker; min(p.origin.X, p.origin.Y) < 0 || corner.X > h.Size().Width+0.1 || corner.Y > h.Size().Height+0.1 || p.covers(h.middle(cell)) {
			t.Errorf("at %v the picker runs from %v to %v", cell, p.origin, corner)
		}
		h.press(escape)
	}
}

func TestCorrectRegions(t *testing.T) {
	h := correcting(t, queensJSON)
	h.drag(at(0, 1), at(0, 3))
	h.holds(solver.At(at(0, 2)), 0)
	h.holds(solver.At(at(0, 3)), 0)
	h.equal(h.reports, 1)
	h.pressWithShift(down, down)
	h.holds(solver.At(at(2, 3)), 0)
	h.equal(h.reports, 2)
	h.click(at(3, 0))
	h.clickTile(solver.At(at(3, 0)), 3)
	h.holds(solver.At(at(3, 0)), 3)
}

func TestCorrectSymbolsAndSigns(t *testing.T) {
	h, sign := correcting(t, tangoJSON), solver.Slot{Part: solver.RightEdge, Cell: at(1, 1)}
	for _, want := range []int{tango.Equal, tango.Opposite, 0} {
		h.clickAt(2.05, 1.5)
		h.holds(sign, want)
	}
	h.write("x")
	h.holds(sign, tango.Opposite)
	h.press(left)
	h.write("M")
	h.holds(solver.At(at(1, 1)), tango.Moon)
	h.pressWithShift(up)
	h.holds(solver.Slot{Part: solver.LowerEdge, Cell: at(0, 1)}, tango.Equal)
}

func TestClicksLeadThroughEveryValueFromTheLikeliest(t *testing.T) {
	slot := solver.At(at(0, 0)) // a sun that repair put in place of nothing
	h := newHand(t, Correct, Scene{Board: parse(t, tangoJSON), Odds: solver.Odds{slot: {{Value: 0, Chance: 0.7}, {Value: tango.Sun, Chance: 0.3}}}})
	read := h.Scene()
	for _, want := range []int{0, tango.Moon, tango.Sun, 0} {
		h.click(slot.Cell)
		h.holds(slot, want)
	}
	h.SetScene(read) // as Undo does
	h.click(slot.Cell)
	h.holds(slot, 0)
}

func TestCorrectNumbersAndWalls(t *testing.T) {
	h, wall := correcting(t, zipJSON), solver.Slot{Part: solver.LowerEdge, Cell: at(0, 1)}
	h.clickAt(1.5, 0.95)
	h.holds(wall, 0)
	h.press(space)
	h.holds(wall, zip.Wall)
	h.press(down)
	h.write("12")
	h.holds(solver.At(at(1, 1)), 12)
	h.pressWithShift(up)
	h.holds(wall, 0)
	h.click(at(2, 2))
	h.clickTile(solver.At(at(2, 2)), 13)
	h.holds(solver.At(at(2, 2)), 13)
}

func TestCorrectShapesAndAreas(t *testing.T) {
	h, cell := correcting(t, patchesJSON), at(1, 2)
	h.click(cell)
	h.clickTile(areaAt(cell), 6)
	h.holds(solver.At(cell), patches.Any)
	h.click(cell)
	h.clickTile(solver.At(cell), patches.Tall)
	h.holds(solver.At(cell), patches.Tall)
	h.holds(areaAt(cell), 6)
	h.write("w12")
	h.holds(solver.At(cell), patches.Wide)
	h.holds(areaAt(cell), 12)
	h.press(backspace)
	h.holds(solver.At(cell), 0)
	h.holds(areaAt(cell), 0)
}

func TestCorrectLettersAndLengths(t *testing.T) {
	h := correcting(t, wendJSON)
	lengths := func() []int { return slices.Sorted(slices.Values(h.Scene().Board.(wend.Puzzle).Lengths())) }
	h.click(at(0, 2))
	h.write("b#z")
	h.holds(solver.At(at(0, 2)), 2)
	h.holds(solver.At(at(1, 0)), 26)
	h.click(at(2, 3))
	h.clickTile(solver.At(at(2, 3)), wend.Blocked)
	h.holds(solver.At(at(2, 3)), wend.Blocked)

	test.Tap(h.chip("3 letters"))
	h.clickTile(solver.Slot{Part: wend.Length}, 5)
	h.equal(lengths(), []int{4, 4, 5})
	h.window.Canvas().Focus(h.chip("+ Length"))
	h.write("11")
	h.equal(lengths(), []int{4, 4, 5, 11})
	h.press(backspace)
	h.equal(lengths(), []int{4, 4, 5})
}

func TestCorrectAChessSetup(t *testing.T) {
	setup, err := chess.ParseSetup("4k3/8/8/8/8/8/8/4K2R w - - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	h := newHand(t, Correct, Scene{Board: setup})
	h.click(at(4, 4))
	h.clickTile(solver.At(at(4, 4)), chess.BlackKnight)
	h.drag(at(4, 4), at(2, 3))
	h.press(left)
	h.write("P")
	test.Tap(h.chip("White O-O: no"))
	h.window.Canvas().FocusNext()
	h.press(space)
	h.equal(h.Scene().Board.(chess.Setup).FEN(), "4k3/8/2Pn4/8/8/8/8/4K2R b K - 0 1")
	h.equal(h.window.Canvas().Focused(), fyne.Focusable(h.chip("Black to move")))
	test.Tap(h.chip("White at the bottom"))
	h.holds(solver.Slot{Part: chess.View}, 1)
}
