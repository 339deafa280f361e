package readers

import (
	"fmt"
	"image"
	"image/color"
	"slices"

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
	bare        bool // its boards may show no symbol, so the locator needs twice as many
	turns       bool // its boards, which are square, may be photographed on their side or upside down
	loose       bool // its boards are a few tiles on the bare page, with no lines and no frame

	// recrop, if set, may choose another crop after a first scan.
	recrop func(*scan) crop
	// mirrored, if set, reports whether the board is to be read from right to left.
	mirrored func(*scan) bool
	// read returns the readings of a scan, likeliest first. It may measure the backgrounds in its own way.
	read func(*scan) []Reading
	// restore, if set, may return the scan's view as it would be without a filter or a hint, to be read in its place.
	restore func(*scan) *image.RGBA
	// seamless, if set, reports whether what was read accounts for an edge that shows no line.
	seamless func(Reading, solver.Edge) bool
	// whole, if set, reports whether what was read shows that no line of the board is missing.
	whole func(Reading) bool
	// foreign, if set, reports whether what was read is something else that looks like the game.
	foreign func(Reading) bool
	// variant, if set, reports whether the board is drawn for other rules than the game's.
	variant func(*scan) bool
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

// Painters lists what draws the games that r reads, each as often as the locator is to be shown it.
func (r *Reader) Painters() []render.Painter {
	var painters []render.Painter
	for _, g := range r.games {
		painters = append(painters, slices.Repeat([]render.Painter{g.painter}, 1+oneIf(r.bare))...)
	}
	return painters
}

// Loose reports whether r's boards are loose tiles, which have a locator of their own.
func (r *Reader) Loose() bool { return r.loose }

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

// Findings are all that a reader makes of a board.
type Findings struct {
	ToPicture imaging.Homography // from the cells as they were read, which may be turned or mirrored
	Readings  []Reading          // likeliest first
	Colors    []color.RGBA       // of each cell's background, row by row
	Hidden    []solver.Cell      // under glare, or something plain
	Covered   bool               // an outer row or column is hidden, or the board ends without its frame
	Foreign   bool               // it is no board of the game after all
	Variant   bool               // the board is drawn for other rules
	// IsPart reports whether the grid goes on beyond the cells that were read. It takes another look at the picture.
	IsPart func() bool
}

// Read fills in a blank board, whose cells the map takes to the picture.
func (r *Reader) Read(picture *imaging.Pyramid, toPicture imaging.Homography, blank solver.Board) (Findings, error) {
	net, err := nn.EmbeddedConvNet(r.model())
	if err != nil {
		return Findings{}, err
	}
	s := newScan(r.crop, picture, toPicture, blank)
	defer s.features.Release()
	if err := s.predict(net); err != nil {
		return Findings{}, err
	}

	if upright := r.upright(s); upright != toPicture {
		s = newScan(r.crop, picture, upright, blank)
		if err := s.predict(net); err != nil {
			return Findings{}, err
		}
	}
	if better := r.bestCrop(s); better != r.crop {
		s = newScan(better, picture, s.toPicture, blank)
		if err := s.predict(net); err != nil {
			return Findings{}, err
		}
	}
	readings, err := r.readingsOf(s, net)
	if err != nil {
		return Findings{}, err
	}
	return r.findingsOf(s, readings), nil
}

// upright returns the map of a scan's cells to the picture, turned or mirrored if the board lies so.
func (r *Reader) upright(s *scan) imaging.Homography {
	side := float64(s.cols)
	switch {
	case r.turns:
		return imaging.QuarterTurns(s.turnsToUpright(), side).Then(s.toPicture)
	case r.mirrored != nil && r.mirrored(s):
		return imaging.Homography{-1, 0, side, 0, 1, 0, 0, 0, 1}.Then(s.toPicture)
	}
	return s.toPicture
}

func (r *Reader) bestCrop(s *scan) crop {
	if r.recrop == nil {
		return r.crop
	}
	return r.recrop(s)
}

// readingsOf reads a scan, or its restored view if it has one.
func (r *Reader) readingsOf(s *scan, net *nn.ConvNet) ([]Reading, error) {
	var view *image.RGBA
	if r.restore != nil {
		view = r.restore(s)
	}
	if view != nil {
		s = s.withView(view)
		defer s.features.Release()
		if err := s.predict(net); err != nil {
			return nil, err
		}
	}
	if err := s.lookAgain(net, r.heads); err != nil {
		return nil, err
	}
	return r.read(s), nil
}

func (r *Reader) findingsOf(s *scan, readings []Reading) Findings {
	found := Findings{ToPicture: s.toPicture, Readings: readings, Variant: r.variant != nil && r.variant(s)}
	found.Foreign = r.foreign != nil && r.foreign(readings[0])
	for _, background := range s.backgroundsOf(s.cells) {
		found.Colors = append(found.Colors, background.rgba())
	}
	if r.loose { // what follows goes by a grid's lines
		found.Foreign = s.isLookalike()
		found.IsPart = func() bool { return false }
		return found
	}

	covered := s.coveredCells(found.Readings[0], r.seamless)
	surelyWhole := s.rows == s.cols || r.whole != nil && r.whole(found.Readings[0])
	found.Covered = s.lacksOuterLine(covered) || !surelyWhole && !s.endsAlike()
	found.IsPart = func() bool { return r.hasManySizes(s) && s.goesOn() }
	found.Hidden = slices.Concat(covered, s.glaredCells())
	return found
}

// hasManySizes reports whether the scan's game also has boards with two lines more.
func (r *Reader) hasManySizes(s *scan) bool {
	_, err := r.Blank(s.blank.Kind(), s.rows+2, s.cols+2)
	return err == nil
}
