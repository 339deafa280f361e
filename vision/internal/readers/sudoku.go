package readers

import (
	"maps"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

var sudokuReader = &Reader{
	name: "sudoku", about: "the digits of Sudoku and Mini Sudoku", games: []game{gridGame(sudoku.Game), gridGame(sudoku.Mini)},
	lens: cellLens, width: 48, steps: 4000, refocus: magnifyDigits, read: readSudoku,
	heads: []head{{"digit", 10, shownMark}},
}

// magnifyDigits returns a lens on the middle of each cell, if the digits are small, as Mini Sudoku's are.
func magnifyDigits(s *sheet) lens {
	const smallest, wanted, most = 19, 23, 2 // pixels, and the zoom
	height := s.measureInks(0).usualHeight()
	if height == 0 || height >= smallest {
		return s.lens
	}
	pitch := 2 * int(float64(s.pitch)*min(wanted/height, most)/2)
	return lens{pitch: pitch, side: s.side, lead: (pitch - s.side) / 2}
}

// readSudoku reads the digits once, and parts them into givens and entries in each way that apps use.
func readSudoku(s *sheet) []Reading {
	var pixels []rgb
	for _, c := range s.cells { // pencil marks fill the corners, but never half of a cell
		pixels = pixelsOf(s.view, s.inside(c, 0.12), pixels[:0])
		s.grounds[c] = medianColor(pixels)
	}
	inks := s.measureInks(s.measureInks(0).usualHeight())
	fewest, fainterAreGiven := 17, false
	if s.blank.Kind() == sudoku.MiniKind {
		fewest, fainterAreGiven = 6, true
	}
	plain := inks.plain(fewest)
	splits := []digitInks{s.onShade(plain), plain.ofWeight(fainterAreGiven), plain, inks}
	if fainterAreGiven {
		splits[0], splits[1] = splits[1], splits[0]
	}
	var readings []Reading
	for i, givens := range splits {
		if i < len(splits)-1 && len(givens) < fewest {
			continue
		}
		r := s.newReading()
		for _, c := range s.cells {
			chances := s.chances("digit", c)[:s.rows+1]
			if _, written := inks[c]; !written && argmax(chances) != 0 {
				chances = slices.Concat([]float32{30}, chances[1:]) // a pencil mark, most likely
			}
			given := inks.chanceGiven(c, givens)
			if len(readings) > 0 && readings[0].Entries.Marks[c] != 0 {
				given = min(given, 0.58) // it looked like an entry, so taking it for a given is a doubt
			}
			r.setMark(c, chances, given)
		}
		if !slices.ContainsFunc(readings, func(o Reading) bool { return maps.Equal(o.Entries.Marks, r.Entries.Marks) }) {
			readings = append(readings, r)
		}
	}
	return readings
}

// onShade keeps the digits on shaded cells, if no empty cell has their shade.
func (s *sheet) onShade(inks digitInks) digitInks {
	empty := s.groundsOf(s.where(func(c solver.Cell) bool { return s.likeliest("digit", c) == 0 }))
	if len(empty) == 0 { // on a full board the paper is the most extreme ground
		empty = []rgb{slices.MaxFunc(s.groundsOf(s.cells), func(a, b rgb) int { return int(extremity(a) - extremity(b)) })}
	}
	shaded := inks.where(func(k ink) bool {
		return !slices.ContainsFunc(empty, func(ground rgb) bool { return ground.distance(k.ground) < sameGround })
	})
	if len(shaded) == len(inks) {
		return shaded
	}
	// Among entries, a cell with a colour of its own is the selected one, and players select their own digits.
	return shaded.where(func(k ink) bool {
		return len(shaded.where(func(other ink) bool { return other.ground.distance(k.ground) < sameGround })) > 1
	})
}

func extremity(c rgb) float64 { return max(c.lightness(), 255-c.lightness()) }
