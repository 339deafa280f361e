package marks

import (
	"image"
	"image/color"
	"math"
	"slices"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// Icons holds a picture's own symbols by the value that each stands for. Each is as large as a cell, and clear around.
type Icons map[int]*image.RGBA

// iconSide is the pixels to a cell of an icon or a corrected cell: about what a large window shows.
const iconSide = 96

// CutIcons cuts the symbols out of some cells of the board that a canvas holds.
func CutIcons(canvas paint.Canvas, cells map[int]solver.Cell) Icons {
	const (
		reach       = 0.38  // cells from the middle, short of any signs on the edges
		noise, firm = 8, 30 // levels from the cell's colour, between which a pixel fades in
	)
	if len(cells) == 0 || canvas.Image.Rect.Empty() {
		return nil
	}
	p := &photo{Sheet: &Sheet{Canvas: canvas}, original: canvas.Image}
	icons := Icons{}
	for value, cell := range cells {
		ground := p.groundOf(cell)
		icon := image.NewRGBA(image.Rect(0, 0, iconSide, iconSide))
		pixels := paint.Upright(icon, paint.Point{}, iconSide)
		pixels.FillWith(paint.Circle(paint.Pt(0.5, 0.5), reach), func(x, y int) paint.Color {
			within := paint.Pt(float64(x)+0.5, float64(y)+0.5).Mul(1.0 / iconSide)
			seen := paint.ColorOf(sample(canvas.Image, canvas.Project(square(cell).Min.Add(within))))
			return seen.Alpha((seen.Distance(ground) - noise) / (firm - noise))
		})
		icons[value] = icon
	}
	return icons
}

// UseIcons has the sheet draw a picture's own symbols in place of the game's.
func (s *Sheet) UseIcons(icons Icons) { s.icons = icons }

// drawOwnIcon reports false if the picture has no symbol of its own for a value.
func (s *Sheet) drawOwnIcon(cell solver.Cell, value int) bool {
	icon, own := s.icons[value]
	if own {
		fillCell(s.Canvas, cell, icon)
	}
	return own
}

// OverlayCorrections draws the cells of some slots anew on the picture of a board, where it shows something else.
func OverlayCorrections(
	canvas paint.Canvas, board solver.Board, colors []color.RGBA, icons Icons, slots []solver.Slot,
) {
	var cells []solver.Cell
	for _, slot := range slots {
		edge, onEdge := slot.Edge()
		switch {
		case slices.Contains(GesturesOf(board.Kind()).OffBoard, slot.Part):
		case onEdge:
			cells = append(cells, edge.A, edge.B)
		default:
			cells = append(cells, slot.Cell)
		}
	}
	for _, cell := range cells {
		redrawn := image.NewRGBA(image.Rect(0, 0, iconSide, iconSide))
		sheet := NewSheet(paint.Upright(redrawn, square(cell).Min.Mul(-iconSide), iconSide), board, colors, false)
		sheet.UseIcons(icons)
		sheet.Ground()
		sheet.Figures(solver.Fill{})
		fillCell(canvas, cell, redrawn)
	}
	if len(cells) > 0 {
		canvas.Stroke(outlineOf(cells), 0.05, amber)
	}
}

// fillCell lays a square picture over a cell. Within one cell, perspective is too slight to matter.
func fillCell(canvas paint.Canvas, cell solver.Cell, picture *image.RGBA) {
	box := square(cell)
	corner := canvas.Project(box.Min)
	across := canvas.Project(box.Min.Moved(1, 0)).Sub(corner)
	down := canvas.Project(box.Min.Moved(0, 1)).Sub(corner)
	scale := float64(picture.Rect.Dx()) / (across.X*down.Y - across.Y*down.X)
	canvas.FillWith(box.Rounded(0), func(x, y int) paint.Color {
		at := paint.Pt(float64(x)+0.5, float64(y)+0.5).Sub(corner)
		within := paint.Pt(at.X*down.Y-at.Y*down.X, across.X*at.Y-across.Y*at.X)
		return paint.ColorOf(sample(picture, within.Mul(scale)))
	})
}

// sample returns a picture's colour at a point, from the four pixels around it.
func sample(picture *image.RGBA, at paint.Point) color.RGBA {
	bounds := picture.Rect
	left, top := math.Floor(at.X-0.5), math.Floor(at.Y-0.5)
	var sum [4]float64
	for corner := range 4 {
		x, y := left+float64(corner%2), top+float64(corner/2)
		weight := (1 - math.Abs(at.X-0.5-x)) * (1 - math.Abs(at.Y-0.5-y))
		col := max(bounds.Min.X, min(int(x), bounds.Max.X-1))
		row := max(bounds.Min.Y, min(int(y), bounds.Max.Y-1))
		for channel, level := range picture.Pix[picture.PixOffset(col, row):][:4] {
			sum[channel] += weight * float64(level)
		}
	}
	return color.RGBA{R: uint8(sum[0] + 0.5), G: uint8(sum[1] + 0.5), B: uint8(sum[2] + 0.5), A: uint8(sum[3] + 0.5)}
}
