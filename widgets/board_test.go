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
	watched := newDriver(t, Watch, Scene{Board: parse(t, queensJSON)})
	blank := newDriver(t, Play, Scene{})
	for _, d := range []*driver{disabled, watched, blank} {
		d.click(at(0, 0))
		d.rightClick(at(0, 0))
		d.drag(at(0, 0), at(1, 1))
		d.TypedRune('q')
		d.TypedKey(&fyne.KeyEvent{Name: space})
		d.shot()
		d.equal(d.focus(), nil)
		d.equal(d.reports, 0)
	}
}

// changedCells lists the cells in whose inner part two shots differ.
func (d *driver) changedCells(before, after image.Image) (changed []solver.Cell) {
	for _, cell := range solver.Cells(d.Scene().Board.Size()) {
		from := d.PositionOf(float64(cell.Col)+0.1, float64(cell.Row)+0.1)
		to := d.PositionOf(float64(cell.Col)+0.9, float64(cell.Row)+0.9)
		differs := false
		inner := solver.Box{Top: int(from.Y), Left: int(from.X), Height: int(to.Y - from.Y), Width: int(to.X - from.X)}
		for _, p := range inner.Cells() {
			differs = differs || before.At(p.Col, p.Row) != after.At(p.Col, p.Row)
		}
		if differs {
			changed = append(changed, cell)
		}
	}
	return changed
}

func TestCuesLandOnTheirCells(t *testing.T) {
	d := playing(t, queensJSON)
	cell := []solver.Cell{at(1, 2)}
	plain := d.shot()
	board := d.Scene().Board
	for name, scene := range map[string]Scene{
		"clash": {Clashes: cell}, "difference": {Differences: cell},
		"doubt": {Doubts: []solver.Slot{solver.At(cell[0])}}, "heat": {Heat: []float32{6: 1}},
	} {
		scene.Board = board
		d.SetScene(scene)
		if changed := d.changedCells(plain, d.shot()); len(changed) != 1 || changed[0] != cell[0] {
			t.Errorf("a %s changed %v", name, changed)
		}
	}
	d.SetScene(Scene{Board: board, Look: cell})
	d.equal(len(d.changedCells(plain, d.shot())), 15)

	d.SetScene(Scene{Board: board})
	d.shot()
	d.hover(cell[0])
	d.equal(d.view.stale, false)
	d.equal(d.changedCells(plain, d.shot()), cell)
}

type oneVariant struct {
	fyne.Theme
	variant fyne.ThemeVariant
}

func (o oneVariant) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	return o.Theme.Color(name, o.variant)
}

func TestTheBoardFollowsTheThemeAndTheScale(t *testing.T) {
	d := playing(t, tangoJSON)
	d.window.Canvas().(test.WindowlessCanvas).SetScale(2)
	for _, variant := range []fyne.ThemeVariant{theme.VariantLight, theme.VariantDark} {
		test.ApplyTheme(t, oneVariant{theme.DefaultTheme(), variant})
		d.Refresh()
		middle := d.middle(at(3, 3))
		d.equal(paint.ColorOf(d.shot().At(int(2*middle.X), int(2*middle.Y))).IsDark(), variant == theme.VariantDark)
	}
	d.equal(d.view.picture.Rect.Dx(), 2*int(d.Size().Width))
}

// Whatever a person does, the board must stay one that can be stored, and no earlier scene may change.
func TestRandomGesturesLeaveSoundScenes(t *testing.T) {
	boards := []solver.Board{chess.Setup{}, checkers.Setup{}}
	for _, data := range []string{miniJSON, queensJSON, tangoJSON, zipJSON, patchesJSON, wendJSON} {
		boards = append(boards, parse(t, data))
	}
	for _, board := range boards {
		for _, mode := range []Mode{Correct, Play} {
			d := newDriver(t, mode, Scene{Board: board})
			random := rand.New(rand.NewPCG(3, 4))
			for step := 0; step < 400 && d.active(); step++ {
				before := d.Scene()
				kept := before.Fill.Clone()
				d.randomGesture(random)
				if len(kept.Differences(before.Fill)) > 0 {
					t.Fatalf("%s: a gesture changed the scene before it", board.Kind())
				}
				if puzzle, is := board.(solver.Puzzle); is && mode == Play {
					if _, err := puzzle.ParseEntries(puzzle.Entries(d.Scene().Fill)); err != nil {
						t.Fatalf("%s: %v", board.Kind(), err)
					}
				}
				if step%100 == 0 {
					d.shot()
				}
			}
		}
	}
}

func (d *driver) randomGesture(random *rand.Rand) {
	keys := []fyne.KeyName{up, down, left, right, space, escape, backspace}
	cell := func() solver.Cell { return at(random.IntN(6)-1, random.IntN(6)-1) }
	switch random.IntN(8) {
	case 0:
		d.clickAt(5*random.Float64(), 5*random.Float64())
	case 1:
		d.rightClick(cell())
	case 2:
		d.drag(cell(), cell(), cell())
	case 3:
		d.hover(cell())
	case 4:
		d.write(string("0139awlosqx=#K"[random.IntN(14)]))
	case 5:
		d.pressWithShift(keys[random.IntN(len(keys))], keys[random.IntN(len(keys))])
	default:
		d.press(keys[random.IntN(len(keys))])
	}
}

func TestTheHoverFollowsAResize(t *testing.T) {
	d := playing(t, queensJSON)
	d.hover(at(3, 3))
	d.window.Resize(fyne.NewSize(200, 200))
	d.equal(marks.CellAt(d.view.pointAt(d.view.hover.Position())), at(3, 3))
}

func TestChipsGiveWayOnASmallWatchedBoard(t *testing.T) {
	d := newDriver(t, Watch, Scene{Board: parse(t, wendJSON)})
	d.equal(d.view.chips.Visible(), true)
	d.window.Resize(fyne.NewSize(130, 130))
	d.equal(d.view.chips.Visible(), false)
	d.equal(d.view.raster.Size().Width > 129, true)
}
