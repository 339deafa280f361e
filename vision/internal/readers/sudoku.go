package readers

import (
	"maps"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

var sudokuReader = &Reader{
	name: "sudoku", about: "the digits of Sudoku and Mini Sudoku", games: []game{gridGame(sudoku.Game), gridGame(sudoku.Mini)},
	lens: cellLens, width: 48, steps: 3000, read: readSudoku,
	heads: []head{{"digit", 10, shownMark}},
}

// readSudoku reads the digits once, and parts them into givens and entries in each way that apps use.
func readSudoku(s *sheet) []Reading {
	var pixels []rgb
	for _, c := range s.cells { // pencil marks fill the corners, but never half of a cell
		pixels = pixelsOf(s.view, s.inside(c, 0.12), pixels[:0])
		s.grounds[c] = medianColor(pixels)
	}
	inks := s.measureInks()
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
			r.setMark(c, chances, inks.chanceGiven(c, givens))
		}
		if !slices.ContainsFunc(readings, func(o Reading) bool { return maps.Equal(o.Entries.Marks, r.Entries.Marks) }) {
			readings = append(readings, r)
		}
	}
	return readings
}

// onShade keeps the digits on shaded cells, if no empty cell has their shade.
func (s *sheet) onShade(inks digitInks) digitInks {
	const alike = 9
	empty := s.groundsOf(s.where(func(c solver.Cell) bool { return s.likeliest("digit", c) == 0 }))
	if len(empty) == 0 { // on a full board the paper is the most extreme ground
		empty = []rgb{slices.MaxFunc(s.groundsOf(s.cells), func(a, b rgb) int { return int(extremity(a) - extremity(b)) })}
	}
	return inks.where(func(k ink) bool {
		return !slices.ContainsFunc(empty, func(ground rgb) bool { return ground.distance(k.ground) < alike })
	})
}

func extremity(c rgb) float64 { return max(c.lightness(), 255-c.lightness()) }
