package readers

import (
	"maps"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/vision/internal/render"
	"puzzle-arena/vision/internal/training"
)

var sudokuReader = &Reader{
	name:  "sudoku",
	about: "the digits of Sudoku and Mini Sudoku",
	games: []game{gridGame(sudoku.Game, render.Sudoku), gridGame(sudoku.Mini, render.MiniSudoku)},
	crop:  cellCrop,
	heads: []head{
		{name: "digit", classes: 10, label: shownMark},
		{name: "ink", classes: inPen + 1, label: shownInk, matters: never},
	},
	turns:    true,
	channels: 48,
	steps:    4000,
	recrop:   magnifyDigits,
	read:     readSudoku,
	variant:  (*scan).hasOtherBoxes,
}

// The ways in which a digit may have been made.
const (
	onScreen = iota
	inPrint
	inPen
)

func shownInk(p *render.Picture, c solver.Cell) int {
	switch {
	case shownMark(p, c) == 0:
		return training.NoLabel
	case !p.Printed:
		return onScreen
	case p.Entries.Marks[c] != 0:
		return inPen
	}
	return inPrint
}

// magnifyDigits returns a crop of the middle of each cell, if the digits are small, as Mini Sudoku's are.
func magnifyDigits(s *scan) crop {
	const (
		minHeight    = 19 // pixels: two fifths of the crop
		wantedHeight = 23 // about half of it
		maxZoom      = 2
	)
	height := s.measureGlyphs(anyHeight).medianHeight()
	if height == 0 || height >= minHeight {
		return s.crop
	}
	zoom := min(wantedHeight/height, maxZoom)
	pitch := 2 * int(float64(s.pitch)*zoom/2) // even, so that the crop is centred
	return crop{pitch: pitch, side: s.side, offset: (pitch - s.side) / 2}
}

// readSudoku reads the digits once, and parts them into givens and entries in each way that apps use.
func readSudoku(s *scan) []Reading {
	s.measureWholeBackgrounds()
	digits := s.measureGlyphs(s.measureGlyphs(anyHeight).medianHeight())

	var readings []Reading
	var firstEntries map[solver.Cell]int
	for i, givens := range s.possibleGivens(digits) {
		r := s.readDigits(digits, givens, firstEntries)
		if i == 0 {
			firstEntries = r.Entries.Marks
		}
		repeated := slices.ContainsFunc(readings, func(earlier Reading) bool {
			return maps.Equal(earlier.Entries.Marks, r.Entries.Marks)
		})
		if !repeated {
			readings = append(readings, r)
		}
	}
	return readings
}

// measureWholeBackgrounds takes the median of all of a cell: pencil marks fill its corners, but never half of it.
func (s *scan) measureWholeBackgrounds() {
	const lineMargin = 0.12 // of a cell, to keep clear of the boxes' heavy lines
	var pixels []rgb
	for _, c := range s.cells {
		pixels = appendPixels(pixels[:0], s.view, s.inside(c, lineMargin))
		s.backgrounds[c] = medianColor(pixels)
	}
}

// possibleGivens lists the sets of digits that may be the givens, likeliest first. The last is all of them.
func (s *scan) possibleGivens(digits glyphs) []glyphs {
	const minGivens, minMiniGivens = 17, 6 // with fewer, a board has several solutions

	if s.isPaper(digits) {
		return []glyphs{s.printed(digits), digits}
	}

	var sets []glyphs
	fewest := minGivens
	if s.blank.Kind() == sudoku.MiniKind {
		fewest = minMiniGivens
		plain := digits.leastColorful(fewest)
		fainter, _ := plain.splitByWeight()
		sets = []glyphs{fainter, s.onShade(plain), plain}
	} else {
		plain := digits.leastColorful(fewest)
		_, bolder := plain.splitByWeight()
		sets = []glyphs{s.onShade(plain), bolder, plain}
	}
	sets = slices.DeleteFunc(sets, func(givens glyphs) bool { return len(givens) < fewest })
	return append(sets, digits)
}

// isPaper reports whether most digits were printed or written. There shades and colours are the light's doing.
func (s *scan) isPaper(digits glyphs) bool {
	onScreens := float32(0)
	for _, c := range s.cells {
		if _, written := digits[c]; written {
			onScreens += s.probs("ink", c)[onScreen]
		}
	}
	return onScreens < float32(len(digits))/3
}

// printed leaves out the digits in pen, if some clearly are: a smudge alone can look like handwriting.
func (s *scan) printed(digits glyphs) glyphs {
	const clearly, minInPen = 0.95, 2
	penProb := func(c solver.Cell) float32 { return s.probs("ink", c)[inPen] }
	clear := s.where(func(c solver.Cell) bool { return s.likeliest("digit", c) != 0 && penProb(c) > clearly })
	kept := maps.Clone(digits)
	if len(clear) >= minInPen {
		maps.DeleteFunc(kept, func(c solver.Cell, _ glyph) bool { return penProb(c) > 0.5 })
	}
	return kept
}

// readDigits reads the board with one set of givens. firstEntries are those of the likeliest reading, if there is one.
func (s *scan) readDigits(digits, givens glyphs, firstEntries map[solver.Cell]int) Reading {
	const (
		pencilMarkOdds = 30   // to one, that a glyph which is too small is no digit
		doubtful       = 0.58 // likelier than not, yet low enough to be reported as uncertain
	)
	r := s.newReading()
	for _, c := range s.cells {
		probs := s.probs("digit", c)[:s.rows+1]
		_, fullSize := digits[c]
		if !fullSize && argmax(probs) != 0 {
			probs = slices.Concat([]float32{pencilMarkOdds}, probs[1:])
		}
		givenProb := digits.givenProb(c, givens)
		if firstEntries[c] != 0 { // it looked like an entry, so taking it for a given is a doubt
			givenProb = min(givenProb, doubtful)
		}
		r.setMark(c, probs, givenProb)
	}
	return r
}

// onShade keeps the digits on shaded cells, if no empty cell has their shade.
func (s *scan) onShade(digits glyphs) glyphs {
	unshaded := s.backgroundsOf(s.where(func(c solver.Cell) bool { return s.likeliest("digit", c) == 0 }))
	if len(unshaded) == 0 { // on a full board the paper is the background nearest to black or white
		paper := slices.MaxFunc(s.backgroundsOf(s.cells), func(a, b rgb) int {
			return int(extremity(a) - extremity(b))
		})
		unshaded = []rgb{paper}
	}
	shaded := digits.where(func(g glyph) bool { return !slices.ContainsFunc(unshaded, g.standsOn) })
	if len(shaded) == len(digits) {
		return shaded
	}
	// Among entries, a cell with a colour of its own is the selected one, and players select their own digits.
	return shaded.where(func(g glyph) bool { return shaded.countOn(g.background) > 1 })
}

func extremity(c rgb) float64 { return max(c.lightness(), 255-c.lightness()) }
