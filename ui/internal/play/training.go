package play

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/internal/say"
	"puzzle-arena/internal/trainer"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
)

// A try is what a puzzle from a table does to the player's rating.
type try struct {
	again   bool // the puzzle was failed before
	counted bool // at the first wrong move, hint or reveal, or else at the end
	solved  bool
	change  int
}

// count records the try at the puzzle on show, unless that has been done.
func (v *gameView) count(solved bool) {
	m := v.match
	if m.try == nil || m.try.counted {
		return
	}
	m.try.counted = true
	m.try.solved = solved
	m.try.change = v.choices.progress(m.rules()).Record(*m.puzzle, solved)
	v.choices.keep(v.host)
}

// updateRating shows the player's rating, and what the puzzle on show has done to it.
func (v *gameView) updateRating() {
	m := v.match
	if m.try == nil {
		return
	}
	text := fmt.Sprint("Your rating ", v.choices.progress(m.rules()).Rating())
	if m.try.change != 0 {
		text += fmt.Sprintf(" (%+d)", m.try.change)
	}
	v.rating.SetText(text)
}

// lesson is what is said of a puzzle once it is over: its ideas, and whether it will come again.
func (m *match) lesson() string {
	if m.try == nil {
		return ""
	}
	var words string
	if ideas := trainer.Ideas(m.puzzle.Themes); ideas != nil {
		words = " " + say.Sentence(strings.Join(ideas, ", "))
	}
	if !m.try.solved {
		words += " It will come again."
	}
	return words
}

// ratingRow has the player's rating, and the way to filter a table's puzzles.
func (s *playScreen) ratingRow(from *collection) fyne.CanvasObject {
	label := "Filter"
	if from.table.filter != (duel.PuzzleFilter{}) {
		label = "Filtered"
	}
	button := kit.Quiet(label, theme.ListIcon(), func() { s.showFilter(*from.table) })
	return kit.Row(0, kit.Grow(kit.Inset(kit.Gap, 6, s.gameView.rating)), button)
}

// openTable reads a table, and opens the puzzle that suits the player.
func (s *playScreen) openTable(from table) {
	load(s, "Setting the puzzles up", from.read, func(opened *collection) {
		opened.at = -1
		opened.at = s.next(opened)
		s.openCollection(opened)
	})
}

// next returns the place of what follows a collection's open game or puzzle.
func (s *playScreen) next(from *collection) int {
	if from.table == nil {
		return from.at + 1
	}
	return s.choices.progress(from.puzzles[0].Game.Rules()).Next(from.puzzles, from.at)
}

func (s *playScreen) openNext() { s.openItem(s.collection, s.next(s.collection)) }
