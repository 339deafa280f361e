package today

import (
	"fmt"

	"fyne.io/fyne/v2/theme"

	"puzzle-arena/internal/daily"
	"puzzle-arena/internal/history"
	"puzzle-arena/internal/say"
	"puzzle-arena/ui/internal/kit"
)

// A tile is one game's place on the card. It always has three lines, so that nothing moves when a result comes.
type tile struct {
	panel         *kit.Panel
	score, streak *kit.Text
}

func newTile(game daily.Game) *tile {
	t := &tile{score: kit.NewText(" ").Bold().Centered(), streak: kit.Caption(" ").Centered()}
	name := kit.Caption(game.Name).Colored(theme.ColorNameForeground).Centered()
	t.panel = kit.NewPanel(theme.ColorNameDisabledButton, kit.Inset(0, 4, kit.Column(0, name, t.score, t.streak)))
	t.panel.Radius = 8
	return t
}

func (t *tile) show(standing history.Standing) {
	score := say.Capital(standing.Result.Score())
	switch {
	case !standing.Played:
		score = "Not yet"
		t.panel.Fill = theme.ColorNameDisabledButton
		t.score.Colored(theme.ColorNamePlaceHolder)
	case standing.Result.Lost:
		t.panel.Fill = kit.ColorWarningWash
		t.score.Colored(theme.ColorNameWarning)
	default:
		t.panel.Fill = kit.ColorSuccessWash
		t.score.Colored(theme.ColorNameSuccess)
	}
	t.score.SetText(score)

	t.streak.SetText(" ")
	if standing.Streak > 0 {
		t.streak.SetText(fmt.Sprintf("Streak %d", standing.Streak))
	}
}
