package render

import (
	"strconv"

	"puzzle-arena/vision/internal/canvas"
)

// paintTable draws a spreadsheet or a calendar.
func paintTable(s *scene) {
	width, calendar := oneOf(s.dice, 1, s.between(1, 1.4), s.between(1.4, 4)), s.chance(0.5)
	line, thick := s.card.Toward(s.ink, s.scale(0.1, 1)), s.scale(0.01, 0.06)
	ruledRows, ruledCols := s.chance(0.7), s.chance(0.7)
	write, number := s.lettering(s.between(0.25, 0.5)), s.count(0, 20)
	for row := range s.rows {
		for left := 0.0; left+width <= float64(s.cols); left += width {
			cell := canvas.At(left, float64(row), width, 1)
			if s.chance(0.15) {
				s.Box(cell, s.anyColor().Alpha(0.3))
			}
			if ruledRows {
				s.Box(canvas.At(left, cell.Top, width, thick), line)
			}
			if ruledCols {
				s.Box(canvas.At(left, cell.Top, thick, 1), line)
			}
			if number = number%31 + 1; !calendar {
				number = s.count(10, int(60*width*width*width))
			}
			write(strconv.Itoa(number), cell.Centre(), s.ink)
		}
	}
}

// paintTiles draws the board of another game, or a sheet of icons.
func paintTiles(s *scene) {
	gap, radius, share := s.between(0.02, 0.12), s.between(0, 0.2), s.unit()
	tiles := []canvas.Color{s.anyColor(), s.anyColor(), s.near(s.card, 60)}
	s.Box(s.grid(), oneOf(s.dice, s.card, s.anyColor()))
	write, icons, most := s.lettering(s.between(0.3, 0.55)), s.chance(0.3), oneOf(s.dice, 4, 8, 64)
	for _, c := range s.cells() {
		tile := square(c).Grown(-gap)
		if !s.chance(share) {
			s.Fill(tile.Rounded(radius), tiles[0])
			continue
		}
		color := oneOf(s.dice, tiles[1], tiles[2], s.vivid().Toward(tiles[2], 0.6))
		s.Fill(tile.Rounded(radius), color)
		if icons {
			s.blots(tile, 3)
		} else {
			write(strconv.Itoa(s.count(1, most)), tile.Centre(), s.against(color, 70))
		}
	}
}

// paintLetters draws a word search, which has no frame and no lines.
func paintLetters(s *scene) {
	write := s.lettering(s.between(0.25, 0.6))
	for _, c := range s.cells() {
		write(string(rune(s.count('A', 'Z'))), centre(c), s.ink)
	}
}

// paintQuilt draws a finished Patches, whose clues are gone.
func paintQuilt(s *scene) {
	for _, box := range s.tiling(s.rows, s.cols) {
		color, patch := s.vivid(), boxRect(box).Grown(-0.025)
		s.Fill(patch.Rounded(0.1), color)
		s.Box(patch.Grown(-0.05), s.card.Alpha(s.between(0.1, 0.3)))
	}
}

// paintProse draws a page of text, pictures and controls.
func paintProse(s *scene) {
	for range s.count(3, 16) {
		s.widget(centre(s.anyCell()).Around(s.scale(1, 12), s.scale(0.4, 6)))
	}
}
