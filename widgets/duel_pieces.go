package widgets

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
)

// pieceSets number each game's pieces as its setups do: the first side's roles from 1, then the second's.
var pieceSets = map[solver.Kind]struct {
	roles []duel.Role
	draw  func(paint.Canvas, paint.Point, int)
}{
	chess.Kind:    {[]duel.Role{duel.Pawn, duel.Knight, duel.Bishop, duel.Rook, duel.Queen, duel.King}, marks.ChessPiece},
	checkers.Kind: {[]duel.Role{duel.Man, duel.King}, marks.Checker},
}

func drawPiece(c paint.Canvas, middle paint.Point, rules *duel.Rules, piece duel.Piece) {
	set := pieceSets[rules.Kind]
	set.draw(c, middle, 1+slices.Index(set.roles, piece.Role)+int(piece.Side)*len(set.roles))
}

// pieceArt keeps the pictures of one game's pieces at one size.
type pieceArt struct {
	rules    *duel.Rules
	side     int
	pictures map[duel.Piece]*image.RGBA
}

func (a *pieceArt) picture(rules *duel.Rules, piece duel.Piece, side int) *image.RGBA {
	if side = max(side, 1); rules != a.rules || side != a.side {
		*a = pieceArt{rules, side, map[duel.Piece]*image.RGBA{}}
	}
	if a.pictures[piece] == nil {
		a.pictures[piece] = image.NewRGBA(image.Rect(0, 0, side, side))
		drawPiece(paint.Upright(a.pictures[piece], paint.Point{}, float64(side)), paint.Pt(0.5, 0.5), rules, piece)
	}
	return a.pictures[piece]
}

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
	roles := pieceSets[rules.Kind].roles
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
	for i, piece := range t.pieces {
		switch {
		case i == 0:
			length = 1
		case piece == t.pieces[i-1]:
			length += 0.32
		default:
			length += 0.72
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
	c.Fill(paint.Rect{Max: paint.Pt(length, 1)}.Rounded(0.2), marks.LightSquare.Mix(marks.DarkSquare, 0.55)) // both colours show on it
	for i, piece := range t.pieces {
		drawPiece(c.Placed(paint.Pt(middles[i], 0.5), 0.92), paint.Point{}, t.rules, piece)
	}
	return img
}
