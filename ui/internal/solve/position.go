package solve

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// A positionPanel gives a position's FEN and, unless it is held back, the engine's verdict.
type positionPanel struct {
	content          fyne.CanvasObject
	verdict          fyne.CanvasObject
	score, line, fen *kit.Text
}

func newPositionPanel(host *screen.Host) *positionPanel {
	p := &positionPanel{
		score: kit.NewText("").Bold().Colored(theme.ColorNamePrimary),
		line:  kit.NewText("").Truncated(),
		fen:   kit.Caption("").Truncated(),
	}
	p.verdict = kit.Row(10, p.score, kit.Grow(p.line))
	copyFEN := kit.Quiet("FEN", theme.ContentCopyIcon(), func() {
		fyne.CurrentApp().Clipboard().SetContent(p.fen.String())
		host.Toast.Say(kit.Good, "Copied the FEN.")
	})
	row := kit.Row(kit.Gap, kit.Grow(kit.Column(2, p.verdict, p.fen)), copyFEN)
	card := kit.NewPanel(kit.ColorSurface, kit.Inset(12, 5, row))
	card.Outline = theme.ColorNameSeparator
	p.content = card
	return p
}

func (p *positionPanel) show(result pipeline.Result, revealed, wanted bool) {
	position, isPosition := games.PositionOf(result.Problem)
	kit.ShowIf(isPosition && wanted, p.content)
	if !isPosition {
		return
	}
	p.fen.SetText(position.FEN())

	line, answered := games.LineOf(result.Answer)
	kit.ShowIf(revealed && answered, p.verdict)
	if revealed && answered {
		p.score.SetText(line.Score)
		text := line.Text
		if line.Outcome == "" { // a proof holds at any depth
			text += fmt.Sprintf("  (searched %d half-moves ahead)", line.Depth)
		}
		p.line.SetText(text)
	}
}
