package widgets

import (
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver/duel"
)

// A Tray is a small row of pieces, such as those captured. Like ones are drawn once, with their number.
type Tray struct {
	widget.BaseWidget
	height float32
	raster *canvas.Raster
	rules  *duel.Rules
	pieces []duel.Piece
}

// NewTray returns an empty tray of some height.
func NewTray(height float32) *Tray {
	t := &Tray{height: height}
	t.raster = canvas.NewRaster(t.paint)
	t.ExtendBaseWidget(t)
	return t
}

// CreateRenderer implements fyne.Widget.
func (t *Tray) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(t.raster) }

// Pieces returns what the tray holds, in the order shown.
func (t *Tray) Pieces() []duel.Piece { return t.pieces }

// SetPieces fills the tray.
func (t *Tray) SetPieces(rules *duel.Rules, pieces []duel.Piece) {
	roles := marks.PiecesOf(rules.Kind).Roles
	pieces = slices.SortedFunc(slices.Values(pieces), func(a, b duel.Piece) int {
		return slices.Index(roles, a.Role) - slices.Index(roles, b.Role)
	})
	if rules != t.rules || !slices.Equal(pieces, t.pieces) {
		t.rules, t.pieces = rules, pieces
		_, length := t.heaps()
		t.raster.SetMinSize(fyne.NewSize(float32(length)*t.height, t.height))
		t.Refresh()
	}
}

// pieceWidth is the room for a piece, in the tray's heights.
const pieceWidth = 0.82

// A heap is the like pieces of a tray.
type heap struct {
	piece  duel.Piece
	count  int
	middle float64
}

func (h heap) countWidth() float64 {
	const digitWidth = 0.36
	if h.count == 1 {
		return 0
	}
	return digitWidth * float64(len(strconv.Itoa(h.count)))
}

// heaps returns the heaps and the tray's length, in heights.
func (t *Tray) heaps() (heaps []heap, length float64) {
	const margin = 0.1
	for i, piece := range t.pieces {
		if i == 0 || piece != t.pieces[i-1] {
			heaps = append(heaps, heap{piece: piece})
		}
		heaps[len(heaps)-1].count++
	}
	if heaps == nil {
		return nil, 0
	}
	length = margin
	for i, h := range heaps {
		heaps[i].middle = length + pieceWidth/2
		length += pieceWidth + h.countWidth()
		if h.count > 1 {
			length += margin // so that a number is nearer to its own piece than to the next
		}
	}
	return heaps, length + margin
}

func (t *Tray) paint(width, height int) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	heaps, length := t.heaps()
	if length == 0 || img.Rect.Empty() {
		return img
	}
	c := paint.Upright(img, paint.Point{}, float64(height))
	ground := marks.LightSquare.Mix(marks.DarkSquare, 0.55) // both colours show on it
	c.Fill(paint.RectAt(0, 0, length, 1).Rounded(0.2), ground)
	for _, h := range heaps {
		drawPiece(c.Placed(paint.Pt(h.middle, 0.5), 0.92), paint.Point{}, t.rules, h.piece)
		if h.count > 1 {
			at := paint.Pt(h.middle+(pieceWidth+h.countWidth())/2, 0.56)
			c.Fill(paint.Text(strconv.Itoa(h.count), at, 0.4, paint.Bold), paint.Hex(0x161820))
		}
	}
	return img
}
