package widgets

import (
	"cmp"
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// A picker is a card of corrections beside a slot. It lies within the board's own
// widget, and not in a pop-up, so that the board keeps the keyboard while it is open.
type picker struct {
	tiles []tile
	at    int // the highlighted tile
	// The card's corner in the widget, its size in tiles, and a tile's pitch.
	origin, size paint.Point
	pitch        float64
}

type tile struct {
	choice
	place  paint.Rect // in tiles, from the card's corner
	likely bool
}

// The card's measures, in tiles.
const (
	pickerMargin = 0.3 // half of it is for the shadow
	groupGap     = 0.2
)

// newPicker lays out the likely corrections and then each group of all.
func newPicker(board solver.Board, likely []choice, groups [][]choice) *picker {
	const widest = 7
	p := &picker{size: paint.Pt(0, pickerMargin-groupGap)}
	longest := len(slices.MaxFunc(groups, func(a, b []choice) int { return len(a) - len(b) }))
	lines := (longest + widest - 1) / widest
	across := max((longest+lines-1)/lines, len(likely)+2) // with room for their label
	for i, group := range append([][]choice{likely}, groups...) {
		if len(group) > 0 {
			p.size.Y += groupGap
		}
		for line := range slices.Chunk(group, across) {
			for col, c := range line {
				p.tiles = append(p.tiles, tile{c, paint.Around(paint.Pt(pickerMargin+float64(col)+0.5, p.size.Y+0.5), 1, 1), i == 0})
			}
			p.size.Y++
		}
	}
	p.size = paint.Pt(float64(across)+2*pickerMargin, p.size.Y+pickerMargin)
	if len(likely) == 0 {
		p.at = max(slices.IndexFunc(p.tiles, func(t tile) bool { return board.Value(t.slot) == t.value }), 0)
	}
	return p
}

// place puts the card under its slot, or over it where there is more room, and shrinks it if it must.
func (p *picker) place(slot paint.Rect, room fyne.Size) {
	const largest = 38
	width, height := float64(room.Width), float64(room.Height)
	above, below := slot.Min.Y, height-slot.Max.Y
	p.pitch = max(min(largest, width/p.size.X, max(above, below, height/2)/p.size.Y), 1)
	size := p.size.Mul(p.pitch)
	p.origin = paint.Pt(max(min(slot.Center().X-size.X/2, width-size.X), 0), min(slot.Max.Y, height-size.Y))
	if size.Y > below && above > below {
		p.origin.Y = max(slot.Min.Y-size.Y, 0)
	}
}

func (p *picker) inTiles(position fyne.Position) paint.Point {
	return pointOf(position).Sub(p.origin).Mul(1 / p.pitch)
}

func (p *picker) covers(position fyne.Position) bool {
	return paint.Rect{Max: p.size}.Contains(p.inTiles(position))
}

// pointAt highlights the tile at a position, and reports whether there is one.
func (p *picker) pointAt(position fyne.Position) bool {
	at := slices.IndexFunc(p.tiles, func(t tile) bool { return t.place.Contains(p.inTiles(position)) })
	if at >= 0 {
		p.at = at
	}
	return at >= 0
}

// step moves the highlight along the tiles, or to the nearest in the line above or below.
func (p *picker) step(by solver.Cell) {
	if by.Row == 0 {
		p.at = (p.at + by.Col + len(p.tiles)) % len(p.tiles)
		return
	}
	from := p.tiles[p.at].place.Center()
	onward := slices.DeleteFunc(slices.Clone(p.tiles), func(t tile) bool { return (t.place.Center().Y-from.Y)*float64(by.Row) <= 0 })
	distance := func(t tile) float64 {
		apart := t.place.Center().Sub(from)
		return 100*math.Abs(apart.Y) + math.Abs(apart.X)
	}
	if len(onward) > 0 {
		p.at = slices.Index(p.tiles, slices.MinFunc(onward, func(a, b tile) int { return cmp.Compare(distance(a), distance(b)) }))
	}
}

func (p *picker) draw(img *image.RGBA, scene Scene, th fyne.Theme) {
	c := paint.Upright(img, paint.Point{}, float64(img.Rect.Dx())/p.size.X)
	card := paint.Rect{Max: p.size}.Inset(pickerMargin / 2)
	for _, spread := range []float64{0.12, 0.08, 0.04} {
		c.Fill(card.Inset(-spread).Rounded(0.25+spread).Placed(paint.Pt(0, 0.02), 1), paint.Black.Alpha(0.07))
	}
	c.Fill(card.Rounded(0.25), colorOf(th, theme.ColorNameMenuBackground))
	c.Stroke(card.Rounded(0.25), 0, colorOf(th, theme.ColorNameInputBorder))
	sheet := marks.NewSheet(c, scene.Board, scene.Colors, isDark(th))
	for i, t := range p.tiles {
		sheet.Swatch(t.place.Inset(0.07), t.slot, t.value)
		switch outline := t.place.Inset(0.05).Rounded(0.16); {
		case i == p.at:
			c.Stroke(outline, 0.08, colorOf(th, theme.ColorNamePrimary))
		case t.value == scene.Board.Value(t.slot):
			c.Stroke(outline, 0.04, colorOf(th, theme.ColorNameForeground))
		}
		if lastLikely := t.likely && !p.tiles[i+1].likely; lastLikely {
			label := paint.Text("LIKELY", paint.Point{}, 0.24, paint.Bold)
			c.Fill(label.Placed(t.place.Center().Add(paint.Pt(0.75+label.Bounds().Max.X, 0)), 1), colorOf(th, theme.ColorNamePlaceHolder))
		}
	}
}
