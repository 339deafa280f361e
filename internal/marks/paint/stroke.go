package paint

import (
	"math"
	"slices"
)

// Stroke returns the area that a round pen of some width covers along the shape's lines.
func (s Shape) Stroke(width float64) Shape {
	var stroke Shape
	for _, line := range s {
		line = slices.CompactFunc(slices.Clone(line), func(a, b Point) bool { return a.Sub(b).Len() < width/1000 })
		switch len(line) {
		case 0:
		case 1:
			stroke = append(stroke, Circle(line[0], width/2)...)
		default:
			outline := line.appendLeftSide(nil, width/2)
			slices.Reverse(line)
			stroke = append(stroke, line.appendLeftSide(outline, width/2))
		}
	}
	return stroke
}

// appendLeftSide follows the line at a distance, and goes round its end. One outline for
// the whole stroke keeps its edge smooth, where overlapping pieces would count pixels twice.
func (l Line) appendLeftSide(outline Line, distance float64) Line {
	const slight = 0.2 // radians: a turn that needs no round join
	for i := 1; i < len(l)-1; i++ {
		in, out := l[i].Sub(l[i-1]), l[i+1].Sub(l[i])
		before, after := in.Unit().Left(), out.Unit().Left()
		turn := math.Atan2(-in.Left().dot(out), in.dot(out)) // positive to the right
		switch setback := distance * math.Tan(-turn/2); {
		case turn > slight:
			outline = append(outline, Arc(l[i], distance, before.angle(), before.angle()+turn)...)
		case 2*setback <= min(in.Len(), out.Len()):
			outline = append(outline, l[i].Add(before.Add(after).Mul(distance/(1+before.dot(after)))))
		default: // too tight for the two sides to meet
			outline = append(outline, l[i].Add(before.Mul(distance)), l[i], l[i].Add(after.Mul(distance)))
		}
	}
	end := l[len(l)-1]
	angle := end.Sub(l[len(l)-2]).Left().angle()
	return append(outline, Arc(end, distance, angle, angle+math.Pi)...)
}

func (p Point) angle() float64 { return math.Atan2(p.Y, p.X) }

// Dashed returns the shape's lines cut into dashes and gaps of one length.
func (s Shape) Dashed(length float64) Shape {
	var dashes Shape
	for _, line := range s {
		dash, drawing, left := Line{line[0]}, true, length
		for i := 1; i < len(line); i++ {
			from, to := line[i-1], line[i]
			for to.Sub(from).Len() > left {
				from = from.Add(to.Sub(from).Unit().Mul(left))
				if drawing {
					dashes = append(dashes, append(dash, from))
				}
				dash, drawing, left = Line{from}, !drawing, length
			}
			dash, left = append(dash, to), left-to.Sub(from).Len()
		}
		if drawing {
			dashes = append(dashes, dash)
		}
	}
	return dashes
}

// Smoothed returns the line with each corner cut by a curve that starts reach before it.
func (l Line) Smoothed(reach float64) Line {
	if len(l) < 3 {
		return l
	}
	const circular = 0.45 // how far along its tangents a quarter circle's control points lie
	smooth := Line{l[0]}
	for i := 1; i < len(l)-1; i++ {
		corner := l[i]
		back, on := l[i-1].Sub(corner).Unit().Mul(reach), l[i+1].Sub(corner).Unit().Mul(reach)
		smooth = append(smooth, corner.Add(back)).curveTo(corner.Add(back.Mul(circular)), corner.Add(on.Mul(circular)), corner.Add(on))
	}
	return append(smooth, l[len(l)-1])
}
