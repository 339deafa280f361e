package play

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
)

// A graph shows how a reviewed game's evaluation went: it rises with the number, which is
// for the side that moves first. A click or a drag goes to a move.
type graph struct {
	widget.BaseWidget
	raster *canvas.Raster
	title  *kit.Text
	goTo   func(ply int)
	game   duel.Game
	points []point // for each position that has been judged
	ply    int
}

// A point is a position's evaluation, with the colour of a dot if a bad move led to it.
type point struct {
	score duel.Score
	color fyne.ThemeColorName
}

// Distances on the graph, in the window's units.
const (
	graphInset   = 6  // room for a mistake's dot at the edge of the plot
	scaleWidth   = 36 // left of the plot, for the scores
	scaleHeight  = 16 // under it, for the move numbers
	letterHeight = 7.5
)

// A tick is a labelled place on an axis.
type tick struct {
	at    float64
	label string
}

func newGraph(goTo func(ply int)) *graph {
	g := &graph{goTo: goTo, title: kit.Caption("").Truncated()}
	g.raster = newPainting(g.draw)
	g.raster.SetMinSize(fyne.NewSize(100, 60+scaleHeight))
	g.ExtendBaseWidget(g)
	return g
}

func (g *graph) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(kit.Column(2, kit.Inset(kit.Gap, 0, g.title), g.raster))
}

func (g *graph) show(game duel.Game, points []point, ply int) {
	g.game = game
	g.points = points
	g.ply = ply
	g.title.SetText(game.Rules().Sides[duel.First] + "'s lead after each move")
}

func (g *graph) plot() paint.Rect {
	size := g.raster.Size()
	corner := paint.Pt(float64(size.Width)-kit.Gap, float64(size.Height)-scaleHeight)
	return paint.Rect{Min: paint.Pt(scaleWidth, 1), Max: corner}
}

// pitch returns the width of one ply.
func (g *graph) pitch() float64 {
	return (g.plot().Width() - 2*graphInset) / float64(max(g.game.Plies(), 1))
}

func (g *graph) xOf(ply int) float64 { return scaleWidth + graphInset + float64(ply)*g.pitch() }

// yOf spaces scores by their share of the point, so that a won game does not flatten the rest.
func (g *graph) yOf(score duel.Score) float64 {
	plot := g.plot()
	return plot.Max.Y - graphInset - score.Share()*(plot.Max.Y-plot.Min.Y-2*graphInset)
}

func (g *graph) Tapped(event *fyne.PointEvent) {
	g.goTo(int(math.Round((float64(event.Position.X) - g.xOf(0)) / g.pitch())))
}

func (g *graph) Dragged(event *fyne.DragEvent) { g.Tapped(&event.PointEvent) }

func (g *graph) DragEnd() {}

func (g *graph) scoreTicks() []tick {
	const three duel.Score = 300
	return []tick{{at: g.yOf(three), label: "+3"}, {at: g.yOf(0), label: "0"}, {at: g.yOf(-three), label: "-3"}}
}

// moveTicks marks a few round move numbers, each at the move of the side that moves first.
func (g *graph) moveTicks() []tick {
	const mostTicks = 6
	every := 1
	for _, round := range []int{2, 5, 10, 20, 50, 100} {
		if g.game.Plies() > 2*mostTicks*every {
			every = round
		}
	}
	var ticks []tick
	for ply, position := range g.game.Positions()[:g.game.Plies()] {
		if position.Turn() == duel.First && position.MoveNumber()%every == 0 {
			ticks = append(ticks, tick{at: g.xOf(ply + 1), label: strconv.Itoa(position.MoveNumber())})
		}
	}
	return ticks
}

func (g *graph) draw(c paint.Canvas, _ paint.Rect) {
	plot := g.plot()
	var curve paint.Line
	for ply, p := range g.points {
		curve = append(curve, paint.Pt(g.xOf(ply), g.yOf(p.score)))
	}
	c.Block(plot, midColor.Alpha(0.25))
	if curve != nil {
		g.drawShares(c, curve)
	}
	g.drawAxes(c)

	c.Block(paint.Around(paint.Pt(g.xOf(g.ply), plot.Center().Y), 2, plot.Max.Y-plot.Min.Y), cursorColor)
	for ply, at := range curve {
		if color := g.points[ply].color; color != "" {
			c.Fill(paint.Circle(at, 5), paint.ColorOf(theme.Color(kit.ColorSurface)))
			c.Fill(paint.Circle(at, 3.7), paint.ColorOf(theme.Color(color)))
		}
	}
}

// drawShares fills the plot with the first side's colour under the curve, and the other's above it.
func (g *graph) drawShares(c paint.Canvas, curve paint.Line) {
	plot := g.plot()
	rules := g.game.Rules()
	end := curve[len(curve)-1].Add(paint.Pt(graphInset, 0))
	foot := paint.Pt(end.X, plot.Max.Y)
	outline := []paint.Point{end, foot, {X: plot.Min.X, Y: plot.Max.Y}, {X: plot.Min.X, Y: curve[0].Y}}
	c.Block(paint.Rect{Min: plot.Min, Max: foot}, colorOf(rules, duel.Second))
	c.Fill(paint.Polygon(append(outline, curve...)...), colorOf(rules, duel.First))
}

func (g *graph) drawAxes(c paint.Canvas) {
	plot := g.plot()
	ink := paint.ColorOf(theme.Color(kit.ColorMuted))
	label := func(text string, x, y float64) {
		c.Fill(paint.Text(text, paint.Pt(x, y), letterHeight, paint.Regular), ink)
	}
	for _, tick := range g.scoreTicks() {
		c.Block(paint.Around(paint.Pt(plot.Center().X, tick.at), plot.Width(), 1), midColor.Alpha(0.6))
		label(tick.label, scaleWidth-12, tick.at)
	}
	under := plot.Max.Y + scaleHeight/2 + 2
	label("Move", scaleWidth/2, under)
	for _, tick := range g.moveTicks() {
		c.Block(paint.Around(paint.Pt(tick.at, plot.Max.Y+2), 1, 4), midColor)
		label(tick.label, tick.at, under)
	}
	c.Stroke(plot.Rounded(0), 1, midColor)
}
