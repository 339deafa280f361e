package widgets

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"puzzle-arena/internal/marks"
	"puzzle-arena/solver"
	"puzzle-arena/solver/queens"
	"puzzle-arena/solver/tango"
)

type cellMarks = map[solver.Cell]int

func playing(t *testing.T, data string) *driver {
	return newDriver(t, Play, Scene{Board: parse(t, data)})
}

func TestPlayQueens(t *testing.T) {
	d := playing(t, queensJSON)
	for _, want := range []int{queens.Cross, queens.Queen, 0} {
		d.click(at(0, 1))
		d.equal(d.Scene().Fill.Marks[at(0, 1)], want)
	}
	d.rightClick(at(0, 1))
	d.drag(at(0, 0), at(0, 9)) // past the edge
	d.equal(d.Scene().Fill.Marks, cellMarks{
		at(0, 0): queens.Cross, at(0, 1): queens.Queen, at(0, 2): queens.Cross, at(0, 3): queens.Cross,
	})
	d.equal(d.reports, 5)
	d.pressWithShift(left, left, left)
	d.equal(d.Scene().Fill.Marks, cellMarks{at(0, 1): queens.Queen})
	d.write("x")
	d.press(right, backspace, down)
	d.write("q")
	d.equal(d.Scene().Fill.Marks, cellMarks{at(0, 0): queens.Cross, at(1, 1): queens.Queen})
}

func TestADragWithinACellIsAClick(t *testing.T) {
	d := playing(t, tangoJSON)
	test.Drag(d.window.Canvas(), d.middle(at(2, 2)), 4, 3)
	d.equal(d.Scene().Fill.Marks, cellMarks{at(2, 2): tango.Sun})
}

func TestPlayTango(t *testing.T) {
	d := playing(t, tangoJSON)
	d.click(at(0, 0), at(0, 1), at(0, 2), at(0, 2))
	d.rightClick(at(0, 3))
	d.press(down, space, left)
	d.write("m")
	d.equal(d.Scene().Fill.Marks, cellMarks{
		at(0, 1): tango.Sun, at(0, 2): tango.Moon, at(0, 3): tango.Moon, at(1, 3): tango.Sun, at(1, 2): tango.Moon,
	})
	d.equal(d.reports, 6)
}

func TestPlaySudoku(t *testing.T) {
	d := playing(t, miniJSON)
	var unused []rune
	d.OnRune = func(r rune) { unused = append(unused, r) }
	d.write("5n")
	d.equal(d.reports, 0)
	d.equal(unused, []rune{'n'})

	d.Noting = true
	for _, cell := range []solver.Cell{at(1, 1), at(4, 4)} {
		d.click(cell)
		d.write("2343")
	}
	d.equal(d.Scene().Notes, Notes{at(1, 1): 1<<2 | 1<<4, at(4, 4): 1<<2 | 1<<4})
	d.Noting = false
	d.click(at(0, 2))
	d.write("74")
	d.equal(d.Scene().Fill.Marks, cellMarks{at(0, 2): 4})
	d.equal(d.Scene().Notes, Notes{at(1, 1): 1 << 2, at(4, 4): 1<<2 | 1<<4})
	d.press(backspace, down, left, backspace)
	d.equal(d.Scene().Fill.IsEmpty(), true)
	d.equal(d.Scene().Notes, Notes{at(4, 4): 1<<2 | 1<<4})
}

func TestPlayZip(t *testing.T) {
	d := playing(t, zipJSON)
	is := func(cells ...solver.Cell) {
		t.Helper()
		d.equal(d.Scene().Fill.Paths, [][]solver.Cell{cells})
	}
	d.drag(at(0, 0), at(0, 1), at(1, 1)) // into a wall
	is(at(0, 0), at(0, 1))
	d.drag(at(0, 1), at(0, 3), at(2, 3), at(1, 3))
	is(at(0, 0), at(0, 1), at(0, 2), at(0, 3), at(1, 3))
	d.equal(d.reports, 2)
	d.click(at(0, 2), at(2, 2))
	is(at(0, 0), at(0, 1), at(0, 2), at(1, 2), at(2, 2))
	d.press(up, left, up, left, left)
	is(at(0, 0), at(0, 1), at(0, 2), at(1, 2), at(1, 1), at(1, 0))
	d.press(up, backspace)
	is(at(0, 0), at(0, 1), at(0, 2), at(1, 2), at(1, 1))
	d.click(at(0, 0))
	d.equal(d.Scene().Fill.IsEmpty(), true)
}

func TestPlayPatches(t *testing.T) {
	d := playing(t, patchesJSON)
	upper, lower := solver.Box{Height: 2, Width: 4}, solver.Box{Top: 2, Height: 2, Width: 4}
	d.drag(at(2, 1), at(0, 0))
	d.drag(at(1, 3), at(0, 0))
	d.equal(d.Scene().Fill.Boxes, []solver.Box{upper})

	d.click(at(2, 0))
	d.hover(at(2, 2))
	d.equal(d.shown().Fill.Boxes[1], solver.Box{Top: 2, Height: 1, Width: 3})
	d.click(at(3, 3))
	d.equal(d.Scene().Fill.Boxes, []solver.Box{upper, lower})
	d.equal(d.reports, 3)

	d.click(at(1, 0))
	d.press(space, right, escape, space, right, right, up, space)
	d.equal(d.Scene().Fill.Boxes, []solver.Box{lower, {Left: 1, Height: 2, Width: 3}})
}

func TestPlayWend(t *testing.T) {
	d := playing(t, wendJSON)
	spells := func(words ...string) {
		t.Helper()
		d.equal(marks.Words(d.Scene().Board, d.Scene().Fill), words)
	}
	d.drag(at(0, 0), at(0, 3)) // into a blocked cell
	d.click(at(1, 0), at(1, 1), at(1, 2), at(1, 2))
	spells("CAT", "OWL")
	d.drag(at(1, 2), at(1, 3))
	spells("CAT", "OWLS")
	d.chip("OWLS")
	d.chip("4 letters")

	d.click(at(1, 1))
	d.click(at(0, 3))
	d.write("wizn") // the first W leads to no I
	d.press(backspace)
	d.write("n")
	d.press(enter)
	spells("CAT", "WIN")
	d.press(up)
	d.pressWithShift(left, left, down)
	spells("CAT", "WIN", "SLW")
}

func TestAGestureOutlivesANewSceneOfTheSameShapeOnly(t *testing.T) {
	d := playing(t, queensJSON)
	d.pull(at(0, 0), at(0, 1))
	d.SetScene(Scene{Board: d.Scene().Board, Lit: []solver.Cell{{}}})
	d.DragEnd()
	d.equal(len(d.Scene().Fill.Marks), 2)

	d.pull(at(3, 0), at(3, 3))
	d.SetScene(Scene{Board: parse(t, patchesJSON)})
	d.pull(at(3, 3), at(2, 3))
	d.DragEnd()
	d.equal(d.reports, 1)
}
