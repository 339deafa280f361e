package widgets

import (
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/chess"
)

func TestGesturesDoNothingOnABoardThatIsBlankWatchedOrDisabled(t *testing.T) {
	disabled := playing(t, queensJSON)
	disabled.Disable()
	for _, h := range []*hand{disabled, newHand(t, Watch, Scene{Board: parse(t, queensJSON)}), newHand(t, Play, Scene{})} {
		h.click(at(0, 0))
		h.rightClick(at(0, 0))
		h.drag(at(0, 0), at(1, 1))
		h.TypedRune('q')
		h.TypedKey(&fyne.KeyEvent{Name: space})
		h.shot()
		h.equal(h.focus(), nil)
		h.equal(h.reports, 0)
	}
}

// changedCells lists the cells in whose inner part two shots differ.
func (h *hand) changedCells(before, after image.Image) (changed []solver.Cell) {
	for _, cell := range solver.Cells(h.Scene().Board.Size()) {
		from, to := h.PositionOf(float64(cell.Col)+0.1, float64(cell.Row)+0.1), h.PositionOf(float64(cell.Col)+0.9, float64(cell.Row)+0.9)
		differs := false
		for _, p := range (solver.Box{Top: int(from.Y), Left: int(from.X), Height: int(to.Y - from.Y), Width: int(to.X - from.X)}).Cells() {
			differs = differs || before.At(p.Col, p.Row) != after.At(p.Col, p.Row)
		}
		if differs {
			changed = append(changed, cell)
		}
	}
	return changed
}

func TestCuesLandOnTheirCells(t *testing.T) {
	h, cell := playing(t, queensJSON), []solver.Cell{at(1, 2)}
	plain, board := h.shot(), h.Scene().Board
	for name, scene := range map[string]Scene{
		"clash": {Clashes: cell}, "difference": {Differences: cell},
		"doubt": {Doubts: []solver.Slot{solver.At(cell[0])}}, "heat": {Heat: []float32{6: 1}},
	} {
		scene.Board = board
		h.SetScene(scene)
		if changed := h.changedCells(plain, h.shot()); len(changed) != 1 || changed[0] != cell[0] {
			t.Errorf("a %s changed %v", name, changed)
		}
	}
	h.SetScene(Scene{Board: board, Look: cell})
	h.equal(len(h.changedCells(plain, h.shot())), 15)

	h.SetScene(Scene{Board: board})
	h.shot()
	h.hover(cell[0])
	h.equal(h.view.stale, false)
	h.equal(h.changedCells(plain, h.shot()), cell)
}

type oneVariant struct {
	fyne.Theme
	variant fyne.ThemeVariant
}

func (o oneVariant) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	return o.Theme.Color(name, o.variant)
}

func TestTheBoardFollowsTheThemeAndTheScale(t *testing.T) {
	h := playing(t, tangoJSON)
	h.window.Canvas().(test.WindowlessCanvas).SetScale(2)
	for _, variant := range []fyne.ThemeVariant{theme.VariantLight, theme.VariantDark} {
		test.ApplyTheme(t, oneVariant{theme.DefaultTheme(), variant})
		h.Refresh()
		middle := h.middle(at(3, 3))
		h.equal(paint.ColorOf(h.shot().At(int(2*middle.X), int(2*middle.Y))).IsDark(), variant == theme.VariantDark)
	}
	h.equal(h.view.picture.Rect.Dx(), 2*int(h.Size().Width))
}

// Whatever a person does, the board must stay one that can be stored, and no earlier scene may change.
func TestRandomGesturesLeaveSoundScenes(t *testing.T) {
	boards := []solver.Board{chess.Setup{}, checkers.Setup{}}
	for _, data := range []string{miniJSON, queensJSON, tangoJSON, zipJSON, patchesJSON, wendJSON} {
		boards = append(boards, parse(t, data))
	}
	for _, board := range boards {
		for _, mode := range []Mode{Correct, Play} {
			h, random := newHand(t, mode, Scene{Board: board}), rand.New(rand.NewPCG(3, 4))
			for step := 0; step < 400 && h.active(); step++ {
				before := h.Scene()
				kept := before.Fill.Clone()
				h.fidget(random)
				if len(kept.Differences(before.Fill)) > 0 {
					t.Fatalf("%s: a gesture changed the scene before it", board.Kind())
				}
				if puzzle, is := board.(solver.Puzzle); is && mode == Play {
					if _, err := puzzle.ParseEntries(puzzle.Entries(h.Scene().Fill)); err != nil {
						t.Fatalf("%s: %v", board.Kind(), err)
					}
				}
				if step%100 == 0 {
					h.shot()
				}
			}
		}
	}
}

func (h *hand) fidget(random *rand.Rand) {
	keys := []fyne.KeyName{up, down, left, right, space, escape, backspace}
	cell := func() solver.Cell { return at(random.IntN(6)-1, random.IntN(6)-1) }
	switch random.IntN(8) {
	case 0:
		h.clickAt(5*random.Float64(), 5*random.Float64())
	case 1:
		h.rightClick(cell())
	case 2:
		h.drag(cell(), cell(), cell())
	case 3:
		h.hover(cell())
	case 4:
		h.write(string("0139awlosqx=#K"[random.IntN(14)]))
	case 5:
		h.pressWithShift(keys[random.IntN(len(keys))], keys[random.IntN(len(keys))])
	default:
		h.press(keys[random.IntN(len(keys))])
	}
}

func TestTheHoverFollowsAResize(t *testing.T) {
	h := playing(t, queensJSON)
	h.hover(at(3, 3))
	h.window.Resize(fyne.NewSize(200, 200))
	h.equal(marks.CellAt(h.view.pointAt(h.view.hover.Position())), at(3, 3))
}

func TestChipsGiveWayOnASmallWatchedBoard(t *testing.T) {
	h := newHand(t, Watch, Scene{Board: parse(t, wendJSON)})
	h.equal(h.view.chips.Visible(), true)
	h.window.Resize(fyne.NewSize(130, 130))
	h.equal(h.view.chips.Visible(), false)
	h.equal(h.view.raster.Size().Width > 129, true)
}
