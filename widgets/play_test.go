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

func playing(t *testing.T, data string) *hand { return newHand(t, Play, Scene{Board: parse(t, data)}) }

func TestPlayQueens(t *testing.T) {
	h := playing(t, queensJSON)
	for _, want := range []int{queens.Cross, queens.Queen, 0} {
		h.click(at(0, 1))
		h.equal(h.Scene().Fill.Marks[at(0, 1)], want)
	}
	h.rightClick(at(0, 1))
	h.drag(at(0, 0), at(0, 9)) // past the edge
	h.equal(h.Scene().Fill.Marks, cellMarks{at(0, 0): queens.Cross, at(0, 1): queens.Queen, at(0, 2): queens.Cross, at(0, 3): queens.Cross})
	h.equal(h.reports, 5)
	h.pressWithShift(left, left, left)
	h.equal(h.Scene().Fill.Marks, cellMarks{at(0, 1): queens.Queen})
	h.write("x")
	h.press(right, backspace, down)
	h.write("q")
	h.equal(h.Scene().Fill.Marks, cellMarks{at(0, 0): queens.Cross, at(1, 1): queens.Queen})
}

func TestADragWithinACellIsAClick(t *testing.T) {
	h := playing(t, tangoJSON)
	test.Drag(h.window.Canvas(), h.middle(at(2, 2)), 4, 3)
	h.equal(h.Scene().Fill.Marks, cellMarks{at(2, 2): tango.Sun})
}

func TestPlayTango(t *testing.T) {
	h := playing(t, tangoJSON)
	h.click(at(0, 0), at(0, 1), at(0, 2), at(0, 2))
	h.rightClick(at(0, 3))
	h.press(down, space, left)
	h.write("m")
	h.equal(h.Scene().Fill.Marks, cellMarks{at(0, 1): tango.Sun, at(0, 2): tango.Moon, at(0, 3): tango.Moon, at(1, 3): tango.Sun, at(1, 2): tango.Moon})
	h.equal(h.reports, 6)
}

func TestPlaySudoku(t *testing.T) {
	h := playing(t, miniJSON)
	var unused []rune
	h.OnRune = func(r rune) { unused = append(unused, r) }
	h.write("5n")
	h.equal(h.reports, 0)
	h.equal(unused, []rune{'n'})

	h.Noting = true
	for _, cell := range []solver.Cell{at(1, 1), at(4, 4)} {
		h.click(cell)
		h.write("2343")
	}
	h.equal(h.Scene().Notes, Notes{at(1, 1): 1<<2 | 1<<4, at(4, 4): 1<<2 | 1<<4})
	h.Noting = false
	h.click(at(0, 2))
	h.write("74")
	h.equal(h.Scene().Fill.Marks, cellMarks{at(0, 2): 4})
	h.equal(h.Scene().Notes, Notes{at(1, 1): 1 << 2, at(4, 4): 1<<2 | 1<<4})
	h.press(backspace, down, left, backspace)
	h.equal(h.Scene().Fill.IsEmpty(), true)
	h.equal(h.Scene().Notes, Notes{at(4, 4): 1<<2 | 1<<4})
}

func TestPlayZip(t *testing.T) {
	h := playing(t, zipJSON)
	is := func(cells ...solver.Cell) { t.Helper(); h.equal(h.Scene().Fill.Paths, [][]solver.Cell{cells}) }
	h.drag(at(0, 0), at(0, 1), at(1, 1)) // into a wall
	is(at(0, 0), at(0, 1))
	h.drag(at(0, 1), at(0, 3), at(2, 3), at(1, 3))
	is(at(0, 0), at(0, 1), at(0, 2), at(0, 3), at(1, 3))
	h.equal(h.reports, 2)
	h.click(at(0, 2), at(2, 2))
	is(at(0, 0), at(0, 1), at(0, 2), at(1, 2), at(2, 2))
	h.press(up, left, up, left, left)
	is(at(0, 0), at(0, 1), at(0, 2), at(1, 2), at(1, 1), at(1, 0))
	h.press(up, backspace)
	is(at(0, 0), at(0, 1), at(0, 2), at(1, 2), at(1, 1))
	h.click(at(0, 0))
	h.equal(h.Scene().Fill.IsEmpty(), true)
}

func TestPlayPatches(t *testing.T) {
	h := playing(t, patchesJSON)
	upper, lower := solver.Box{Height: 2, Width: 4}, solver.Box{Top: 2, Height: 2, Width: 4}
	h.drag(at(2, 1), at(0, 0))
	h.drag(at(1, 3), at(0, 0))
	h.equal(h.Scene().Fill.Boxes, []solver.Box{upper})

	h.click(at(2, 0))
	h.hover(at(2, 2))
	h.equal(h.shown().Fill.Boxes[1], solver.Box{Top: 2, Height: 1, Width: 3})
	h.click(at(3, 3))
	h.equal(h.Scene().Fill.Boxes, []solver.Box{upper, lower})
	h.equal(h.reports, 3)

	h.click(at(1, 0))
	h.press(space, right, escape, space, right, right, up, space)
	h.equal(h.Scene().Fill.Boxes, []solver.Box{lower, {Left: 1, Height: 2, Width: 3}})
}

func TestPlayWend(t *testing.T) {
	h := playing(t, wendJSON)
	spells := func(words ...string) { t.Helper(); h.equal(marks.Words(h.Scene().Board, h.Scene().Fill), words) }
	h.drag(at(0, 0), at(0, 3)) // into a blocked cell
	h.click(at(1, 0), at(1, 1), at(1, 2), at(1, 2))
	spells("CAT", "OWL")
	h.drag(at(1, 2), at(1, 3))
	spells("CAT", "OWLS")
	h.chip("OWLS")
	h.chip("4 letters")

	h.click(at(1, 1))
	h.click(at(0, 3))
	h.write("wizn") // the first W leads to no I
	h.press(backspace)
	h.write("n")
	h.press(enter)
	spells("CAT", "WIN")
	h.press(up)
	h.pressWithShift(left, left, down)
	spells("CAT", "WIN", "SLW")
}

func TestAGestureOutlivesANewSceneOfTheSameShapeOnly(t *testing.T) {
	h := playing(t, queensJSON)
	h.pull(at(0, 0), at(0, 1))
	h.SetScene(Scene{Board: h.Scene().Board, Lit: []solver.Cell{{}}})
	h.DragEnd()
	h.equal(len(h.Scene().Fill.Marks), 2)

	h.pull(at(3, 0), at(3, 3))
	h.SetScene(Scene{Board: parse(t, patchesJSON)})
	h.pull(at(3, 3), at(2, 3))
	h.DragEnd()
	h.equal(h.reports, 1)
}
