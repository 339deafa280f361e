package widgets

import (
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/gesture"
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
	gesture.Choice
	place  paint.Rect // in tiles, from the card's corner
	likely bool
}

// The card's measures, in tiles.
const (
	pickerMargin = 0.3 // half of it is for the shadow
	groupGap     = 0.2
)

// newPicker lays out the likely corrections and then each group of all.
func newPicker(board solver.Board, likely []gesture.Choice, groups [][]gesture.Choice) *picker {
	const widest = 7 // tiles to a line: so many of the largest fit a window 360 units wide
	p := &picker{size: paint.Pt(0, pickerMargin-groupGap)}
	longest := len(slices.MaxFunc(groups, func(a, b []gesture.Choice) int { return len(a) - len(b) }))
	lines := (longest + widest - 1) / widest
	across := max((longest+lines-1)/lines, len(likely)+2) // with room for their label
	for i, group := range append([][]gesture.Choice{likely}, groups...) {
		if len(group) > 0 {
			p.size.Y += groupGap
		}
		for line := range slices.Chunk(group, across) {
			for col, c := range line {
				place := paint.RectAt(pickerMargin+float64(col), p.size.Y, 1, 1)
				p.tiles = append(p.tiles, tile{Choice: c, place: place, likely: i == 0})
			}
			p.size.Y++
		}
	}
	p.size = paint.Pt(float64(across)+2*pickerMargin, p.size.Y+pickerMargin)
	if len(likely) == 0 {
		current := slices.IndexFunc(p.tiles, func(t tile) bool { return board.Value(t.Slot) == t.Value })
		p.at = max(current, 0)
	}
	return p
}

// place puts the card under its slot, or over it where there is more room, and shrinks it if it must.
func (p *picker) place(slot paint.Rect, room fyne.Size) {
	const largest = 38 // a tile's pitch where there is room
	width := float64(room.Width)
	height := float64(room.Height)
	above, below := slot.Min.Y, height-slot.Max.Y
	p.pitch = max(min(largest, width/p.size.X, max(above, below, height/2)/p.size.Y), 1)
	size := p.size.Mul(p.pitch)
	p.origin.X = max(min(slot.Center().X-size.X/2, width-size.X), 0)
	p.origin.Y = min(slot.Max.Y, height-size.Y)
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
	nearest := math.Inf(1)
	for i, t := range p.tiles {
		const lineWeight = 100 // wider than any card, so that the next line comes before the nearest column
		apart := t.place.Center().Sub(from)
		distance := lineWeight*math.Abs(apart.Y) + math.Abs(apart.X)
		if apart.Y*float64(by.Row) > 0 && distance < nearest {
			p.at = i
			nearest = distance
		}
	}
}

func (p *picker) draw(img *image.RGBA, scene Scene, th fyne.Theme) {
	c := paint.Upright(img, paint.Point{}, float64(img.Rect.Dx())/p.size.X)
	card := paint.Rect{Max: p.size}.Inset(pickerMargin / 2)
	for _, spread := range []float64{0.12, 0.08, 0.04} {
		c.Fill(card.Outset(spread).Rounded(0.25+spread).Moved(0, 0.02), paint.Black.Alpha(0.07))
	}
	c.Fill(card.Rounded(0.25), colorOf(th, theme.ColorNameMenuBackground))
	c.Stroke(card.Rounded(0.25), 0, colorOf(th, theme.ColorNameInputBorder))

	sheet := marks.NewSheet(c, scene.Board, scene.Colors, isDark(th))
	sheet.UseIcons(scene.Icons)
	for i, t := range p.tiles {
		sheet.Swatch(t.place.Inset(0.07), t.Slot, t.Value)
		outline := t.place.Inset(0.05).Rounded(0.16)
		switch {
		case i == p.at:
			c.Stroke(outline, 0.08, colorOf(th, theme.ColorNamePrimary))
		case t.Value == scene.Board.Value(t.Slot):
			c.Stroke(outline, 0.04, colorOf(th, theme.ColorNameForeground))
		}
		if t.likely && !p.tiles[i+1].likely {
			label := paint.Text("LIKELY", paint.Point{}, 0.24, paint.Bold)
			at := t.place.Center().Moved(0.75+label.Bounds().Max.X, 0)
			c.Fill(label.Placed(at, 1), colorOf(th, theme.ColorNamePlaceHolder))
		}
	}
}
