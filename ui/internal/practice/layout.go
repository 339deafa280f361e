package practice

import (
	"fyne.io/fyne/v2"

	"puzzle-arena/ui/internal/kit"
)

const (
	headerHeight = 42 // with or without its second line
	panelWidth   = 272
	panelGap     = 20
	largestBoard = 760
	leastBoard   = 260
	widest       = largestBoard + panelGap + panelWidth
)

// boardLayout shows out a board and its panel side by side, so that no message moves the
// board, or one above the other where there is no room for that.
type boardLayout struct {
	footer  func(width float32) float32 // the height that the board needs beyond its square
	stacked bool
}

func (b *boardLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	panel := objects[1].MinSize()
	if b.stacked {
		return fyne.NewSize(leastBoard, leastBoard+kit.Gap+panel.Height)
	}
	return fyne.NewSize(leastBoard, max(leastBoard, panel.Height))
}

func (b *boardLayout) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	board, panel := objects[0], objects[1]
	b.stacked = room.Width < leastBoard+panelGap+panelWidth
	if b.stacked {
		const steadyPanel = 190 // room for a short message, so that the board seldom has to give way
		panel.Resize(fyne.NewSize(room.Width, panel.Size().Height))
		abovePanel := room.Height - kit.Gap - max(panel.MinSize().Height, steadyPanel)
		side := max(min(room.Width+b.footer(room.Width), abovePanel), leastBoard)
		kit.Place(board, 0, 0, room.Width, side)
		kit.Place(panel, 0, side+kit.Gap, room.Width, room.Height-side-kit.Gap)
		return
	}
	side := min(room.Width-panelGap-panelWidth, room.Height, largestBoard)
	left := (room.Width - side - panelGap - panelWidth) / 2
	kit.Place(board, left, 0, side, min(side+b.footer(side), room.Height))
	kit.Place(panel, left+side+panelGap, 0, panelWidth, room.Height)
}
