// Package paint fills smooth shapes and text on an image, through any projection. It knows no game.
//
// It is a thin layer: oksvg reads paths, x/image/font reads fonts, rasterx flattens
// curves and strokes lines, and x/image/vector works out what a shape covers.
package paint

import "math"

// A Point is a place or a direction; y grows downwards.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{X: x, Y: y} }

// Polar returns the point at a distance from the origin, and an angle clockwise from the right.
func Polar(distance, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Pt(distance*cos, distance*sin)
}

// Add returns p + q.
func (p Point) Add(q Point) Point { return Pt(p.X+q.X, p.Y+q.Y) }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Pt(p.X-q.X, p.Y-q.Y) }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Pt(p.X*k, p.Y*k) }

// Moved returns p moved right and down.
func (p Point) Moved(right, down float64) Point { return Pt(p.X+right, p.Y+down) }

// Towards returns the point that lies the fraction t of the way from p to q.
func (p Point) Towards(q Point, t float64) Point { return p.Add(q.Sub(p).Mul(t)) }

// Len returns the distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.dot(p)) }

// Angle returns the direction of p, clockwise from the right.
func (p Point) Angle() float64 { return math.Atan2(p.Y, p.X) }

// Unit returns the point at distance 1 in the direction of p.
func (p Point) Unit() Point { return p.Mul(1 / p.Len()) }

// Left returns the direction on the left hand of one who walks along p.
func (p Point) Left() Point { return Pt(p.Y, -p.X) }

func (p Point) dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }
