package solve

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/wend"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/vision"
)

// An inspector shows one doubtful place, enlarged from the picture, beside the ways to read it.
type inspector struct {
	view     *resultView
	content  fyne.CanvasObject
	enlarged *pictureView
	where    *kit.Text
	reading  *kit.Text
	choices  *fyne.Container

	at   int         // among the session's doubts
	slot solver.Slot // the one on show
}

func newInspector(v *resultView) *inspector {
	i := &inspector{view: v, enlarged: newPictureView(v.host), where: kit.Caption("").Truncated(), reading: kit.NewText("").Wrapped(), choices: kit.Flow(6)}
	words := kit.Column(4, i.where, i.reading, i.choices)
	done := kit.Quiet("", theme.CancelIcon(), func() { i.close(); v.refresh() })
	i.content = kit.NewPanel(kit.ColorWarningWash, kit.Inset(10, 8, kit.Row(12, kit.Fixed(96, 96, i.enlarged), kit.Grow(words), done)))
	i.content.Hide()
	return i
}

func (v *resultView) nextDoubt() {
	if len(v.session.doubts()) == 0 {
		v.host.Toast.Say(kit.Good, "Nothing in this reading is in doubt.")
		return
	}
	v.stopCoaching()
	if v.inspector.content.Visible() {
		v.inspector.at++
	}
	v.inspector.content.Show()
	v.refresh()
	v.board.Select(v.inspector.slot)
}

func (i *inspector) close() {
	i.at = 0
	i.content.Hide()
	i.enlarged.clear()
}

// follow shows the doubt whose turn it is; settling one thus brings up the next, and the last closes the inspector.
func (i *inspector) follow() {
	doubts, result := i.view.session.doubts(), i.view.session.result
	if !i.content.Visible() || len(doubts) == 0 {
		i.close()
		return
	}
	i.at %= len(doubts)
	slot := doubts[i.at]
	i.slot = slot
	i.where.SetText(fmt.Sprintf("Doubt %d of %d · %s", i.at+1, len(doubts), placeOf(slot)))
	label := func(value int) string { return result.Board.Label(slot, value) }
	now := result.Board.Value(slot)
	i.reading.SetText(fmt.Sprintf("Read as “%s”, but not surely.", label(now)))
	if repair, ok := repairOf(result, slot); ok {
		i.reading.SetText(fmt.Sprintf("It looked like “%s”, but the rules need “%s”.", label(repair.From), label(now)))
	}

	i.choices.Objects = []fyne.CanvasObject{kit.Primary("Keep "+label(now), nil, func() { i.choose(now) })}
	for _, value := range runnersUp(result, slot) {
		i.choices.Add(widget.NewButton(kit.Capital(label(value)), func() { i.choose(value) }))
	}
	if len(doubts) > 1 {
		i.choices.Add(kit.Quiet("Next doubt", nil, i.view.nextDoubt))
	}
	around := cut(result.Picture.Image, surroundings(result.Picture.Frame, slot).Bounds(0))
	i.enlarged.show(around.part, around.plain)
}

// choose settles the doubt on show, and takes the keyboard on to the next.
func (i *inspector) choose(value int) {
	if board := i.view.session.result.Board; board.Value(i.slot) == value {
		i.view.screen.confirm(i.slot)
	} else {
		i.view.screen.correct(board.With(i.slot, value))
	}
	i.view.refresh()
	i.view.board.Select(i.slot)
}

// cells returns the cells of the doubt on show.
func (i *inspector) cells() []solver.Cell {
	if !i.content.Visible() {
		return nil
	}
	return cellsOf(i.slot)
}

// offBoard names the parts of a reading that lie in no cell.
var offBoard = map[solver.Part]string{
	wend.Length:    "the length of a word",
	chess.View:     "the side at the bottom",
	chess.Turn:     "the side to move",
	chess.Castling: "a right to castle",
}

func cellsOf(slot solver.Slot) []solver.Cell {
	if edge, ok := slot.Edge(); ok {
		return []solver.Cell{edge.A, edge.B}
	}
	if _, off := offBoard[slot.Part]; off {
		return nil
	}
	return []solver.Cell{slot.Cell}
}

func placeOf(slot solver.Slot) string {
	switch slot.Part {
	case solver.RightEdge:
		return "right of " + slot.Cell.String()
	case solver.LowerEdge:
		return "under " + slot.Cell.String()
	}
	if name, off := offBoard[slot.Part]; off {
		return name
	}
	return slot.Cell.String()
}

// surroundings returns a frame round a slot and a little of its neighbours, or round all of the board if the slot lies off it.
func surroundings(frame vision.Frame, slot solver.Slot) vision.Frame {
	const reach = 0.8 // cells, from the slot's centre
	cells := cellsOf(slot)
	left, top, right, bottom := -0.5, -0.5, float64(frame.Cols)+0.5, float64(frame.Rows)+2
	if cells != nil {
		a, b := cells[0], cells[len(cells)-1]
		x, y := float64(a.Col+b.Col+1)/2, float64(a.Row+b.Row+1)/2
		left, top, right, bottom = x-reach, y-reach, x+reach, y+reach
	}
	return vision.Frame{Rows: 1, Cols: 1, Corners: [4]vision.Point{
		frame.ToPicture(left, top), frame.ToPicture(right, top), frame.ToPicture(right, bottom), frame.ToPicture(left, bottom),
	}}
}

func repairOf(result pipeline.Result, slot solver.Slot) (solver.Change, bool) {
	at := slices.IndexFunc(result.Picture.Corrections, func(change solver.Change) bool { return change.Slot == slot })
	if at < 0 {
		return solver.Change{}, false
	}
	return result.Picture.Corrections[at], true
}

// runnersUp returns the likeliest other values of a slot.
func runnersUp(result pipeline.Result, slot solver.Slot) []int {
	var candidates, values []int
	if repair, ok := repairOf(result, slot); ok {
		candidates = append(candidates, repair.From)
	}
	for _, option := range result.Picture.Odds[slot] {
		candidates = append(candidates, option.Value)
	}
	if result.Board.Values(slot) <= 3 {
		candidates = append(candidates, 0, 1, 2)
	}
	for _, value := range candidates {
		if len(values) < 2 && value != result.Board.Value(slot) && value < result.Board.Values(slot) && !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values
}
