package arena

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/kit"
)

type point struct{ step, value float64 }

// A chart is a line over the course of training, on axes that take in 0.
type chart struct {
	widget.BaseWidget
	points         []point
	axis, stepAxis string // what the values and the steps measure
	reach          point  // the axes go at least this far
	reference      *reference
}

// A reference is a level line to compare the values with.
type reference struct {
	name  string
	value float64
}

func newChart(stepAxis string) *chart {
	c := &chart{stepAxis: stepAxis}
	c.ExtendBaseWidget(c)
	return c
}

func (c *chart) set(axis string, points []point) {
	c.axis = axis
	c.points = points
	c.Refresh()
}

func (c *chart) CreateRenderer() fyne.WidgetRenderer {
	shapes := container.NewWithoutLayout()
	return &chartRenderer{WidgetRenderer: widget.NewSimpleRenderer(shapes), chart: c, shapes: shapes}
}

// ticks returns round numbers, evenly spaced, that span low to high.
func ticks(low, high float64) (values []float64) {
	const (
		mostIntervals = 5
		leastSpan     = 1e-9 // a flat line still needs a unit
	)
	rough := max(high-low, leastSpan) / mostIntervals
	unit := math.Pow(10, math.Floor(math.Log10(rough)))
	for _, factor := range []float64{1, 2, 5, 10} {
		if factor*unit >= rough {
			unit *= factor
			break
		}
	}
	for n := math.Floor(low / unit); len(values) < 2 || values[len(values)-1] < high; n++ {
		values = append(values, n*unit)
	}
	return values
}

// A chartRenderer makes its shapes anew at each layout: their number depends on the data.
type chartRenderer struct {
	fyne.WidgetRenderer
	chart  *chart
	shapes *fyne.Container
}

// The room for the labels of the axes, and for those at their far ends.
const (
	leftMargin   = 40
	bottomMargin = 36
	topMargin    = 28
	endMargin    = 14
)

func (*chartRenderer) MinSize() fyne.Size { return fyne.NewSize(100, 160) }

func (r *chartRenderer) Refresh() { r.Layout(r.chart.Size()) }

func (r *chartRenderer) Layout(size fyne.Size) {
	r.shapes.Objects = nil
	r.shapes.Resize(size)
	defer r.shapes.Refresh()
	points := r.chart.points
	if len(points) == 0 {
		r.label("Not measured", fyne.NewPos(size.Width/2, size.Height/2), 0.5)
		return
	}
	low, high := 0.0, r.chart.reach.value
	for _, p := range points {
		low, high = min(low, p.value), max(high, p.value)
	}
	steps := ticks(0, max(points[len(points)-1].step, r.chart.reach.step))
	values := ticks(low, high)
	lastStep := steps[len(steps)-1]
	bottom, top := values[0], values[len(values)-1]
	at := func(p point) fyne.Position {
		x := leftMargin + (size.Width-leftMargin-endMargin)*float32(p.step/lastStep)
		y := topMargin + (size.Height-bottomMargin-topMargin)*float32((top-p.value)/(top-bottom))
		return fyne.NewPos(x, y)
	}
	for _, value := range values {
		r.line(at(point{0, value}), at(point{lastStep, value}), theme.ColorNameSeparator, 1)
		r.label(strconv.FormatFloat(value, 'g', 4, 64), at(point{0, value}).SubtractXY(6, 0), 1)
	}
	for _, step := range steps {
		r.label(strconv.FormatFloat(step, 'g', 7, 64), at(point{step, bottom}).AddXY(0, 12), 0.5)
	}
	r.label(r.chart.axis, fyne.NewPos(0, 8), 0)
	r.label(r.chart.stepAxis, at(point{lastStep / 2, bottom}).AddXY(0, 28), 0.5)
	if level := r.chart.reference; level != nil {
		end := at(point{lastStep, level.value})
		r.line(at(point{0, level.value}), end, kit.ColorMuted, 1.5)
		r.label(level.name, end.SubtractXY(0, 9), 1)
	}
	for i := 1; i < len(points); i++ {
		r.line(at(points[i-1]), at(points[i]), theme.ColorNamePrimary, 2)
	}
	end := at(points[len(points)-1])
	dot := canvas.NewCircle(theme.Color(theme.ColorNamePrimary))
	kit.Place(dot, end.X-4, end.Y-4, 8, 8)
	r.shapes.Objects = append(r.shapes.Objects, dot)
}

func (r *chartRenderer) line(from, to fyne.Position, color fyne.ThemeColorName, width float32) {
	line := &canvas.Line{Position1: from, Position2: to, StrokeColor: theme.Color(color), StrokeWidth: width}
	r.shapes.Objects = append(r.shapes.Objects, line)
}

// label centres text on the height of a place, with that share of its width to the left of it.
func (r *chartRenderer) label(words string, at fyne.Position, share float32) {
	text := &canvas.Text{Text: words, Color: theme.Color(kit.ColorMuted), TextSize: theme.CaptionTextSize()}
	size := text.MinSize()
	kit.Place(text, at.X-share*size.Width, at.Y-size.Height/2, size.Width, size.Height)
	r.shapes.Objects = append(r.shapes.Objects, text)
}
