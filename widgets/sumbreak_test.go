package widgets

import (
	"encoding/json"
	"testing"

	"puzzle-arena/solver"
)

const sumbreakJSON = `{"kind":"sumbreak","grid":[["1","1","x2"],["8","4","."]]}`

func TestPlaySumbreak(t *testing.T) {
	d := playing(t, sumbreakJSON)
	d.drag(at(0, 0), at(1, 0))  // unequal
	d.click(at(0, 0), at(0, 2)) // no neighbours
	d.equal(d.reports, 0)

	d.drag(at(0, 0), at(0, 1))
	d.click(at(0, 2), at(0, 1))
	d.press(space, down, space)
	d.press(backspace, up)
	d.pressWithShift(down)
	d.equal(d.Scene().Fill.Paths, [][]solver.Cell{{at(0, 0), at(0, 1)}, {at(0, 2), at(0, 1)}, {at(0, 1), at(1, 1)}})
	d.equal(d.reports, 5)
}

func TestCorrectSumbreak(t *testing.T) {
	d := correcting(t, sumbreakJSON)
	d.write("128")
	d.press(right)
	d.write("+12")
	d.press(right)
	d.write("4")
	d.press(down)
	d.write("x")
	d.click(at(1, 1))
	d.clickTile(solver.At(at(1, 1)), 512)
	d.press(left, backspace)
	written, _ := json.Marshal(d.Scene().Board)
	d.equal(string(written), `{"kind":"sumbreak","grid":[["128","+12","x4"],[".","512","x2"]]}`)
}
