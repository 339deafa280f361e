package solve

import (
	"errors"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

var chessLayout = layout{chess.Kind, "Chess", 8, func(rows, cols int) (solver.Board, error) {
	if own, _ := (chess.Setup{}).Size(); rows != own || cols != own {
		return nil, errors.New("a chess board is 8×8")
	}
	return chess.Setup{}, nil
}}

// A position is a board of chess or checkers.
type position interface{ FEN() string }

// A positionPanel gives a position's FEN and, unless it is held back, the engine's verdict.
type positionPanel struct {
	content          fyne.CanvasObject
	verdict          fyne.CanvasObject
	score, line, fen *kit.Text
}

func newPositionPanel(host *screen.Host) *positionPanel {
	p := &positionPanel{score: kit.NewText("").Bold().Colored(theme.ColorNamePrimary), line: kit.NewText("").Truncated(), fen: kit.Caption("").Truncated()}
	p.verdict = kit.Row(10, p.score, kit.Grow(p.line))
	copyFEN := kit.Quiet("FEN", theme.ContentCopyIcon(), func() {
		fyne.CurrentApp().Clipboard().SetContent(p.fen.String())
		host.Toast.Say(kit.Good, "Copied the FEN.")
	})
	card := kit.NewPanel(kit.ColorSurface, kit.Inset(12, 5, kit.Row(kit.Gap, kit.Grow(kit.Column(2, p.verdict, p.fen)), copyFEN)))
	card.Outline = theme.ColorNameSeparator
	p.content = card
	return p
}

func (p *positionPanel) show(result pipeline.Result, revealed, wanted bool) {
	board, isPosition := result.Board.(position)
	if kit.ShowIf(isPosition && wanted, p.content); !isPosition {
		return
	}
	p.fen.SetText(board.FEN())
	if kit.ShowIf(revealed && result.Line != nil, p.verdict); revealed && result.Line != nil {
		p.score.SetText(result.Line.Score)
		p.line.SetText(fmt.Sprintf("%s  (depth %d)", result.Line.Text, result.Line.Depth))
	}
}
