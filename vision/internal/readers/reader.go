package readers

import (
	"fmt"
	"image/color"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/imaging"
	"puzzle-arena/vision/internal/render"
)

// A Reader reads one game, or several that look alike.
type Reader struct {
	name  string
	about string // what it reads, for the list of models
	games []game

	// The network and its training.
	crop        crop
	heads       []head // training favours the cells for which one of the first two is not 0
	channels    int    // of the middle layers
	steps       int
	needsPieces bool // its training pictures show piece sets

	// recrop, if set, may choose another crop after a first scan.
	recrop func(*scan) crop
	// read returns the readings of a scan, likeliest first. It may measure the backgrounds in its own way.
	read func(*scan) []Reading
}

// A game is a kind of board: how to make an empty one, and how to draw one to train on.
type game struct {
	kind    solver.Kind
	blank   func(rows, cols int) (solver.Board, error)
	painter render.Painter
}

func gridGame(g solver.Game, painter render.Painter) game {
	return game{
		kind:    g.Kind,
		blank:   func(rows, cols int) (solver.Board, error) { return g.Blank(rows, cols) },
		painter: painter,
	}
}

// Painters lists what draws the games that r reads.
func (r *Reader) Painters() []render.Painter {
	var painters []render.Painter
	for _, g := range r.games {
		painters = append(painters, g.painter)
	}
	return painters
}

// Blank returns the empty board of a size, of the given kind or, if that is "", of any that r reads.
func (r *Reader) Blank(kind solver.Kind, rows, cols int) (board solver.Board, err error) {
	err = fmt.Errorf("%s is not read by %s", kind, r.model())
	for _, g := range r.games {
		if kind != "" && kind != g.kind {
			continue
		}
		board, err = g.blank(rows, cols)
		if err == nil {
			break
		}
	}
	return board, err
}

func (r *Reader) model() string { return "reader-" + r.name }

// Read fills in a blank board, whose cells the map takes to the picture. It also
// returns the colour of each cell's background, row by row.
func (r *Reader) Read(
	picture *imaging.Pyramid, toPicture imaging.Homography, blank solver.Board,
) ([]Reading, []color.RGBA, error) {
	net, err := nn.EmbeddedConvNet(r.model())
	if err != nil {
		return nil, nil, err
	}

	s := newScan(r.crop, picture, toPicture, blank)
	if err := s.predict(net); err != nil {
		return nil, nil, err
	}
	better := r.crop
	if r.recrop != nil {
		better = r.recrop(s)
	}
	if better != r.crop {
		s = newScan(better, picture, toPicture, blank)
		if err := s.predict(net); err != nil {
			return nil, nil, err
		}
	}

	readings := r.read(s)
	var colors []color.RGBA
	for _, background := range s.backgroundsOf(s.cells) {
		colors = append(colors, background.rgba())
	}
	return readings, colors, nil
}
