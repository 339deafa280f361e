package locate

import (
	"cmp"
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
	maxComponents  = 4  // of one scale, since each costs further runs of the network
	maxRefinements = 3  // of one component
	refinedPitch   = 16 // pixels to a cell, in the middle of the network's range
	refinedMargin  = 2  // cells around the component, to show where the board ends
	maxBoardSide   = 26 // cells; anything larger is a table or a texture
)

// Detect finds what look like boards, scale by scale from the coarsest, and yields those of each scale,
// the largest first. It works only as far as its caller reads, and most boards show at a small scale.
// The game may be AnyGame.
func Detect(ctx context.Context, picture *imaging.Pyramid, game int) iter.Seq2[[]*Detection, error] {
	return func(yield func([]*Detection, error) bool) {
		grids, tiles, err := newSearches(picture, game)
		if err != nil {
			yield(nil, err)
			return
		}
		for _, scale := range scales(picture.Size()) {
			found, err := lookWithBoth(grids, tiles, scale)
			err = cmp.Or(err, ctx.Err())
			if !yield(found, err) || err != nil {
				return
			}
		}
	}
}

// A search is a network at work on one picture.
type search struct {
	net       *nn.ConvNet
	firstGame int // the game of its first class of boards
	minCells  int // of its boards
	picture   *imaging.Pyramid
	settled   bool // a board has been seen clearly, and the picture searched for others
}

// newSearches starts both networks on a picture. The games of the second follow those of the first.
func newSearches(picture *imaging.Pyramid, game int) (*search, *tileSearch, error) {
	first, err := nn.EmbeddedConvNet(modelName)
	if err != nil {
		return nil, nil, err
	}
	second, err := nn.EmbeddedConvNet(tilesModelName)
	if err != nil {
		return nil, nil, err
	}
	games := first.Spec().Heads[0].Classes - 1
	tiles := &tileSearch{
		search:   search{net: second, firstGame: games, minCells: 3 * 3, picture: picture},
		needless: game != AnyGame && game < games,
	}
	return &search{net: first, minCells: 4 * 4, picture: picture}, tiles, nil
}

// lookWithBoth returns the detections of one scale. Once tiles have been seen clearly, only they are looked at again.
func lookWithBoth(grids *search, tiles *tileSearch, scale float64) ([]*Detection, error) {
	if tiles.seen {
		return tiles.amend(nil, scale)
	}
	found, err := grids.look(scale)
	if err != nil {
		return nil, err
	}
	return tiles.amend(found, scale)
}

// look returns the detections of one scale, the largest first.
func (s *search) look(scale float64) ([]*Detection, error) {
	found, err := s.detect(scale, image.Rectangle{})
	if err != nil {
		return nil, err
	}
	first := slices.IndexFunc(found, (*Detection).Confident)
	if first >= 0 && !s.settled {
		s.settled = true
		more, err := s.lookBeside(found[first], scale)
		if err != nil {
			return nil, err
		}
		found = append(found, more...)
	}
	slices.SortStableFunc(found, func(a, b *Detection) int { return cmp.Compare(b.Side(), a.Side()) })
	return found, nil
}

// lookBeside looks for boards about as large as one found at a scale, whose cells were too small to show there.
func (s *search) lookBeside(board *Detection, scale float64) ([]*Detection, error) {
	const (
		viewSide = 11 * minPitch // pixels in which the largest daily board shows
		minShare = 0.75          // of the board's side, which the picture must have free beside it
		minZoom  = 1.15          // any less shows nothing new
	)
	taken := board.Bounds()
	size := s.picture.Size()
	room := max(taken.Min.X, taken.Min.Y, size.X-taken.Max.X, size.Y-taken.Max.Y)
	finer := board.Side() / viewSide
	tooLarge := float64(size.X*size.Y)/(finer*finer) > maxViewArea/4
	if float64(room) < minShare*board.Side() || scale < minZoom*finer || tooLarge {
		return nil, nil
	}
	return s.detect(finer, taken)
}

// detect refines the largest components that the picture has at a scale, outside a part that is taken.
func (s *search) detect(scale float64, taken image.Rectangle) (found []*Detection, err error) {
	const minShare = 0.1 // of a clear board's spots; anything smaller beside it is an example or an icon

	m, err := predictWhole(s.net, s.picture, scale)
	if err != nil {
		return nil, err
	}
	m.ignore(taken)
	components := m.components()
	fewest := 0.0
	for _, spots := range components[:min(len(components), maxComponents)] {
		if float64(len(spots)) < fewest {
			break
		}
		detections, err := s.refineParts(m, spots, taken)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(detections, (*Detection).Confident) {
			fewest = max(fewest, minShare*float64(len(spots)))
		}
		found = append(found, detections...)
	}
	return found, nil
}

// refineParts refines a component or, if it is two boards, each without the other.
func (s *search) refineParts(m *heatmap, spots component, taken image.Rectangle) ([]*Detection, error) {
	var pair []*Detection
	parts := m.split(spots)
	for i, part := range parts {
		other := m.area(parts[1-i])
		detection, err := s.refine(m, part, other)
		if err != nil {
			return nil, err
		}
		if detection == nil || !detection.Confident() {
			break
		}
		detection.trimBeside(other)
		pair = append(pair, detection)
	}
	if len(pair) == 2 && pair[0].Square() && pair[1].Square() {
		return pair, nil
	}

	whole, err := s.refine(m, spots, taken)
	if whole == nil {
		return nil, err
	}
	return []*Detection{whole}, nil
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
func (s *search) refine(m *heatmap, spots component, taken image.Rectangle) (*Detection, error) {
	for round := 0; ; round++ {
		toCells, fits := m.fitLattice(spots)
		if !fits {
			return nil, nil
		}
		box := m.cellBounds(spots, toCells)
		if box.Empty() || max(box.Dx(), box.Dy()) > maxBoardSide {
			return nil, nil
		}
		converged := round > 0 && m.converged(spots, toCells)
		if converged || round == maxRefinements {
			detection := newDetection(s.picture, m, toCells, box.Inset(-1))
			detection.converged = converged
			detection.firstGame = s.firstGame
			detection.minCells = s.minCells
			return detection, nil
		}

		box = box.Inset(-refinedMargin)
		viewToCells := imaging.Scaling(1.0/refinedPitch, float64(box.Min.X), float64(box.Min.Y))
		closer, err := predict(s.net, s.picture, viewToCells.Then(toCells.Inverse()), box.Size().Mul(refinedPitch))
		if err != nil {
			return nil, err
		}
		closer.ignore(taken)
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
