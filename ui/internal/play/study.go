package play

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
)

// A draft is a match's tree as it stood, with the place that was on show.
type draft struct {
	tree     *duel.Tree
	node     *duel.Node
	complete bool
}

// mostDrafts bounds the memory that Undo takes.
const mostDrafts = 100

func (v *gameView) draft() draft {
	return draft{tree: v.match.tree.Clone(), node: v.node, complete: v.match.complete}
}

// edit is how notes and side lines change: it applies f, saves, and lets Undo reverse it.
func (v *gameView) edit(f func()) {
	m := v.match
	if m.studied() {
		m.drafts = append(m.drafts[max(len(m.drafts)-mostDrafts, 0):], v.draft())
		m.undoneDrafts = nil
	}
	end := m.tree.End()
	f()
	if m.tree.End() != end {
		m.complete = false
		v.dropReview()
	}
	v.afterEdit()
}

func (v *gameView) afterEdit() {
	m := v.match
	m.game = m.tree.Game()
	v.node = m.tree.Find(v.node)
	v.message = message{}
	v.analyst.stop()
	if m.studied() || m.casual() && m.played() > 0 {
		v.save()
	}
	v.refresh()
}

// swapDraft goes back to the last draft of one pile, and puts the present state on the other.
func (v *gameView) swapDraft(from, to *[]draft) {
	v.cancelReview()
	last := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	*to = append(*to, v.draft())
	v.match.tree = last.tree
	v.match.complete = last.complete
	v.node = last.node
	v.afterEdit()
}

func (v *gameView) undo() {
	if m := v.match; len(m.drafts) > 0 {
		v.swapDraft(&m.drafts, &m.undoneDrafts)
	} else {
		v.takeBack()
	}
}

// explore makes moves from the position on show. Those that the tree lacks become a side line.
func (v *gameView) explore(line ...duel.Move) {
	n := v.node
	for len(line) > 0 && n.Child(line[0]) != nil {
		n = n.Child(line[0])
		line = line[1:]
	}
	if len(line) == 0 {
		v.visit(n)
		return
	}
	m := v.match
	mayGrow := m.replay && !m.complete && !m.tree.Reviewed() && !v.review.running()
	v.edit(func() {
		for _, move := range line {
			if mayGrow {
				n = n.Add(move)
			} else {
				n = m.tree.Branch(n, move)
			}
		}
		v.node = n
	})
}

// otherMove goes to the next or the last of the moves that the tree has in place of the one on show.
func (v *gameView) otherMove(step int) {
	if v.node.Parent() == nil {
		return
	}
	moves := v.node.Parent().Children()
	for i, n := range moves {
		if n == v.node {
			v.visit(moves[(i+step+len(moves))%len(moves)])
			return
		}
	}
}

func (v *gameView) drawShape(shape duel.Shape) { v.edit(func() { v.node.ToggleShape(shape) }) }

// judgements are the marks on offer, in the order of the menu.
var judgements = []struct {
	mark duel.Mark
	name string
}{
	{duel.BrilliantMark, "Brilliant"},
	{duel.GoodMark, "Good"},
	{duel.InterestingMark, "Interesting"},
	{duel.DubiousMark, "Dubious"},
	{duel.MistakeMark, "Mistake"},
	{duel.BlunderMark, "Blunder"},
}

// moveMenu lists what can be done with the move on show. Moves that were played here stay the main line.
func (v *gameView) moveMenu() []*fyne.MenuItem {
	n := v.node
	item := func(label string, possible bool, f func()) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Disabled: !possible, Action: func() { v.edit(f) }}
	}
	isMove := n.Parent() != nil
	side := n.SideLine()
	withinSideLine := side != nil && side.Parent().SideLine() != nil
	items := []*fyne.MenuItem{
		fyne.NewMenuItem("Comment…", v.askComment),
		item("Promote this line", side != nil && (v.match.replay || withinSideLine), n.Promote),
		item("Delete from here", side != nil || v.match.replay && isMove, n.Delete),
		item("Rub out arrows and circles", n.Shapes() != nil, func() { n.SetShapes(nil) }),
		fyne.NewMenuItemSeparator(),
	}
	for _, j := range judgements {
		marked := n.Judgement() == j.mark
		mark := item(j.name+" "+j.mark.String(), isMove, func() {
			n.Judge(j.mark)
			if marked {
				n.Judge(0)
			}
		})
		mark.Checked = marked
		items = append(items, mark)
	}
	return items
}

func (v *gameView) showMoveMenu() {
	if v.match.studied() {
		kit.DropDown(v.pencil, v.moveMenu()...)
	}
}

func (v *gameView) showMoveMenuAt(n *duel.Node, at fyne.Position) {
	v.visit(n)
	if v.match.studied() {
		widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", v.moveMenu()...), v.host.Window.Canvas(), at)
	}
}

func (v *gameView) askComment() {
	const mostLetters = 10_000 // well within what a record may hold on one move
	n := v.node
	title := "Comment on the game"
	if n.Parent() != nil {
		title = "Comment on " + nameOf(n)
	}
	box := newPrompt(v.host.Window, title)
	box.entry.MultiLine = true
	box.entry.Wrapping = fyne.TextWrapWord
	box.entry.SetText(strings.TrimSpace(n.Preface + " " + n.Comment))
	box.entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown}) // to the end of it
	fault := kit.NewBanner()
	box.accept = func() {
		if len([]rune(box.entry.Text)) > mostLetters {
			fault.Say(kit.Gentle, "A comment may have 10,000 letters.")
			return
		}
		box.close()
		if v.node == n { // or else another game has been opened meanwhile
			v.edit(func() {
				n.Preface = ""
				n.SetComment(box.entry.Text)
			})
		}
	}
	box.show(kit.Column(kit.Gap, kit.Grow(box.entry), fault), 240, kit.Primary("Save", nil, box.accept))
}

// nameOf writes a node's move with its number.
func nameOf(n *duel.Node) string { return duel.Line(n.Parent().Position(), []duel.Move{n.Move()}) }
