package readers

import (
	"image"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/imaging"
)

// A lens says what a network sees of a cell: a square of the straightened board.
// Most reach past the right and lower edges, where signs, walls and paths lie.
type lens struct {
	pitch, side int  // pixels to a cell, and to the square
	lead        int  // pixels from the cell's top left corner to the square's
	outside     bool // also look left of the board and under it
}

var (
	cellLens = lens{pitch: 48, side: 48}
	edgeLens = lens{pitch: 44, side: 48, lead: 5}
)

const (
	maxShift   = 2 // pixels by which training moves a square
	detailSide = 13
)

// A sheet is a straightened board, with what the network says of each cell.
type sheet struct {
	lens
	blank      solver.Board
	rows, cols int
	cells      []solver.Cell

	picture   *imaging.Pyramid
	toPicture imaging.Homography
	view      *image.RGBA
	origin    image.Point // of the first cell, in the view
	planes    []float32

	examples map[solver.Cell]int
	answers  map[string]nn.Tensor
	grounds  map[solver.Cell]rgb
}

func (l lens) look(picture *imaging.Pyramid, toPicture imaging.Homography, blank solver.Board) *sheet {
	s := &sheet{
		lens: l, blank: blank, picture: picture, toPicture: toPicture, origin: image.Pt(maxShift, maxShift),
		examples: map[solver.Cell]int{}, grounds: map[solver.Cell]rgb{},
	}
	s.rows, s.cols = blank.Size()
	s.cells = solver.Cells(s.rows, s.cols)
	rest := max(0, l.lead+l.side-l.pitch) + 2*maxShift
	size := image.Pt(s.cols*l.pitch+rest, s.rows*l.pitch+rest)
	if l.outside {
		s.origin.X += l.pitch
		size = size.Add(image.Pt(l.pitch, l.pitch))
	}
	scale := 1 / float64(l.pitch)
	s.view = picture.View(imaging.Scaling(scale, -float64(s.origin.X)*scale, -float64(s.origin.Y)*scale).Then(toPicture), size)
	s.planes = make([]float32, size.X*size.Y*imaging.Channels)
	imaging.Planes(s.view, detailSide, s.planes)
	return s
}

// ask runs the network on every cell, and measures their grounds.
func (s *sheet) ask(net *nn.ConvNet) (err error) {
	cells := s.shown()
	in := nn.NewTensor(len(cells), s.side, s.side, imaging.Channels)
	for i, cell := range cells {
		s.cut(cell, image.Point{}, in.Example(i))
		s.examples[cell] = i
	}
	for _, cell := range s.cells {
		s.grounds[cell] = s.measureGround(cell)
	}
	s.answers, err = net.Predict(in)
	return err
}

// shown lists the cells that the network looks at.
func (s *sheet) shown() []solver.Cell {
	if s.outside {
		return solver.Box{Left: -1, Height: s.rows + 1, Width: s.cols + 1}.Cells()
	}
	return s.cells
}

func (s *sheet) corner(c solver.Cell) image.Point {
	return s.origin.Add(image.Pt(c.Col, c.Row).Mul(s.pitch))
}

// cut copies a cell's square of the planes.
func (s *sheet) cut(c solver.Cell, shift image.Point, into []float32) {
	from, line := s.corner(c).Add(image.Pt(s.lead, s.lead)).Add(shift), s.side*imaging.Channels
	for y := range s.side {
		copy(into[y*line:][:line], s.planes[((from.Y+y)*s.view.Rect.Dx()+from.X)*imaging.Channels:])
	}
}

// chances returns a head's answer about a cell.
func (s *sheet) chances(head string, c solver.Cell) []float32 {
	return s.answers[head].At(s.examples[c], 0, 0)
}

func (s *sheet) likeliest(head string, c solver.Cell) int { return argmax(s.chances(head, c)) }

func argmax[T float32 | float64](values []T) (best int) {
	for i, value := range values {
		if value > values[best] {
			best = i
		}
	}
	return best
}
