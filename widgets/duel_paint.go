package widgets

import (
	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
)

var (
	lastTint   = paint.Hex(0xF7D354)
	pickedTint = paint.Hex(0x3B43C9)
	goodTint   = paint.Hex(0x12A150)
	bestTint   = paint.Hex(0x2B6FE0)
	badTint    = paint.Hex(0xE0303C)
)

const duelCorner = 0.14 // the radius of the board's corners

var wholeDuelBoard = paint.Rect{Max: paint.Pt(duel.Size, duel.Size)}

func (b *DuelBoard) middle(cell solver.Cell) paint.Point { return b.seen(marks.Center(cell)) }

func (b *DuelBoard) square(cell solver.Cell) paint.Rect { return paint.Around(b.middle(cell), 1, 1) }

func isDarkSquare(cell solver.Cell) bool { return (cell.Row+cell.Col)%2 == 1 }

// drawGround draws all that lies under the pieces.
func (b *DuelBoard) drawGround(c paint.Canvas) {
	c.Block(wholeDuelBoard, marks.LightSquare)
	for _, cell := range solver.Cells(duel.Size, duel.Size) {
		if isDarkSquare(cell) {
			c.Block(b.square(cell), marks.DarkSquare)
		}
	}
	for _, cell := range b.scene.Last.Path {
		c.Block(b.square(cell), lastTint.Alpha(0.62))
	}
	for _, cell := range b.path {
		c.Block(b.square(cell), pickedTint.Alpha(0.38))
	}
	for _, cell := range b.scene.Planned {
		c.Block(b.square(cell), pickedTint.Alpha(0.38))
		c.Stroke(b.square(cell).Inset(0.04).Rounded(0.08), 0.06, pickedTint)
	}
	if king, inCheck := b.scene.Position.Check(); inCheck {
		for radius := 0.5; radius > 0.25; radius -= 0.03 {
			c.Fill(paint.Circle(b.middle(king), radius), badTint.Alpha(0.26))
		}
	}
	for _, cell := range b.scene.Lit {
		c.Block(b.square(cell), goodTint.Alpha(0.3))
		c.Stroke(b.square(cell).Inset(0.04).Rounded(0.08), 0.06, goodTint)
	}
	if b.scene.Labels {
		b.drawLabels(c)
	}
	b.drawTargets(c)
	c.Stroke(wholeDuelBoard.Rounded(duelCorner), 2*c.Pixel(), marks.DarkSquare.Mix(paint.Black, 0.3))
	c.Erase(wholeDuelBoard.Outset(1).Rounded(0).Without(wholeDuelBoard.Rounded(duelCorner)))
}

// drawLabels writes a square's number on it, or its letter and digit along the board's edges.
func (b *DuelBoard) drawLabels(c paint.Canvas) {
	for _, cell := range solver.Cells(duel.Size, duel.Size) {
		ink := marks.DarkSquare.Mix(paint.Black, 0.25)
		if isDarkSquare(cell) {
			ink = paint.White
		}
		write := func(text string, x, y float64) {
			c.Fill(paint.Text(text, b.middle(cell).Add(paint.Pt(x, y)), 0.135, paint.Bold), ink)
		}
		name := b.scene.Position.Rules().Square(cell)
		shown := marks.CellAt(b.middle(cell))
		switch {
		case name == "":
		case name[0] <= '9':
			write(name, -0.35, -0.38)
		default:
			if shown.Col == 0 {
				write(name[1:], -0.38, -0.36)
			}
			if shown.Row == duel.Size-1 {
				write(name[:1], 0.405, 0.365)
			}
		}
	}
}

// drawTargets marks where the picked piece can go next, and faintly where further jumps lead.
func (b *DuelBoard) drawTargets(c paint.Canvas) {
	if b.path == nil {
		return
	}
	ink := pickedTint.Mix(paint.Black, 0.25).Alpha(0.75)
	drawn := map[solver.Cell]bool{}
	for _, move := range b.movesAlong(b.path) {
		for i, cell := range move.Path[len(b.path):] {
			switch {
			case i > 0:
				c.Stroke(paint.Circle(b.middle(cell), 0.13), 0.04, ink)
			case drawn[cell]:
			case b.scene.Position.At(cell).Role != "" && cell != b.path[0]:
				c.Fill(b.square(cell).Rounded(0).Without(paint.Circle(b.middle(cell), 0.49)), ink)
			default:
				c.Fill(paint.Circle(b.middle(cell), 0.15), ink)
			}
			drawn[cell] = drawn[cell] || i == 0
		}
	}
}

// drawCover draws all that lies over the pieces.
func (b *DuelBoard) drawCover(c paint.Canvas) {
	turned := paint.Projected(c.Image, func(p paint.Point) paint.Point { return c.Project(b.seen(p)) })
	marks.Arrow(turned, b.scene.Best, bestTint.Alpha(0.55))
	for _, shape := range b.scene.Shapes {
		drawShape(turned, shape)
	}
	if b.sketch != nil {
		drawShape(turned, *b.sketch)
	}
	marks.Arrow(turned, b.scene.Bad, badTint.Alpha(0.75))
	marks.Arrow(turned, b.scene.Good, goodTint.Alpha(0.88))
	if b.promotions != nil {
		c.Fill(wholeDuelBoard.Rounded(duelCorner), paint.Hex(0x161820).Alpha(0.55))
	}
	for i, move := range b.promotions {
		cell := b.promotionCell(i)
		c.Fill(b.square(cell).Inset(0.02).Rounded(0.16), marks.LightSquare)
		piece := duel.Piece{Side: b.mover(), Role: move.Promotion}
		drawPiece(c, b.middle(cell), b.scene.Position.Rules(), piece)
	}
	if b.focused {
		ring := b.square(b.cursor).Inset(0.06).Rounded(0.1)
		c.Stroke(ring, 0.11, paint.White)
		c.Stroke(ring, 0.06, pickedTint)
	}
}
