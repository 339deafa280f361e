package solve

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/vision"
)

// How much of the picture the inspector shows, in cells.
const (
	slotReach      = 0.8 // from a slot's centre: its cell and the edge of its neighbours
	boardSurround  = 0.5 // round the whole board, where its coordinates stand
	roomUnderBoard = 2   // where the lengths of words stand
)

// mostRunnersUp is how many buttons fit beside "Keep" in a narrow window.
const mostRunnersUp = 2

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
	i := &inspector{
		view:     v,
		enlarged: newPictureView(v.host),
		where:    kit.Caption("").Truncated(),
		reading:  kit.NewText("").Wrapped(),
		choices:  kit.Flow(6),
	}
	words := kit.Column(4, i.where, i.reading, i.choices)
	done := kit.Quiet("", theme.CancelIcon(), func() {
		i.close()
		v.refresh()
	})
	row := kit.Row(12, kit.Fixed(96, 96, i.enlarged), kit.Grow(words), done)
	i.content = kit.NewPanel(kit.ColorWarningWash, kit.Inset(10, 8, row))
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
	v.session.readingShown = true
	v.inspector.content.Show()
	v.refresh()
	v.putCursor(v.inspector.slot)
}

func (i *inspector) close() {
	i.at = 0
	i.content.Hide()
	i.enlarged.clear()
}

// follow shows the doubt whose turn it is.
// Settling one thus brings up the next, and the last closes the inspector.
func (i *inspector) follow() {
	doubts := i.view.session.doubts()
	result := i.view.session.result
	if !i.content.Visible() || len(doubts) == 0 {
		i.close()
		return
	}
	i.at %= len(doubts)
	slot := doubts[i.at]
	i.slot = slot
	i.where.SetText(fmt.Sprintf("Doubt %d of %d · %s", i.at+1, len(doubts), placeOf(slot)))
	label := func(value int) string { return result.Board().Label(slot, value) }
	now := result.Board().Value(slot)
	i.reading.SetText(fmt.Sprintf("Read as “%s”, but not surely.", label(now)))
	if repair, ok := result.Picture.Correction(slot); ok {
		i.reading.SetText(fmt.Sprintf("It looked like “%s”, but the rules need “%s”.", label(repair.From), label(now)))
	}

	i.choices.Objects = []fyne.CanvasObject{kit.Primary("Keep "+label(now), nil, func() { i.choose(now) })}
	for _, value := range runnersUp(result, slot) {
		i.choices.Add(widget.NewButton(say.Capital(label(value)), func() { i.choose(value) }))
	}
	if len(doubts) > 1 {
		i.choices.Add(kit.Quiet("Next doubt", nil, i.view.nextDoubt))
	}
	around := newCrop(result.Picture.Image, surroundings(result.Picture.Frame, slot).Bounds(0))
	i.enlarged.show(around.part, around.plain)
}

// choose settles the doubt on show, and takes the keyboard on to the next.
func (i *inspector) choose(value int) {
	board := i.view.session.result.Board()
	if board.Value(i.slot) == value {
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

func cellsOf(slot solver.Slot) []solver.Cell {
	if edge, ok := slot.Edge(); ok {
		return []solver.Cell{edge.A, edge.B}
	}
	if _, off := games.OffBoard(slot.Part); off {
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
	if name, off := games.OffBoard(slot.Part); off {
		return name
	}
	return slot.Cell.String()
}

// surroundings returns a frame round a slot and a little of its neighbours,
// or round all of the board if the slot lies off it.
func surroundings(frame vision.Frame, slot solver.Slot) vision.Frame {
	cells := cellsOf(slot)
	if cells == nil {
		return subframe(frame, -boardSurround, -boardSurround,
			float64(frame.Cols)+boardSurround, float64(frame.Rows)+roomUnderBoard)
	}
	first, last := cells[0], cells[len(cells)-1]
	x := float64(first.Col+last.Col+1) / 2
	y := float64(first.Row+last.Row+1) / 2
	return subframe(frame, x-slotReach, y-slotReach, x+slotReach, y+slotReach)
}

func subframe(frame vision.Frame, left, top, right, bottom float64) vision.Frame {
	return vision.Frame{Rows: 1, Cols: 1, Corners: [4]vision.Point{
		frame.ToPicture(left, top),
		frame.ToPicture(right, top),
		frame.ToPicture(right, bottom),
		frame.ToPicture(left, bottom),
	}}
}

// runnersUp returns the likeliest other values of a slot, first those that break no rule.
func runnersUp(result pipeline.Result, slot solver.Slot) []int {
	board := result.Board()
	var candidates []int
	if repair, ok := result.Picture.Correction(slot); ok {
		candidates = append(candidates, repair.From)
	}
	for _, option := range result.Picture.Odds[slot] {
		candidates = append(candidates, option.Value)
	}
	// There may be room for them all, and what mends a broken board may have looked unlikely.
	if board.Values(slot) <= mostRunnersUp+1 || board.Check() != nil {
		for value := range board.Values(slot) {
			candidates = append(candidates, value)
		}
	}
	breaksRules := func(value int) bool { return board.With(slot, value).Check() != nil }
	candidates = append(slices.DeleteFunc(slices.Clone(candidates), breaksRules), candidates...)

	var values []int
	for _, value := range candidates {
		isOther := value != board.Value(slot) && value < board.Values(slot)
		if isOther && !slices.Contains(values, value) {
			values = append(values, value)
		}
	}
	return values[:min(len(values), mostRunnersUp)]
}
