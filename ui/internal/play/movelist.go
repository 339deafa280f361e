package play

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/solver/duel"
)

// spareLines follow the last move, so that the list need not scroll back when it grows taller.
const spareLines = 5

// A moveList shows a game's moves, with its comments and side lines.
type moveList struct {
	content fyne.CanvasObject
	list    *widget.List
	strut   *canvas.Rectangle // gives it its least height
	visit   func(*duel.Node)
	menu    func(n *duel.Node, at fyne.Position)

	tree    *duel.Tree
	current *duel.Node
	lines   [][]word
}

func newMoveList(visit func(*duel.Node), menu func(*duel.Node, fyne.Position)) *moveList {
	l := &moveList{visit: visit, menu: menu, strut: canvas.NewRectangle(color.Transparent)}
	l.list = widget.NewList(
		func() int { return len(l.lines) },
		func() fyne.CanvasObject { return newStrip() },
		func(line int, object fyne.CanvasObject) { object.(*strip).show(l.wordsOf(line)) })
	l.list.HideSeparators = true
	l.list.OnSelected = func(line int) { // by the keyboard
		l.list.UnselectAll()
		if i := slices.IndexFunc(l.lines[line], func(w word) bool { return w.node != nil }); i >= 0 {
			visit(l.lines[line][i].node)
		}
	}
	l.content = onResize(l.typeset, container.NewStack(l.strut, l.list))
	return l
}

// claimRoom is for a list under the board, where the screen scrolls and leaves it no spare room.
func (l *moveList) claimRoom(wanted bool) {
	const sevenLines = 168
	l.strut.SetMinSize(fyne.Size{})
	if wanted {
		l.strut.SetMinSize(fyne.NewSize(1, sevenLines))
	}
}

// show keeps the current move in view, and above the room that a longer notice may yet take from the list's foot.
func (l *moveList) show(tree *duel.Tree, current *duel.Node, mayLose float32) {
	l.tree = tree
	l.current = current
	l.typeset()

	pitch := stripHeight + theme.Padding()
	line := slices.IndexFunc(l.lines, func(words []word) bool { return slices.ContainsFunc(words, l.isCurrent) })
	top := float32(max(line, 0)) * pitch
	room := max(l.list.Size().Height-mayLose, min(l.list.Size().Height, 3*pitch), pitch)
	l.list.ScrollToOffset(min(max(l.list.GetScrollOffset(), top+pitch-room), top))
}

func (l *moveList) typeset() {
	const scrollBar, narrowest = 6, 200
	if l.tree == nil {
		return
	}
	l.lines = typeset(l.tree, max(l.list.Size().Width-scrollBar, narrowest))
	l.lines = append(l.lines, make([][]word, spareLines)...)
	l.list.Refresh()
}

func (l *moveList) isCurrent(w word) bool { return w.node == l.current && !w.style.Italic }

func (l *moveList) wordsOf(line int) []word {
	words := slices.Clone(l.lines[line])
	for i, w := range words {
		if w.node != nil {
			words[i].current = l.isCurrent(w)
			words[i].tap = func() { l.visit(w.node) }
			words[i].menu = func(at fyne.Position) { l.menu(w.node, at) }
		}
	}
	return words
}
