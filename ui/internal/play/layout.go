package play

import (
	"fyne.io/fyne/v2"

	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
)

const (
	seatHeight   = 34
	barWidth     = 12
	panelWidth   = 232
	widestPanel  = 300
	leastBoard   = 256
	largestBoard = 880
	seatsRoom    = 2 * (seatHeight + kit.Gap)
	barRoom      = barWidth + 6
)

// tableLayout places the upper seat, the evaluation bar, the board, the lower seat and the
// panel, which goes under the rest where there is no room beside it.
type tableLayout struct{ stacked bool }

func (l *tableLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	board, panel := float32(leastBoard+seatsRoom), objects[4].MinSize().Height
	if l.stacked {
		return fyne.NewSize(leastBoard+barRoom, board+kit.Gap+panel)
	}
	return fyne.NewSize(leastBoard+barRoom, max(board, panel))
}

func (l *tableLayout) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	upper, bar, board, lower, panel := objects[0], objects[1], objects[2], objects[3], objects[4]
	var indent float32
	if bar.Visible() {
		indent = barRoom
	}
	fit := func(width, height float32) float32 { // in whole squares, as the board draws itself
		return float32(int(min(max(min(width-indent, height-seatsRoom), leastBoard), largestBoard)) / duel.Size * duel.Size)
	}
	var left, top, side float32
	if l.stacked = room.Width < leastBoard+barRoom+kit.Margin+panelWidth; l.stacked {
		side = fit(room.Width, room.Height-kit.Gap-panel.MinSize().Height)
		left = (room.Width - side - indent) / 2
		kit.Place(panel, 0, side+seatsRoom+kit.Gap, room.Width, room.Height-side-seatsRoom-kit.Gap)
	} else {
		side = fit(room.Width-kit.Margin-panelWidth, room.Height)
		width := min(room.Width-indent-side-kit.Margin, widestPanel)
		height := min(max(side+seatsRoom, panel.MinSize().Height), room.Height)
		left, top = (room.Width-indent-side-kit.Margin-width)/2, float32(int(room.Height-height)/2)
		kit.Place(panel, left+indent+side+kit.Margin, top, width, height)
	}
	left = float32(int(left))
	kit.Place(upper, left+indent, top, side, seatHeight)
	kit.Place(bar, left, top+seatsRoom/2, barWidth, side)
	kit.Place(board, left+indent, top+seatsRoom/2, side, side)
	kit.Place(lower, left+indent, top+side+seatsRoom-seatHeight, side, seatHeight)
}
