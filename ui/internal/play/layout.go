package play

import (
	"fyne.io/fyne/v2"

	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
)

const (
	playerBarHeight = 34
	barWidth        = 12
	panelWidth      = 264
	widestPanel     = 360
	leastBoard      = 256
	largestBoard    = 880
	playerBarsRoom  = 2 * (playerBarHeight + kit.Gap)
	barRoom         = barWidth + 6
)

// The places of the layout's objects.
const (
	upperIndex = iota
	barIndex
	boardIndex
	lowerIndex
	panelIndex
)

// gameLayout places a player's bar, the evaluation bar, the board, the other player's bar and the
// panel, which goes under the rest where there is no room beside it.
type gameLayout struct {
	arrange func(stacked bool) // is told of each change
	window  fyne.Canvas

	stacked bool
	side    float32 // of the board, at the last layout
}

// underBoard is what a window keeps for the rest when the board is above the panel: the menus, the buttons, a notice
// and the status line. A longer notice makes the screen scroll, and leaves the board as it is.
const underBoard = 310

func (l *gameLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	board := float32(leastBoard + playerBarsRoom)
	panel := objects[panelIndex].MinSize().Height
	if l.stacked {
		return fyne.NewSize(leastBoard+barRoom, l.side+playerBarsRoom+kit.Gap+panel)
	}
	return fyne.NewSize(leastBoard+barRoom, max(board, panel))
}

func (l *gameLayout) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	panel := objects[panelIndex]
	var indent float32
	if objects[barIndex].Visible() {
		indent = barRoom
	}

	var left, top, side float32
	stacked := room.Width < leastBoard+barRoom+kit.Margin+panelWidth
	if stacked != l.stacked {
		l.stacked = stacked
		l.arrange(stacked)
		defer panel.Refresh()
	}
	if stacked {
		side = boardSide(room.Width-indent, l.window.Size().Height-underBoard)
		left = (room.Width - side - indent) / 2
		kit.Place(panel, 0, side+playerBarsRoom+kit.Gap, room.Width, room.Height-side-playerBarsRoom-kit.Gap)
	} else {
		side = boardSide(room.Width-kit.Margin-panelWidth-indent, room.Height)
		width := min(room.Width-indent-side-kit.Margin, widestPanel)
		height := min(max(side+playerBarsRoom, panel.MinSize().Height), room.Height)
		left = (room.Width - indent - side - kit.Margin - width) / 2
		top = float32(int(room.Height-height) / 2)
		kit.Place(panel, left+indent+side+kit.Margin, top, width, height)
	}

	l.side = side
	left = float32(int(left))
	kit.Place(objects[upperIndex], left+indent, top, side, playerBarHeight)
	kit.Place(objects[barIndex], left, top+playerBarsRoom/2, barWidth, side)
	kit.Place(objects[boardIndex], left+indent, top+playerBarsRoom/2, side, side)
	kit.Place(objects[lowerIndex], left+indent, top+side+playerBarsRoom-playerBarHeight, side, playerBarHeight)
}

// boardSide fits a board and its players' bars into some room, in whole squares, as the board draws itself.
func boardSide(width, height float32) float32 {
	side := min(width, height-playerBarsRoom)
	side = min(max(side, leastBoard), largestBoard)
	square := int(side) / duel.Size
	return float32(square * duel.Size)
}
