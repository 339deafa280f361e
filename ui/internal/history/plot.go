package history

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/ui/internal/kit"
)

// A spot is a place in a plot, as fractions of the room within the axes, from the bottom left.
type spot struct{ x, y float32 }

// A tick is a labelled place on an axis, as a fraction of its length.
type tick struct {
	at    float32
	label string
}

type axis struct {
	title string
	ticks []tick
}

// A plot is a chart with two labelled axes, in the theme's colours.
type plot struct {
	widget.BaseWidget
	height float32 // within the axes
	left   float32 // the room for the labels of the upright axis
	marks  []mark
}

// A mark is one shape of a plot.
type mark struct {
	shape fyne.CanvasObject
	place func(frame)
	paint func()
}

// A frame is the room within the axes, in the widget's coordinates.
type frame struct {
	corner fyne.Position // the top left
	size   fyne.Size
}

func (f frame) at(s spot) fyne.Position {
	return f.corner.AddXY(s.x*f.size.Width, (1-s.y)*f.size.Height)
}

const (
	labelHeight = 16
	labelGap    = 6  // between a label and its axis
	plotRight   = 20 // holds half of the last label of the level axis
	plotTop     = labelHeight + 8
	plotBottom  = 2*labelHeight + labelGap
	dotRadius   = 2.5
)

// newPlot returns a plot with its axes. Grid lines rise from the level axis, and with levelGrid run across too.
func newPlot(level, upright axis, height float32, levelGrid bool) *plot {
	p := &plot{height: height}
	for _, tick := range upright.ticks {
		width := p.addLabel(tick.label, spot{y: tick.at}, spot{x: 1, y: 0.5}, fyne.NewDelta(-labelGap, 0))
		p.left = max(p.left, width+labelGap)
		if levelGrid {
			p.addLine(spot{y: tick.at}, spot{x: 1, y: tick.at}, theme.ColorNameSeparator, 1)
		}
	}
	for _, tick := range level.ticks {
		p.addLabel(tick.label, spot{x: tick.at}, spot{x: 0.5, y: 1}, fyne.NewDelta(0, labelGap/2))
		p.addLine(spot{x: tick.at}, spot{x: tick.at, y: 1}, theme.ColorNameSeparator, 1)
	}
	p.addLine(spot{}, spot{x: 1}, theme.ColorNameInputBorder, 1)
	p.addLine(spot{}, spot{y: 1}, theme.ColorNameInputBorder, 1)
	p.addLabel(level.title, spot{x: 0.5}, spot{x: 0.5, y: 1}, fyne.NewDelta(0, labelHeight+labelGap))
	p.addLabel(upright.title, spot{y: 1}, spot{}, fyne.NewDelta(-p.left, labelHeight-plotTop))
	p.ExtendBaseWidget(p)
	return p
}

// addLabel puts the label's own spot anchor at a spot of the plot, shifts it, and returns its width.
func (p *plot) addLabel(words string, at, anchor spot, shift fyne.Delta) float32 {
	text := &canvas.Text{Text: words, TextSize: theme.CaptionTextSize()}
	width := text.MinSize().Width
	p.marks = append(p.marks, mark{
		shape: text,
		place: func(f frame) {
			corner := f.at(at).Add(shift).SubtractXY(anchor.x*width, (1-anchor.y)*labelHeight)
			kit.Place(text, corner.X, corner.Y, width, labelHeight)
		},
		paint: func() { text.Color = theme.Color(kit.ColorMuted) },
	})
	return width
}

func (p *plot) addLine(from, to spot, ink fyne.ThemeColorName, thickness float32) {
	line := &canvas.Line{StrokeWidth: thickness}
	p.marks = append(p.marks, mark{
		shape: line,
		place: func(f frame) {
			line.Position1 = f.at(from)
			line.Position2 = f.at(to)
		},
		paint: func() { line.StrokeColor = theme.Color(ink) },
	})
}

func (p *plot) addDot(at spot, ink fyne.ThemeColorName) {
	dot := &canvas.Rectangle{CornerRadius: dotRadius}
	p.marks = append(p.marks, mark{
		shape: dot,
		place: func(f frame) {
			centre := f.at(at)
			kit.Place(dot, centre.X-dotRadius, centre.Y-dotRadius, 2*dotRadius, 2*dotRadius)
		},
		paint: func() { dot.FillColor = theme.Color(ink) },
	})
}

func (p *plot) addBar(topLeft, bottomRight spot, ink fyne.ThemeColorName) {
	bar := &canvas.Rectangle{CornerRadius: 2}
	p.marks = append(p.marks, mark{
		shape: bar,
		place: func(f frame) {
			from, to := f.at(topLeft), f.at(bottomRight)
			kit.Place(bar, from.X, from.Y, to.X-from.X, to.Y-from.Y)
		},
		paint: func() { bar.FillColor = theme.Color(ink) },
	})
}

func (p *plot) CreateRenderer() fyne.WidgetRenderer {
	r := &plotRenderer{plot: p}
	for _, mark := range p.marks {
		mark.paint()
		r.shapes = append(r.shapes, mark.shape)
	}
	return r
}

type plotRenderer struct {
	plot   *plot
	shapes []fyne.CanvasObject
}

func (r *plotRenderer) Objects() []fyne.CanvasObject { return r.shapes }
func (r *plotRenderer) Destroy()                     {}

func (r *plotRenderer) MinSize() fyne.Size {
	return fyne.NewSize(r.plot.left+plotRight, plotTop+r.plot.height+plotBottom)
}

func (r *plotRenderer) Layout(size fyne.Size) {
	width := size.Width - r.plot.left - plotRight
	within := frame{corner: fyne.NewPos(r.plot.left, plotTop), size: fyne.NewSize(width, r.plot.height)}
	for _, mark := range r.plot.marks {
		mark.place(within)
	}
}

func (r *plotRenderer) Refresh() {
	for _, mark := range r.plot.marks {
		mark.paint()
		mark.shape.Refresh()
	}
}

// mostSteps is how many steps an axis of values has at most, so that its labels fit the narrowest window.
const mostSteps = 4

// valueAxis returns an axis from 0 that holds a value, in the smallest of some steps that serves, and its end.
func valueAxis(title string, highest int, steps []int, label func(int) string) (axis, int) {
	step := steps[len(steps)-1]
	for _, candidate := range steps {
		if candidate*mostSteps >= highest {
			step = candidate
			break
		}
	}
	for step*mostSteps < highest {
		step *= 2
	}
	end := max((highest+step-1)/step, 1) * step

	values := axis{title: title}
	for value := 0; value <= end; value += step {
		values.ticks = append(values.ticks, tick{at: float32(value) / float32(end), label: label(value)})
	}
	return values, end
}
