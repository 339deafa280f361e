package readers

import (
	"cmp"
	"image"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/imaging"
)

// A crop says what a network sees of a cell: a square of the straightened board.
// Most reach past the right and lower edges, where signs, walls and paths lie.
type crop struct {
	pitch   int  // pixels to a cell
	side    int  // pixels to the square
	offset  int  // pixels from the cell's top left corner to the square's
	outside bool // also look left of the board and under it
}

var (
	cellCrop = crop{pitch: 48, side: 48}
	edgeCrop = crop{pitch: 44, side: 48, offset: 5}
)

// The shipped networks were trained with these values.
const (
	maxJitter    = 2  // pixels by which training moves a square
	contrastSide = 13 // pixels of the square that a pixel's contrast is measured against
)

// A scan is a straightened board, with what the network says of each cell.
type scan struct {
	crop
	blank      solver.Board
	rows, cols int
	cells      []solver.Cell

	picture   *imaging.Pyramid
	toPicture imaging.Homography
	view      *image.RGBA
	origin    image.Point     // of the first cell, in the view
	features  *imaging.Buffer // of the whole view

	batchIndex  map[solver.Cell]int
	outputs     map[string]nn.Tensor // by head
	backgrounds map[solver.Cell]rgb
}

// newScan straightens the board, with room for every cell's crop.
func newScan(c crop, picture *imaging.Pyramid, toPicture imaging.Homography, blank solver.Board) *scan {
	rows, cols := blank.Size()
	origin := image.Pt(maxJitter, maxJitter)
	padding := max(0, c.offset+c.side-c.pitch) + 2*maxJitter
	size := image.Pt(cols*c.pitch+padding, rows*c.pitch+padding)
	if c.outside {
		origin.X += c.pitch
		size = size.Add(image.Pt(c.pitch, c.pitch))
	}

	scale := 1 / float64(c.pitch)
	toCells := imaging.Scaling(scale, -float64(origin.X)*scale, -float64(origin.Y)*scale)
	view := picture.View(toCells.Then(toPicture), size)
	features := imaging.Borrow(size.X * size.Y * imaging.Channels)
	imaging.Features(view, contrastSide, features.Data)

	return &scan{
		crop:        c,
		blank:       blank,
		rows:        rows,
		cols:        cols,
		cells:       solver.Cells(rows, cols),
		picture:     picture,
		toPicture:   toPicture,
		view:        view,
		origin:      origin,
		features:    features,
		batchIndex:  map[solver.Cell]int{},
		backgrounds: map[solver.Cell]rgb{},
	}
}

// withView returns a scan of the same board that shows other pixels, and has no predictions yet.
func (s *scan) withView(view *image.RGBA) *scan {
	other := *s
	other.view = view
	other.features = imaging.Borrow(len(s.features.Data))
	imaging.Features(view, contrastSide, other.features.Data)
	other.backgrounds = map[solver.Cell]rgb{}
	return &other
}

// predict runs the network on every cell, and measures their backgrounds.
func (s *scan) predict(net *nn.ConvNet) (err error) {
	cells := s.croppedCells()
	crops := imaging.Borrow(len(cells) * s.side * s.side * imaging.Channels)
	defer crops.Release()
	in := nn.Tensor{N: len(cells), H: s.side, W: s.side, C: imaging.Channels, Data: crops.Data}
	for i, cell := range cells {
		s.copyCrop(cell, image.Point{}, in.Example(i))
		s.batchIndex[cell] = i
	}
	for _, cell := range s.cells {
		s.backgrounds[cell] = s.measureBackground(cell)
	}
	s.outputs, err = net.Predict(in)
	return err
}

