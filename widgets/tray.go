package widgets

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver/duel"
)

// A Tray is a small row of pieces, such as those captured. Like ones overlap.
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
		_, length := t.places()
		t.raster.SetMinSize(fyne.NewSize(float32(length)*t.height, t.height))
		t.Refresh()
	}
}

// places returns each piece's middle and the tray's length, in heights.
func (t *Tray) places() (middles []float64, length float64) {
	const likeStep, unlikeStep = 0.32, 0.72
	for i, piece := range t.pieces {
		switch {
		case i == 0:
			length = 1
		case piece == t.pieces[i-1]:
			length += likeStep
		default:
			length += unlikeStep
		}
		middles = append(middles, length-0.5)
	}
	return middles, length
}

func (t *Tray) paint(width, height int) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	middles, length := t.places()
	if length == 0 || img.Rect.Empty() {
		return img
	}
	c := paint.Upright(img, paint.Point{}, float64(height))
	ground := marks.LightSquare.Mix(marks.DarkSquare, 0.55) // both colours show on it
	c.Fill(paint.RectAt(0, 0, length, 1).Rounded(0.2), ground)
	for i, piece := range t.pieces {
		drawPiece(c.Placed(paint.Pt(middles[i], 0.5), 0.92), paint.Point{}, t.rules, piece)
	}
	return img
}
