package play

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver/duel"
)

// The colours that stand for White and Black, one that shows beside both, and that of the graph's cursor.
var (
	whiteColor  = paint.Hex(0xF7F6F1)
	blackColor  = paint.Hex(0x3A3C49)
	midColor    = paint.Hex(0x8A90A6)
	cursorColor = paint.Hex(0x7580F0)
)

func colorOf(rules *duel.Rules, side duel.Side) paint.Color {
	if side == rules.Bottom {
		return whiteColor
	}
	return blackColor
}

// newPainting returns a raster that draw paints in the window's units.
func newPainting(draw func(c paint.Canvas, whole paint.Rect)) *canvas.Raster {
	raster := &canvas.Raster{}
	raster.Generator = func(width, height int) image.Image {
		img := image.NewRGBA(image.Rect(0, 0, width, height))
		size := raster.Size()
		if !img.Rect.Empty() && size.Height > 0 {
			scale := float64(height) / float64(size.Height)
			whole := paint.Rect{Max: paint.Pt(float64(size.Width), float64(size.Height))}
			draw(paint.Upright(img, paint.Point{}, scale), whole)
		}
		return img
	}
	return raster
}

// frame rounds and outlines a painting.
func frame(c paint.Canvas, whole paint.Rect, radius float64) {
	c.Stroke(whole.Rounded(radius), 2, midColor)
	c.Erase(whole.Inset(-2).Rounded(0).Without(whole.Rounded(radius)))
}

// An evaluationBar fills from each side's end of the board with its share of the point.
type evaluationBar struct {
	widget.BaseWidget
	raster        *canvas.Raster
	lower, upper  paint.Color
	bottom        duel.Side
	share, target float64 // the first side's
	animation     *fyne.Animation
}

func newEvaluationBar() *evaluationBar {
	b := &evaluationBar{share: 0.5, target: 0.5, animation: &fyne.Animation{}}
	b.raster = newPainting(b.draw)
	b.ExtendBaseWidget(b)
	return b
}

func (b *evaluationBar) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(b.raster)
}

func (b *evaluationBar) orient(rules *duel.Rules, bottom duel.Side) {
	b.bottom = bottom
	b.lower = colorOf(rules, bottom)
	b.upper = colorOf(rules, bottom.Other())
}

// barSlide is how long the bar takes to reach a new score.
const barSlide = 200 * time.Millisecond

func (b *evaluationBar) setScore(forFirst duel.Score) {
	if forFirst.Share() == b.target {
		return
	}
	from := b.share
	b.target = forFirst.Share()
	b.animation.Stop()
	b.animation = fyne.NewAnimation(barSlide, func(done float32) {
		b.share = from + (b.target-from)*float64(done)
		b.raster.Refresh()
	})
	b.animation.Start()
}

func (b *evaluationBar) draw(c paint.Canvas, whole paint.Rect) {
	upperShare := b.share
	if b.bottom == duel.First {
		upperShare = 1 - b.share
	}
	c.Block(whole, b.lower)
	c.Block(paint.Rect{Max: paint.Pt(whole.Max.X, whole.Max.Y*upperShare)}, b.upper)
	c.Block(paint.Around(whole.Center(), whole.Max.X, 1), midColor)
	frame(c, whole, 4)
}