// lookAgain looks at each cell that the network is unsure of from four more places, a little to each side,
// and takes the mean of all. A blurred or ragged symbol is then read better, and a lucky guess less surely.
func (s *scan) lookAgain(net *nn.ConvNet, heads []head) error {
	const (
		sure     = 0.99
		maxCells = 24 // with more, this is another game's board or past reading
	)
	shifts := [...]image.Point{{X: -1, Y: -1}, {X: 2, Y: -1}, {X: -2, Y: 1}, {X: 1, Y: 2}}
	leastSure := func(c solver.Cell) float32 {
		least := float32(1)
		for _, h := range heads {
			if h.matters == nil || h.matters(s, c) {
				least = min(least, slices.Max(s.probs(h.name, c)))
			}
		}
		return least
	}
	unsure := s.where(func(c solver.Cell) bool { return leastSure(c) < sure })
	slices.SortStableFunc(unsure, func(a, b solver.Cell) int { return cmp.Compare(leastSure(a), leastSure(b)) })
	unsure = unsure[:min(len(unsure), maxCells)]

	in := nn.NewTensor(len(unsure)*len(shifts), s.side, s.side, imaging.Channels)
	for i := range in.N {
		s.copyCrop(unsure[i/len(shifts)], shifts[i%len(shifts)], in.Example(i))
	}
	more, err := net.Predict(in)
	if err != nil {
		return err
	}
	for name, output := range more {
		for i := range in.N {
			mean := s.probs(name, unsure[i/len(shifts)])
			looks := float32(2 + i%len(shifts))
			for class, prob := range output.At(i, 0, 0) {
				mean[class] += (prob - mean[class]) / looks
			}
		}
	}
	return nil
}

// croppedCells lists the cells that the network looks at.
func (s *scan) croppedCells() []solver.Cell {
	if s.outside {
		return solver.Box{Left: -1, Height: s.rows + 1, Width: s.cols + 1}.Cells()
	}
	return s.cells
}

// corner returns a cell's top left pixel in the view.
func (s *scan) corner(c solver.Cell) image.Point {
	return s.origin.Add(image.Pt(c.Col, c.Row).Mul(s.pitch))
}

// inside returns a cell's pixels but for a margin, given in cells.
func (s *scan) inside(c solver.Cell, margin float64) image.Rectangle {
	whole := image.Rect(0, 0, s.pitch, s.pitch).Add(s.corner(c))
	return whole.Inset(int(margin*float64(s.pitch) + 0.5))
}

// copyCrop copies a cell's square of the features.
func (s *scan) copyCrop(c solver.Cell, jitter image.Point, into []float32) {
	from := s.corner(c).Add(image.Pt(s.offset, s.offset)).Add(jitter)
	lineSize := s.side * imaging.Channels
	for y := range s.side {
		start := ((from.Y+y)*s.view.Rect.Dx() + from.X) * imaging.Channels
		copy(into[y*lineSize:][:lineSize], s.features.Data[start:])
	}
}

// probs returns a head's probabilities for a cell, by class.
func (s *scan) probs(head string, c solver.Cell) []float32 {
	return s.outputs[head].At(s.batchIndex[c], 0, 0)
}

func (s *scan) likeliest(head string, c solver.Cell) int { return argmax(s.probs(head, c)) }

// where lists the board's cells that pass a test.
func (s *scan) where(test func(solver.Cell) bool) []solver.Cell {
	return slices.DeleteFunc(slices.Clone(s.cells), func(c solver.Cell) bool { return !test(c) })
}

// corners returns the parts of a cell that show its colour: symbols fill the middle, and signs and paths the sides.
func (s *scan) corners(c solver.Cell) (corners [4]image.Rectangle) {
	const lineMargin = 0.09 // of a cell, to keep clear of the grid's lines
	inner := s.inside(c, lineMargin)
	side := s.pitch / 8
	for i := range corners {
		at := inner.Min.Add(image.Pt(i%2, i/2).Mul(inner.Dx() - side))
		corners[i] = image.Rect(0, 0, side, side).Add(at)
	}
	return corners
}

func (s *scan) measureBackground(c solver.Cell) rgb {
	pixels := make([]rgb, 0, s.pitch*s.pitch/16)
	for _, corner := range s.corners(c) {
		pixels = appendPixels(pixels, s.view, corner)
	}
	return medianColor(pixels)
}

func (s *scan) backgroundsOf(cells []solver.Cell) []rgb {
	backgrounds := make([]rgb, len(cells))
	for i, c := range cells {
		backgrounds[i] = s.backgrounds[c]
	}
	return backgrounds
}
