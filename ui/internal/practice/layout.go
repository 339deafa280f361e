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

// boardLayout puts a board and its panel side by side, or one above the other where there is
// no room for that. No message moves the board: one that does not fit makes the screen scroll.
type boardLayout struct {
	footer      func(width float32) float32 // the height that the board needs beyond its square
	spareHeight func(stacked bool) float32  // the most that the board can take and stay in view
	arrange     func(stacked bool)          // is told of each change

	stacked bool
	width   float32 // at the last layout
}

// stackedHeight returns the height of a board above its panel.
func (b *boardLayout) stackedHeight() float32 {
	return max(min(b.width+b.footer(b.width), b.spareHeight(true)), leastBoard)
}

func (b *boardLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	panel := objects[1].MinSize()
	if b.stacked {
		return fyne.NewSize(leastBoard, b.stackedHeight()+kit.Gap+panel.Height)
	}
	return fyne.NewSize(leastBoard, max(leastBoard, panel.Height))
}

func (b *boardLayout) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	board, panel := objects[0], objects[1]
	b.width = room.Width
	stacked := room.Width < leastBoard+panelGap+panelWidth
	if stacked != b.stacked {
		b.stacked = stacked
		b.arrange(stacked)
		defer panel.Refresh()
	}
	if stacked {
		height := b.stackedHeight()
		kit.Place(board, 0, 0, room.Width, height)
		kit.Place(panel, 0, height+kit.Gap, room.Width, room.Height-height-kit.Gap)
		return
	}
	height := min(room.Height, max(b.spareHeight(false), leastBoard)) // a long panel makes the room taller
	side := min(room.Width-panelGap-panelWidth, height, largestBoard)
	left := (room.Width - side - panelGap - panelWidth) / 2
	kit.Place(board, left, 0, side, min(side+b.footer(side), height))
	kit.Place(panel, left+side+panelGap, 0, panelWidth, room.Height)
}
