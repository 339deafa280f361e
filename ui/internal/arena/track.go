package arena

import (
	"fyne.io/fyne/v2"

	"puzzle-arena/ui/internal/kit"
)

// A track lays out the lanes and, last of its objects, the scoreboard.
// It takes whichever arrangement makes the boards largest.
type track struct {
	leastHeight float32 // at the width of the last layout
}

const (
	leastLane  = 150 // the width below which a lane cannot be followed
	leastBoard = 138 // the height to which a board shrinks before the pane scrolls
	sideWidth  = 320 // of a scoreboard beside the lanes
	// roomyScoreboard is the most that a scoreboard grows by, into height that the boards cannot use.
	roomyScoreboard = 1.5
)

// A grid is one way to divide some room among the lanes.
type grid struct {
	columns int
	cell    fyne.Size
}

// boardSide returns the size of a square board, with its margins, in one of the grid's lanes.
func (g grid) boardSide() float32 { return min(g.cell.Width, g.cell.Height-laneTextHeight) }

func mostColumns(width float32) int { return max(int((width+kit.Gap)/(leastLane+kit.Gap)), 1) }

func rowsFor(lanes, columns int) float32 { return float32((lanes + columns - 1) / columns) }

func bestGrid(lanes int, room fyne.Size) grid {
	var best grid
	for columns := 1; columns <= min(lanes, mostColumns(room.Width)); columns++ {
		width := (room.Width+kit.Gap)/float32(columns) - kit.Gap
		height := (room.Height+kit.Gap)/rowsFor(lanes, columns) - kit.Gap
		g := grid{columns: columns, cell: fyne.NewSize(width, height)}
		if columns == 1 || g.boardSide() > best.boardSide() {
			best = g
		}
	}
	return best
}

func (t *track) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(leastLane, t.leastHeight) }

func (t *track) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	count := len(objects) - 1
	lanes, scoreboard := objects[:count], objects[count]
	if count == 0 || room.Width < leastLane {
		return
	}
	scoreboard.Resize(fyne.NewSize(room.Width, scoreboard.Size().Height))
	scoreHeight := scoreboard.MinSize().Height
	t.leastHeight = rowsFor(count, mostColumns(room.Width))*(leastBoard+laneTextHeight+kit.Gap) + scoreHeight

	above := bestGrid(count, room.SubtractWidthHeight(0, scoreHeight+kit.Gap))
	beside := bestGrid(count, room.SubtractWidthHeight(sideWidth+kit.Gap, 0))
	if room.Width > 2*sideWidth && beside.boardSide() > above.boardSide() {
		beside.place(lanes)
		kit.Place(scoreboard, room.Width-sideWidth, 0, sideWidth, room.Height)
		return
	}

	rows := rowsFor(count, above.columns)
	unused := rows * (above.cell.Height - laneTextHeight - above.boardSide())
	growth := min(unused, (roomyScoreboard-1)*scoreHeight)
	above.cell.Height -= growth / rows
	above.place(lanes)
	scoreHeight += growth
	kit.Place(scoreboard, 0, room.Height-scoreHeight, room.Width, scoreHeight)
}

func (g grid) place(lanes []fyne.CanvasObject) {
	for i, l := range lanes {
		x := float32(i%g.columns) * (g.cell.Width + kit.Gap)
		y := float32(i/g.columns) * (g.cell.Height + kit.Gap)
		kit.Place(l, x, y, g.cell.Width, g.cell.Height)
	}
}
