package play

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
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

// A graph shows how a reviewed game's evaluation went, with White's share below. A click or a drag goes to a move.
type graph struct {
	widget.BaseWidget
	raster *canvas.Raster
	goTo   func(ply int)
	game   duel.Game
	review *review
	ply    int
}

// graphInset leaves room for a mistake's dot at the edge of the graph.
const graphInset = 6

func newGraph(goTo func(ply int)) *graph {
	g := &graph{goTo: goTo}
	g.raster = newPainting(g.draw)
	g.raster.SetMinSize(fyne.NewSize(100, 72))
	g.ExtendBaseWidget(g)
	return g
}

func (g *graph) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(g.raster) }

func (g *graph) show(game duel.Game, r *review, ply int) {
	g.game = game
	g.review = r
	g.ply = ply
	kit.ShowIf(r != nil, g)
}

// pitch returns the width of one ply.
func (g *graph) pitch() float64 {
	return (float64(g.Size().Width) - 2*graphInset) / float64(max(g.game.Plies(), 1))
}

func (g *graph) xOf(ply int) float64 { return graphInset + float64(ply)*g.pitch() }

func (g *graph) Tapped(event *fyne.PointEvent) {
	g.goTo(int(math.Round((float64(event.Position.X) - graphInset) / g.pitch())))
}

func (g *graph) Dragged(event *fyne.DragEvent) { g.Tapped(&event.PointEvent) }

func (g *graph) DragEnd() {}

func (g *graph) draw(c paint.Canvas, whole paint.Rect) {
	c.Block(whole, midColor.Alpha(0.25))
	var curve paint.Line
	for ply := 0; g.review.covers(ply); ply++ {
		white := g.review.scoreAt(ply).ForFirst(g.game.Rules().Bottom).Share()
		y := graphInset + (1-white)*(whole.Max.Y-2*graphInset)
		curve = append(curve, paint.Pt(g.xOf(ply), y))
	}
	if curve != nil {
		end := curve[len(curve)-1].Add(paint.Pt(graphInset, 0))
		c.Block(paint.Rect{Max: paint.Pt(end.X, whole.Max.Y)}, blackColor)
		outline := append([]paint.Point{end, {X: end.X, Y: whole.Max.Y}, {Y: whole.Max.Y}, {Y: curve[0].Y}}, curve...)
		c.Fill(paint.Polygon(outline...), whiteColor)
	}
	c.Block(paint.Around(whole.Center(), whole.Max.X, 1), midColor.Alpha(0.7))
	c.Block(paint.Around(paint.Pt(g.xOf(g.ply), whole.Center().Y), 2, whole.Max.Y), cursorColor)
	for ply, point := range curve {
		if verdict := g.review.verdictAt(ply); verdict != "" {
			c.Fill(paint.Circle(point, 5), paint.ColorOf(theme.Color(kit.ColorSurface)))
			c.Fill(paint.Circle(point, 3.7), paint.ColorOf(theme.Color(verdicts[verdict].color)))
		}
	}
	frame(c, whole, 8)
}
