package marks

import (
	"image"
	"image/color"
	"math"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// A Sheet draws one board on an upright canvas: Ground, then Figures, then Frame, with any cues between them.
type Sheet struct {
	paint.Canvas
	palette
	look       look
	board      solver.Board
	rows, cols int
	colors     []paint.Color // the cells' own in a picture, or none
	icons      Icons
}

// NewSheet returns a sheet in the colours of a picture's cells, row by row, or without them in light or dark.
func NewSheet(canvas paint.Canvas, board solver.Board, colors []color.RGBA, dark bool) *Sheet {
	s := &Sheet{Canvas: canvas, palette: themePalette(dark), look: lookOf(board.Kind()), board: board}
	s.rows, s.cols = board.Size()
	if len(colors) == s.rows*s.cols {
		for _, c := range colors {
			s.colors = append(s.colors, paint.ColorOf(c))
		}
		s.palette = paletteOn(paperAmong(s.colors))
	}
	return s
}

// Thumbnail draws a board with a fill, which may be empty, within side by side pixels.
func Thumbnail(board solver.Board, fill solver.Fill, side int, dark bool) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	rows, cols := board.Size()
	origin, pitch := Fit(img.Rect.Size(), rows, cols)
	s := NewSheet(paint.Upright(img, origin, pitch), board, nil, dark)
	s.Ground()
	s.Figures(fill)
	s.Frame()
	return img
}

// Ground draws the cells and the lines between them.
func (s *Sheet) Ground() {
	s.Block(s.bounds(), s.paper)
	s.look.ground(s)
}

// Figures draws the givens, and an answer or a player's entries.
func (s *Sheet) Figures(fill solver.Fill) { s.look.figures(s, fill) }

// Frame rounds the board's corners and draws its border.
func (s *Sheet) Frame() {
	inner := s.bounds().Rounded(cornerRadius)
	s.Erase(s.bounds().Outset(Margin).Rounded(0).Without(inner))
	width := max(math.Floor(s.frameWidth/s.Pixel()), 1) * s.Pixel()
	// The border reaches a little inwards, or the soft edges of the two would leave a seam in the corners.
	seam := s.Pixel()
	outside := s.bounds().Outset(width - seam).Rounded(cornerRadius + width - seam)
	inside := s.bounds().Inset(seam).Rounded(cornerRadius - seam)
	s.Fill(outside.Without(inside), s.frame)
}

// Swatch draws a tile that stands for one value of a slot.
func (s *Sheet) Swatch(tile paint.Rect, slot solver.Slot, value int) {
	scale := tile.Width()
	s.Fill(tile.Rounded(swatchRadius*scale), s.shade)
	if value == 0 {
		s.Stroke(paint.Cross(tile.Center(), 0.2*scale)[1:], 0.05*scale, s.paper.Mix(s.ink, 0.4))
	}
	small := *s
	small.Canvas = s.Placed(tile.Center().Sub(Center(slot.Cell).Mul(scale)), scale)
	s.look.swatch(&small, slot, value)
}

func (s *Sheet) bounds() paint.Rect { return rectOf(solver.Box{Height: s.rows, Width: s.cols}) }

func (s *Sheet) cells() []solver.Cell { return solver.Cells(s.rows, s.cols) }

func (s *Sheet) given(cell solver.Cell) int { return s.board.Value(solver.At(cell)) }

// givens calls draw for every cell that holds something.
func (s *Sheet) givens(draw func(solver.Cell, int)) {
	for _, cell := range s.cells() {
		if value := s.given(cell); value != 0 {
			draw(cell, value)
		}
	}
}

// signs draws what lies on the edges round some cells.
func (s *Sheet) signs(cells []solver.Cell) {
	if s.look.sign == nil {
		return
	}
	near := setOf(cells)
	for _, edge := range s.edges() {
		slot, _ := edge.Slot()
		if (near[edge.A] || near[edge.B]) && s.board.Value(slot) != 0 {
			s.look.sign(s, edge, s.board.Value(slot))
		}
	}
}

// drawLabelSwatch writes a swatch's value in the middle of its cell, unless it is nothing.
func drawLabelSwatch(s *Sheet, slot solver.Slot, value int) {
	if value != 0 {
		s.Fill(paint.Text(s.board.Label(slot, value), Center(slot.Cell), 0.44, paint.Bold), s.ink)
	}
}

// edges lists the edges inside the board.
func (s *Sheet) edges() []solver.Edge { return solver.Edges(s.rows, s.cols) }

// grid draws the lines that part blocks of so many rows and columns.
func (s *Sheet) grid(rows, cols int, width float64, color paint.Color) {
	whole := s.bounds()
	for row := rows; row < s.rows; row += rows {
		s.Block(paint.Around(paint.Pt(whole.Center().X, float64(row)), whole.Max.X, width), color)
	}
	for col := cols; col < s.cols; col += cols {
		s.Block(paint.Around(paint.Pt(float64(col), whole.Center().Y), width, whole.Max.Y), color)
	}
}

// borders draws a line with square ends wherever two neighbours are parted.
func (s *Sheet) borders(width float64, color paint.Color, parted func(a, b solver.Cell) bool) {
	for _, edge := range s.edges() {
		if parted(edge.A, edge.B) {
			s.Block(paint.Shape{border(edge)}.Bounds().Outset(width/2), color)
		}
	}
}
