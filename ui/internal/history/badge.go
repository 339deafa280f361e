package history

import (
	"fmt"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/db"
	"puzzle-arena/internal/daily"
	"puzzle-arena/internal/history"
	"puzzle-arena/ui/internal/kit"
)

// A badge shows a result's score where other rows have their board, in the colours of the card on Solve.
type badge struct {
	panel *kit.Panel
	score *kit.Text
}

func newBadge() *badge {
	b := &badge{score: kit.NewText("").Bold()}
	b.panel = kit.NewPanel(kit.ColorSuccessWash, container.NewCenter(b.score))
	b.panel.Radius = plateRadius
	return b
}

// show reports whether an entry is a result. If not, the badge is hidden.
func (b *badge) show(entry db.Entry) bool {
	result, isResult := history.ResultOf(entry)
	kit.ShowIf(isResult, b.panel)
	if !isResult {
		return false
	}
	b.panel.Fill = kit.ColorSuccessWash
	b.score.Colored(theme.ColorNameSuccess)
	if result.Lost {
		b.panel.Fill = kit.ColorWarningWash
		b.score.Colored(theme.ColorNameWarning)
	}
	b.score.SetText(shortScore(result))
	return true
}

// shortScore writes guesses as LinkedIn's short share text does.
func shortScore(result daily.Result) string {
	switch {
	case result.Lost:
		return fmt.Sprintf("X/%d", daily.MostGuesses)
	case result.Game.Guessed:
		return fmt.Sprintf("%d/%d", result.Guesses, daily.MostGuesses)
	}
	return result.Score()
}
