package paint

import (
	"math"
	"sync"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

const (
	// penUnits is the width that every pen is scaled to, since rasterx strokes in whole
	// numbers. Rounding then moves the edge of a stroke 100 pixels wide by a tenth of one.
	penUnits = 1024
	// penPixels is the width of pen for which round ends and bends are flattened.
	penPixels = 48
	// slightTurn is the distance between the two ends of a bend, in penUnits, below which it is drawn
	// straight. It is a turn of 14 degrees, so the steps of a flattened curve are not rounded again.
	slightTurn = penUnits / 8
	// aboutTurn is the cosine of a turn so sharp that the line is cut there:
	// rasterx takes one that doubles back for straight, and leaves its tip square.
	aboutTurn = -0.99
)

// Stroke returns the area that a round pen of some width covers along the shape's lines.
func (s Shape) Stroke(width float64) Shape { return s.StrokeDashed(width, 0) }

// StrokeDashed is Stroke with dashes and gaps of one length, or with 0 without them.
func (s Shape) StrokeDashed(width, dash float64) Shape {
	if width <= 0 || math.IsNaN(width) {
		return nil
	}
	scale := penUnits / width
	edges := strokeBuffers.Get().(*strokeEdges)
	defer strokeBuffers.Put(edges)
	edges.points = edges.points[:0]
	edges.starts = edges.starts[:0]

	var pen rasterx.Dasher
	pen.Scanner = edges
	dashes := []float64{dash * scale / fixedOne}
	pen.SetStroke(penUnits, 0, edges.roundCap, nil, edges.roundJoin, rasterx.Round, dashes, 0)
	for _, line := range s {
		strokeLine(&pen, line, scale)
	}
	return edges.shape().Placed(Point{}, 1/scale)
}

func strokeLine(pen rasterx.Adder, line Line, scale float64) {
	if len(line) == 0 {
		return
	}
	start := toFixed(line[0].Mul(scale))
	pen.Start(start)
	at := start
	var heading Point
	whole := true
	for _, p := range line[1:] {
		next := toFixed(p.Mul(scale))
		if next == at {
			continue
		}
		onward := fromFixed(next.Sub(at)).Unit()
		if onward.dot(heading) < aboutTurn {
			pen.Stop(false)
			pen.Start(at)
			whole = false
		}
		pen.Line(next)
		at, heading = next, onward
	}
	if heading == (Point{}) {
		pen.Line(start) // a dot
		whole = false
	}
	pen.Stop(whole && at == start)
}

// strokeEdges is the rasterx.Scanner that collects a stroke's outline, which comes in short pieces.
type strokeEdges struct {
	tracer
	unusedScanner
}

// unusedScanner stands for the methods that paint, which a stroker never calls.
type unusedScanner struct{ rasterx.Scanner }

var strokeBuffers = sync.Pool{
	New: func() any { return &strokeEdges{tracer: tracer{detail: float64(penPixels) / penUnits}} },
}

// roundCap and roundJoin hand their curves to the tracer: rasterx would flatten them for a pen 1024 pixels wide.
func (e *strokeEdges) roundCap(_ rasterx.Adder, end, side fixed.Point26_6) {
	rasterx.RoundCap(&e.tracer, end, side)
}

func (e *strokeEdges) roundJoin(_ rasterx.Adder, corner, before, after fixed.Point26_6) {
	if rasterx.Length(after.Sub(before)) >= slightTurn {
		rasterx.RoundGap(&e.tracer, corner, before, after)
	}
}
