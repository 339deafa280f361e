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

// The sizes of the views of a whole picture, in pixels.
const (
	minViewSide = 48          // any smaller holds only a few cells that the network can see
	maxViewSide = 8192        // bounds the work on a long, thin picture
	maxViewArea = 2200 * 1200 // a full HD screenshot is seen at its own size, and a 4K one at half
)

// How a component is refined.
const (
	maxComponents  = 3  // of one scale, since each costs further runs of the network
	maxRefinements = 3  // of one component
	refinedPitch   = 16 // pixels to a cell, in the middle of the network's range
	refinedMargin  = 2  // cells around the component, to show where the board ends
	maxBoardSide   = 26 // cells; anything larger is a table or a texture
)

// Detect finds what look like boards, those with the largest cells first. It
// works only as far as its caller reads, and most boards show at a small scale.
func Detect(ctx context.Context, picture *imaging.Pyramid) iter.Seq2[*Detection, error] {
	return func(yield func(*Detection, error) bool) {
		net, err := nn.EmbeddedConvNet(modelName)
		if err != nil {
			yield(nil, err)
			return
		}
		for _, scale := range scales(picture.Size()) {
			m, err := predictWhole(net, picture, scale)
			if err != nil {
				yield(nil, err)
				return
			}
			components := m.components()
			for _, spots := range components[:min(len(components), maxComponents)] {
				detection, err := refine(net, picture, m, spots)
				if detection == nil && err == nil {
					continue
				}
				if !yield(detection, err) {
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

// scales lists the factors to shrink a picture by: the octaves, which are cheap, and
// then, for a board that they missed, the scales between them and an enlargement.
func scales(size image.Point) []float64 {
	const coarsest, finest = 24, -2 // in half octaves: from beyond any picture's need to twice its size
	var octaves, between []float64
	for step := coarsest; step >= finest; step-- {
		scale := math.Ldexp(1, step>>1)
		if step%2 != 0 {
			scale *= math.Sqrt2
		}
		width, height := float64(size.X)/scale, float64(size.Y)/scale
		if min(width, height) < minViewSide || max(width, height) > maxViewSide {
			continue
		}
		switch {
		case step%2 == 0 && step >= 0 && width*height <= maxViewArea:
			octaves = append(octaves, scale)
		case width*height <= maxViewArea/4: // a second try gets less time
			between = append(between, scale)
		}
	}
	return slices.Concat(octaves, between)
}

// predictWhole runs the network on the shrunken picture, with a margin of one spot around it.
func predictWhole(net *nn.ConvNet, picture *imaging.Pyramid, scale float64) (*heatmap, error) {
	width := int(float64(picture.Size().X)/scale) + 2*stride
	height := int(float64(picture.Size().Y)/scale) + 2*stride
	toPicture := imaging.Scaling(scale, -stride*scale, -stride*scale)
	return predict(net, picture, toPicture, image.Pt(width, height))
}

// refine straightens a component's surroundings and runs the network on them at its best scale,
// and again while the board reaches beyond them. It returns nil if no board is there after all.
func refine(net *nn.ConvNet, picture *imaging.Pyramid, m *heatmap, spots component) (*Detection, error) {
	for round := 0; ; round++ {
		toCells, fits := m.fitLattice(spots)
		if !fits {
			return nil, nil
		}
		box := m.cellBounds(spots, toCells)
		if box.Empty() || max(box.Dx(), box.Dy()) > maxBoardSide {
			return nil, nil
		}
		if round == maxRefinements || round > 0 && m.converged(spots, toCells) {
			return newDetection(picture, m, toCells, box.Inset(-1)), nil
		}

		box = box.Inset(-refinedMargin)
		viewToCells := imaging.Scaling(1.0/refinedPitch, float64(box.Min.X), float64(box.Min.Y))
		closer, err := predict(net, picture, viewToCells.Then(toCells.Inverse()), box.Size().Mul(refinedPitch))
		if err != nil {
			return nil, err
		}
		components := closer.components()
		if len(components) == 0 {
			return nil, nil
		}
		m = closer
		spots = components[0]
	}
}

// cellBounds returns the box of cells around a component, or an empty one if the lattice is absurd there.
func (m *heatmap) cellBounds(spots component, toCells imaging.Homography) (box image.Rectangle) {
	for _, i := range spots {
		x, y := toCells.Apply(m.spots[i].x, m.spots[i].y)
		sane := math.Abs(x) < 2*maxBoardSide && math.Abs(y) < 2*maxBoardSide // false for NaN too
		if !sane {
			return image.Rectangle{}
		}
		col, row := int(math.Floor(x)), int(math.Floor(y))
		box = box.Union(image.Rect(col, row, col+1, row+1))
	}
	return box
}

// converged reports whether a refined view had the scale that it meant to have, and room around the board.
func (m *heatmap) converged(spots component, toCells imaging.Homography) bool {
	const (
		maxScaleError = 0.1                   // still well within the network's range
		room          = refinedPitch / stride // spots: one cell
	)
	height := len(m.spots) / m.width
	cellsPerSpot := m.toPicture.Then(toCells).ScaleAt(float64(m.width)/2, float64(height)/2)
	rightScale := math.Abs(cellsPerSpot*refinedPitch/stride-1) < maxScaleError

	inner := image.Rect(0, 0, m.width, height).Inset(room)
	nearEdge := slices.ContainsFunc(spots, func(i int) bool { return !m.position(i).In(inner) })
	return rightScale && !nearEdge
}
