// Package locate finds boards in a picture. A network looks at the picture at
// several scales, and says of each spot which game's board it lies on and where
// within a cell; a lattice fitted to those answers gives the cells.
package locate

import (
	"image"
	"math"
	"math/cmplx"
	"runtime"

	"puzzle-arena/nn"
	"puzzle-arena/vision/internal/imaging"
)

// The shipped network was trained with these values.
const (
	modelName    = "reader-locator"
	stride       = 8  // pixels of a view from one spot to the next: the product of the layers' strides
	phaseBins    = 12 // parts that a cell's width and height are told apart in
	contrastSide = 5  // pixels of the square that a pixel's contrast is measured against

	// The network knows cells of these sizes, in pixels of a view.
	// They span more than an octave, so that one level of a pyramid fits.
	minPitch = 9.0
	maxPitch = 26.0
)

// The network's heads.
const (
	gameHead   = "game"
	acrossHead = "across"
	downHead   = "down"
	hiddenHead = "hidden"
)

// noBoard is the first class of the game head. The games follow it.
const noBoard = 0

// spec describes the network for a number of games.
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
		Heads: []nn.Head{
			{Name: gameHead, Classes: games + 1, Weight: 3},
			{Name: acrossHead, Classes: phaseBins},
			{Name: downHead, Classes: phaseBins},
			{Name: hiddenHead, Classes: 2, Weight: 3},
		},
	}
}

// A spot is the network's prediction at one point.
type spot struct {
	x, y    float64       // in the picture
	classes []float32     // the probability of no board, then of each game
	phase   [2]complex128 // the angle is the place within a cell, across and down; the length, how sure that is
	hidden  float32       // the probability that, if it is on a board, something lies over it
}

// onBoard returns the probability that the spot lies on any game's board.
func (s *spot) onBoard() float64 { return 1 - float64(s.classes[noBoard]) }

// A heatmap holds the spots of a view, row by row.
type heatmap struct {
	toPicture imaging.Homography // from a spot's column and row
	width     int
	spots     []spot
}

// position returns the column and row of a spot.
func (m *heatmap) position(index int) image.Point { return image.Pt(index%m.width, index/m.width) }

// spotToView takes a spot's column and row to the view's pixels.
var spotToView = imaging.Scaling(stride, stride/2, stride/2)

// hugeArea is the pixels from which a picture is most of the heap. The collector would let as much
// garbage pile up beside it, so it is run after each tile.
const hugeArea = 20_000_000

// predict runs the network on a view, whose size it rounds up to whole spots. A large
// view is taken in tiles, so that the memory needed does not grow with the picture.
func predict(
	net *nn.ConvNet, picture *imaging.Pyramid, toPicture imaging.Homography, size image.Point,
) (*heatmap, error) {
	const (
		tileSide = 54 // spots; with the overlap on both sides, 512 pixels
		overlap  = 5  // spots; the receptive field reaches no further
	)
	all := image.Rectangle{Max: size.Add(image.Pt(stride-1, stride-1)).Div(stride)}
	m := &heatmap{
		toPicture: spotToView.Then(toPicture),
		width:     all.Dx(),
		spots:     make([]spot, all.Dx()*all.Dy()),
	}
	for top := 0; top < all.Dy(); top += tileSide {
		for left := 0; left < all.Dx(); left += tileSide {
			tile := image.Rect(left, top, left+tileSide, top+tileSide).Intersect(all)
			padded := tile.Inset(-overlap).Intersect(all)
			out, err := predictTile(net, picture, toPicture, padded)
			if err != nil {
				return nil, err
			}
			m.record(tile, padded.Min, out)
			if picture.Size().X*picture.Size().Y > hugeArea {
				runtime.GC()
			}
		}
	}
	return m, nil
}

// predictTile runs the network on a rectangle of a view's spots.
func predictTile(
	net *nn.ConvNet, picture *imaging.Pyramid, toPicture imaging.Homography, tile image.Rectangle,
) (map[string]nn.Tensor, error) {
	corner := tile.Min.Mul(stride)
	size := tile.Size().Mul(stride)
	shifted := imaging.Scaling(1, float64(corner.X), float64(corner.Y)).Then(toPicture)
	features := imaging.Borrow(size.X * size.Y * imaging.Channels)
	defer features.Release()
	imaging.Features(picture.View(shifted, size), contrastSide, features.Data)
	return net.Predict(nn.Tensor{N: 1, H: size.Y, W: size.X, C: imaging.Channels, Data: features.Data})
}

// record fills in a tile's spots from the network's output, whose first spot is at origin.
func (m *heatmap) record(tile image.Rectangle, origin image.Point, out map[string]nn.Tensor) {
	games, hidden := out[gameHead], out[hiddenHead]
	across, down := out[acrossHead], out[downHead]
	for row := tile.Min.Y; row < tile.Max.Y; row++ {
		for col := tile.Min.X; col < tile.Max.X; col++ {
			x, y := col-origin.X, row-origin.Y
			s := &m.spots[row*m.width+col]
			s.x, s.y = m.toPicture.Apply(float64(col), float64(row))
			s.classes = games.At(0, y, x)
			s.hidden = hidden.At(0, y, x)[1]
			s.phase = [2]complex128{meanPhase(across.At(0, y, x)), meanPhase(down.At(0, y, x))}
		}
	}
}

// binCentres holds the middle of each phase bin, on the unit circle.
var binCentres = func() (centres [phaseBins]complex128) {
	for bin := range centres {
		centres[bin] = cmplx.Rect(1, 2*math.Pi*(float64(bin)+0.5)/phaseBins)
	}
	return centres
}()

// meanPhase returns the circular mean of the bins' probabilities.
func meanPhase(probs []float32) (mean complex128) {
	for bin, prob := range probs {
		mean += binCentres[bin] * complex(float64(prob), 0)
	}
	return mean
}
