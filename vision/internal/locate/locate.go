package locate

import (
	"context"
	"image"
	"iter"
	"math"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/vision/internal/imaging"
)

const (
	minViewSide  = 48
	maxViewSide  = 8192
	maxViewArea  = 2200 * 1200
	closePitch   = 16 // pixels to a cell in the second, straightened look at a board
	closeMargin  = 2  // cells
	maxCellsSide = 26
)

// Places finds what look like boards, those with the largest cells first. It
// works only as far as its caller reads, and most boards show at a small scale.
func Places(ctx context.Context, picture *imaging.Pyramid) iter.Seq2[*Place, error] {
	return func(yield func(*Place, error) bool) {
		net, err := nn.EmbeddedConvNet(modelName)
		if err != nil {
			yield(nil, err)
			return
		}
		for _, shrink := range shrinkings(picture.Size()) {
			size := image.Pt(int(float64(picture.Size().X)/shrink)+2*stride, int(float64(picture.Size().Y)/shrink)+2*stride)
			f, err := survey(net, picture, imaging.Scaling(shrink, -stride*shrink, -stride*shrink), size)
			if err != nil {
				yield(nil, err)
				return
			}
			patches := f.patches()
			for _, patch := range patches[:min(len(patches), 3)] {
				place, err := lookCloser(net, picture, f, patch)
				if (place != nil || err != nil) && !yield(place, err) {
					return
				}
			}
			if ctx.Err() != nil {
				yield(nil, ctx.Err())
				return
			}
		}
	}
}

// shrinkings lists the scales to look at: the octaves, which are cheap, and
// then, for a board that they missed, the scales between them and an enlargement.
func shrinkings(size image.Point) []float64 {
	var octaves, between []float64
	for step := 24; step >= -2; step-- {
		shrink := math.Ldexp([2]float64{1, math.Sqrt2}[step&1], step>>1)
		width, height := float64(size.X)/shrink, float64(size.Y)/shrink
		switch {
		case min(width, height) < minViewSide || max(width, height) > maxViewSide:
		case step%2 == 0 && step >= 0 && width*height <= maxViewArea:
			octaves = append(octaves, shrink)
		case width*height <= maxViewArea/4:
			between = append(between, shrink)
		}
	}
	return slices.Concat(octaves, between)
}

// lookCloser straightens a patch's surroundings and surveys them at the
// network's best scale, and again while the board reaches beyond them.
// It returns nil if no board is there after all.
func lookCloser(net *nn.ConvNet, picture *imaging.Pyramid, f *field, patch []int) (*Place, error) {
	for looks := 0; ; looks++ {
		toCells, fits := f.lattice(patch)
		if !fits {
			return nil, nil
		}
		box := f.cellsOf(patch, toCells)
		if box.Empty() || max(box.Dx(), box.Dy()) > maxCellsSide {
			return nil, nil
		}
		if looks == 3 || looks > 0 && f.settled(patch, toCells) {
			return newPlace(picture, f, toCells, box.Inset(-1)), nil
		}
		box = box.Inset(-closeMargin)
		toPicture := imaging.Scaling(1.0/closePitch, float64(box.Min.X), float64(box.Min.Y)).Then(toCells.Inverse())
		var err error
		if f, err = survey(net, picture, toPicture, box.Size().Mul(closePitch)); err != nil {
			return nil, err
		}
		patches := f.patches()
		if len(patches) == 0 {
			return nil, nil
		}
		patch = patches[0]
	}
}

// cellsOf returns the box of cells around a patch, or an empty one if the lattice is absurd there.
func (f *field) cellsOf(patch []int, toCells imaging.Homography) (box image.Rectangle) {
	for _, i := range patch {
		x, y := toCells.Apply(f.spots[i].x, f.spots[i].y)
		if sane := math.Abs(x) < 2*maxCellsSide && math.Abs(y) < 2*maxCellsSide; !sane {
			return image.Rectangle{}
		}
		box = box.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(int(math.Floor(x)), int(math.Floor(y)))))
	}
	return box
}

// settled reports whether a close look had the scale that it meant to have, and room around the board.
func (f *field) settled(patch []int, toCells imaging.Homography) bool {
	height := len(f.spots) / f.width
	step := f.toPicture.Then(toCells).ScaleAt(float64(f.width)/2, float64(height)/2)
	inner := image.Rect(0, 0, f.width, height).Inset(2)
	return math.Abs(step*closePitch/stride-1) < 0.1 &&
		!slices.ContainsFunc(patch, func(i int) bool { return !image.Pt(i%f.width, i/f.width).In(inner) })
}
