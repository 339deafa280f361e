package paint

import (
	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// Path returns the shape of SVG path data, whose numbers count to the nearest 64th: draw in a square
// of about 100 by 100, and place the shape. The data is the program's own, so a fault in it is a panic.
func Path(data string) Shape {
	cursor := oksvg.PathCursor{ErrorMode: oksvg.StrictErrorMode}
	if err := cursor.CompilePath(data); err != nil {
		panic(err)
	}
	t := tracer{detail: 4.0 / fixedOne} // as if the square were 400 pixels wide
	cursor.AddTo(&t)
	return t.shape().Placed(Point{}, 1.0/fixedOne)
}

// Smoothed returns the line with each corner cut by a curve that starts reach before it.
func (l Line) Smoothed(reach float64) Line {
	const circular = 0.45 // how far along its tangents a quarter circle's control points lie
	const pixels = 64     // the reach at which the curve is still smooth
	if len(l) < 3 {
		return l
	}
	t := tracer{detail: pixels / reach, points: Line{l[0]}}
	for i := 1; i < len(l)-1; i++ {
		corner := l[i]
		start := corner.Add(l[i-1].Sub(corner).Unit().Mul(reach))
		end := corner.Add(l[i+1].Sub(corner).Unit().Mul(reach))
		t.points = append(t.points, start)
		t.curveTo(corner.Towards(start, circular), corner.Towards(end, circular), end)
	}
	return append(t.points, l[len(l)-1])
}

// fixedOne is 1 in the fixed-point numbers that the libraries work in.
const fixedOne = 64

// A tracer is a rasterx.Adder that collects a path as a shape, in units of 1/fixedOne.
type tracer struct {
	detail float64 // pixels to a unit, at the size for which curves are flattened
	points Line
	starts []int // where each line begins among the points
}

func (t *tracer) Start(a fixed.Point26_6) {
	t.starts = append(t.starts, len(t.points))
	t.Line(a)
}

func (t *tracer) Line(b fixed.Point26_6) { t.points = append(t.points, fromFixed(b)) }

func (t *tracer) QuadBezier(b, c fixed.Point26_6) {
	ax, ay := t.inPixels(t.points[len(t.points)-1])
	bx, by := t.inPixels(fromFixed(b))
	cx, cy := t.inPixels(fromFixed(c))
	rasterx.QuadTo(ax, ay, bx, by, cx, cy, t.addPixel)
	t.points[len(t.points)-1] = fromFixed(c)
}

func (t *tracer) CubeBezier(b, c, d fixed.Point26_6) {
	t.curveTo(fromFixed(b), fromFixed(c), fromFixed(d))
}

func (t *tracer) Stop(closed bool) {
	if closed {
		start := t.starts[len(t.starts)-1]
		t.points = append(t.points, t.points[start])
	}
}

func (t *tracer) curveTo(b, c, d Point) {
	ax, ay := t.inPixels(t.points[len(t.points)-1])
	bx, by := t.inPixels(b)
	cx, cy := t.inPixels(c)
	dx, dy := t.inPixels(d)
	rasterx.CubeTo(ax, ay, bx, by, cx, cy, dx, dy, t.addPixel)
	t.points[len(t.points)-1] = d // exactly, or an outline would not close
}

func (t *tracer) inPixels(p Point) (x, y float32) {
	return float32(p.X * t.detail), float32(p.Y * t.detail)
}

func (t *tracer) addPixel(x, y float32) {
	t.points = append(t.points, Pt(float64(x)/t.detail, float64(y)/t.detail))
}

func (t *tracer) shape() Shape {
	shape := make(Shape, len(t.starts))
	end := len(t.points)
	for i := len(shape) - 1; i >= 0; i-- {
		shape[i] = t.points[t.starts[i]:end:end]
		end = t.starts[i]
	}
	return shape
}

func fromFixed(p fixed.Point26_6) Point { return Pt(float64(p.X), float64(p.Y)) }

func toFixed(p Point) fixed.Point26_6 {
	return fixed.Point26_6{X: fixed.Int26_6(p.X), Y: fixed.Int26_6(p.Y)}
}
