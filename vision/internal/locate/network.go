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

// survey runs the network on a view, whose size it rounds up to whole spots. A large
// view is taken in tiles, so that the memory needed does not grow with the picture.
func survey(net *nn.ConvNet, picture *imaging.Pyramid, toPicture imaging.Homography, size image.Point) (*field, error) {
	const tileSide, reach = 54, 5 // spots; a spot sees no further than reach
	all := image.Rectangle{Max: size.Add(image.Pt(stride-1, stride-1)).Div(stride)}
	f := &field{spotToView.Then(toPicture), all.Dx(), make([]spot, all.Dx()*all.Dy())}
	for top := 0; top < all.Dy(); top += tileSide {
		for left := 0; left < all.Dx(); left += tileSide {
			tile := image.Rect(left, top, left+tileSide, top+tileSide).Intersect(all)
			seen := tile.Inset(-reach).Intersect(all)
			in := nn.NewTensor(1, seen.Dy()*stride, seen.Dx()*stride, imaging.Channels)
			shifted := imaging.Scaling(1, float64(seen.Min.X*stride), float64(seen.Min.Y*stride)).Then(toPicture)
			imaging.Planes(picture.View(shifted, image.Pt(in.W, in.H)), detailSide, in.Data)
			out, err := net.Predict(in)
			if err != nil {
				return nil, err
			}
			f.record(tile, seen.Min, out)
		}
	}
	return f, nil
}

// record fills in a tile's spots from the network's output, whose first spot is at origin.
func (f *field) record(tile image.Rectangle, origin image.Point, out map[string]nn.Tensor) {
	games, across, down := out["game"], out["across"], out["down"]
	for row := tile.Min.Y; row < tile.Max.Y; row++ {
		for col := tile.Min.X; col < tile.Max.X; col++ {
			s, y, x := &f.spots[row*f.width+col], row-origin.Y, col-origin.X
			s.x, s.y = f.toPicture.Apply(float64(col), float64(row))
			s.games = games.At(0, y, x)
			s.phase = [2]complex128{meanPhase(across.At(0, y, x)), meanPhase(down.At(0, y, x))}
		}
	}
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
