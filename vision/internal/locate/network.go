// Package locate finds boards in a picture. A network looks at the picture at
// several scales, and says of each spot which game's board it lies on and where
// within a cell; a lattice fitted to those answers gives the cells.
package locate

import (
	"image"
	"math"
	"math/cmplx"

	"puzzle-arena/nn"
	"puzzle-arena/vision/internal/imaging"
)

const (
	modelName  = "reader-locator"
	stride     = 8  // pixels of a view from one spot to the next
	phases     = 12 // parts that a cell's width and height are told apart in
	detailSide = 5
	// The network knows cells of these sizes, in pixels of a view: more than an octave, so that one level of a pyramid fits.
	minPitch, maxPitch = 9.0, 26.0
)

// spec describes the network for a number of games. Class 0 of "game" is no board.
func spec(games int) nn.Spec {
	block := nn.Layer{Kernel: 3, Channels: 48, Residual: 1}
	return nn.Spec{
		Inputs: imaging.Channels,
		Layers: []nn.Layer{
			{Kernel: 4, Stride: 2, Channels: 16},
			{Kernel: 3, Stride: 2, Channels: 32},
			{Kernel: 3, Stride: 2, Channels: 48},
			block, block, block,
			{Kernel: 1, Channels: 64},
		},
		Heads: []nn.Head{{Name: "game", Classes: games + 1, Weight: 3}, {Name: "across", Classes: phases}, {Name: "down", Classes: phases}},
	}
}

// A spot is what the network says of one place.
type spot struct {
	x, y  float64       // in the picture
	games []float32     // the chance of no board, then of each game
	phase [2]complex128 // the angle is the place within a cell, across and down; the length, how sure that is
}

func (s *spot) onBoard() float64 { return 1 - float64(s.games[0]) }

// A field holds the spots of a view, row by row.
type field struct {
	toPicture imaging.Homography // from a spot's column and row
	width     int
	spots     []spot
}

// spotToView takes a spot's column and row to the view's pixels.
var spotToView = imaging.Scaling(stride, stride/2, stride/2)

// survey runs the network on a view, whose size it rounds up to whole spots.
func survey(net *nn.ConvNet, picture *imaging.Pyramid, toPicture imaging.Homography, size image.Point) (*field, error) {
	size = size.Add(image.Pt(stride-1, stride-1)).Div(stride).Mul(stride)
	in := nn.NewTensor(1, size.Y, size.X, imaging.Channels)
	imaging.Planes(picture.View(toPicture, size), detailSide, in.Data)
	out, err := net.Predict(in)
	if err != nil {
		return nil, err
	}
	games, across, down := out["game"], out["across"], out["down"]
	f := &field{spotToView.Then(toPicture), games.W, make([]spot, games.H*games.W)}
	for i := range f.spots {
		s, row, col := &f.spots[i], i/f.width, i%f.width
		s.x, s.y = f.toPicture.Apply(float64(col), float64(row))
		s.games = games.At(0, row, col)
		s.phase = [2]complex128{meanPhase(across.At(0, row, col)), meanPhase(down.At(0, row, col))}
	}
	return f, nil
}

var phaseOfClass = func() (angles [phases]complex128) {
	for class := range angles {
		angles[class] = cmplx.Rect(1, 2*math.Pi*(float64(class)+0.5)/phases)
	}
	return angles
}()

func meanPhase(chances []float32) (mean complex128) {
	for class, chance := range chances {
		mean += phaseOfClass[class] * complex(float64(chance), 0)
	}
	return mean
}
