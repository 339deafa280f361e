package render

import (
	"image"

	"puzzle-arena/internal/marks/paint"
)

// A scene is a picture being painted.
type scene struct {
	*Picture
	sampler
	kit        *Kit
	font       paint.Font
	rows, cols int
	dark       bool
	card, ink  paint.Color // the page behind the board, and text on it
	taken      paint.Rect  // the board and what belongs to it, which the page keeps clear of

	pressed      bool // a press spreads its ink
	leansOnColor bool // without its colours it looks quite different, so it must be shown so often
	keepsColors  bool // they tell the sides apart, so no filter may change them
}

// margins are the cells of page to each side of a board.
type margins struct{ left, top, right, bottom float64 }

// randomScene starts a page within a layout's bounds.
func (k *Kit) randomScene(d sampler, rows, cols int, layout Layout) *scene {
	pitch := d.scale(layout.MinPitch, layout.MaxPitch)
	return k.newScene(d, rows, cols, pitch, d.margins(layout.Margin))
}

// newScene starts a page with margins round a board.
func (k *Kit) newScene(d sampler, rows, cols int, pitch float64, room margins) *scene {
	width := (float64(cols) + room.left + room.right) * pitch
	height := (float64(rows) + room.top + room.bottom) * pitch
	img := image.NewRGBA(image.Rect(0, 0, int(width+0.5), int(height+0.5)))
	origin := paint.Pt(room.left*pitch, room.top*pitch)

	s := &scene{sampler: d, kit: k, rows: rows, cols: cols}
	s.Picture = &Picture{Canvas: paint.Upright(img, origin, pitch), Origin: origin, Pitch: pitch}
	s.font = k.font(d)
	s.taken = s.grid().Outset(0.1)
	s.shown = s.grid()
	s.setTheme(d.chance(0.33))
	return s
}

// margins crops a board tightly, loosely, or each side in its own way.
func (d sampler) margins(most float64) margins {
	tight := oneOf(d, 0, 0, 0.3, 1)
	side := func() float64 {
		loose := d.between(0.2, 1) * most
		if d.chance(tight) {
			return d.about(-0.1, 0.04, 0.5)
		}
		return loose
	}
	return margins{left: side(), top: side(), right: side(), bottom: side()}
}

// page returns the whole picture, in cells.
func (s *scene) page() paint.Rect {
	size := s.Image.Rect.Size()
	corner := s.Origin.Mul(-1 / s.Pitch)
	return paint.RectAt(corner.X, corner.Y, float64(size.X)/s.Pitch, float64(size.Y)/s.Pitch)
}
