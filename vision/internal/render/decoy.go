package render

import (
	"strconv"

	"puzzle-arena/internal/marks/paint"
)

// paintTable draws a spreadsheet or a calendar.
func paintTable(s *scene) {
	width := oneOf(s.sampler, 1, s.between(1, 1.4), s.between(1.4, 4))
	calendar := s.chance(0.5)
	line := s.card.Mix(s.ink, s.scale(0.1, 1))
	thick := s.scale(0.01, 0.06)
	ruledRows := s.chance(0.7)
	ruledCols := s.chance(0.7)
	write := s.lettering(s.between(0.25, 0.5))
	number := s.count(0, 20)
	for row := range s.rows {
		for left := 0.0; left+width <= float64(s.cols); left += width {
			cell := paint.RectAt(left, float64(row), width, 1)
			if s.chance(0.15) {
				s.Box(cell, s.anyColor().Alpha(0.3))
			}
			if ruledRows {
				s.Box(paint.RectAt(left, cell.Min.Y, width, thick), line)
			}
			if ruledCols {
				s.Box(paint.RectAt(left, cell.Min.Y, thick, 1), line)
			}
			number = number%31 + 1
			if !calendar {
				number = s.count(10, int(60*width*width*width))
			}
			write(strconv.Itoa(number), cell.Center(), s.ink)
		}
	}
}

// paintTiles draws the board of another game, or a sheet of icons.
func paintTiles(s *scene) {
	gap := s.between(0.02, 0.12)
	radius := s.between(0, 0.2)
	share := s.between(0.55, 1) // bare tiles are what a board without symbols looks like
	tiles := []paint.Color{s.anyColor(), s.anyColor(), s.near(s.card, 60)}
	s.Box(s.grid(), oneOf(s.sampler, s.card, s.anyColor()))
	write := s.lettering(s.between(0.3, 0.55))
	icons := s.chance(0.3)
	most := oneOf(s.sampler, 4, 8, 64)
	for _, c := range s.cells() {
		tile := square(c).Inset(gap)
		if !s.chance(share) {
			s.Fill(tile.Rounded(radius), tiles[0])
			continue
		}
		color := oneOf(s.sampler, tiles[1], tiles[2], s.vivid().Mix(tiles[2], 0.6))
		s.Fill(tile.Rounded(radius), color)
		if icons {
			s.blobs(tile, 3)
		} else {
			write(strconv.Itoa(s.count(1, most)), tile.Center(), s.against(color, 70))
		}
	}
}

// paintLetters draws a word search, which has no frame and no lines.
func paintLetters(s *scene) {
	write := s.lettering(s.between(0.25, 0.6))
	for _, c := range s.cells() {
		write(string(rune(s.count('A', 'Z'))), center(c), s.ink)
	}
}

// paintQuilt draws a board that is cut into coloured rectangles, with no clues.
func paintQuilt(s *scene) {
	for _, box := range s.tiling(s.rows, s.cols) {
		color := s.vivid()
		patch := boxRect(box).Inset(0.025)
		s.Fill(patch.Rounded(0.1), color)
		s.Box(patch.Inset(0.05), s.card.Alpha(s.between(0.1, 0.3)))
	}
}

// paintTimetable draws coloured blocks with their names, on a ruled page.
func paintTimetable(s *scene) {
	s.gridLines(1, 1, s.scale(0.01, 0.04), s.card.Mix(s.ink, s.scale(0.05, 0.25)))
	share := s.between(0.3, 1)
	gap := s.about(0.02, 0.04, 0.12)
	radius := s.about(0, 0.08, 0.2)
	pale := s.between(0, 0.6)
	height := s.between(0.1, 0.2)
	for _, box := range s.tiling(s.rows, s.cols) {
		if !s.chance(share) {
			continue
		}
		block := boxRect(box).Inset(gap)
		color := s.vivid().Mix(s.card, pale)
		s.Fill(block.Rounded(radius), color)
		name := s.font.Text(s.words(1), paint.Point{}, height)
		name = name.Moved(block.Min.X+0.08-name.Bounds().Min.X, block.Min.Y+1.3*height)
		s.FillWithin(block, name, opposite(color))
	}
}

// paintCrossword draws black squares and small numbers, such as stand beside a newspaper's puzzles.
func paintCrossword(s *scene) {
	s.setTheme(false)
	s.Printed = true
	s.Box(s.grid(), paint.White)
	for _, c := range s.cells() {
		if s.chance(0.24) {
			s.Box(square(c), s.ink)
		} else if s.chance(0.5) {
			s.Fill(s.font.Text(strconv.Itoa(s.count(1, 40)), center(c).Moved(-0.28, -0.3), 0.18), s.ink)
		}
	}
	width := s.between(0.015, 0.05)
	s.gridLines(1, 1, width, s.ink)
	s.frame(width, 0, s.ink)
}

// paintProse draws a page of text, pictures and controls.
func paintProse(s *scene) {
	for range s.count(3, 16) {
		s.widget(paint.Around(center(s.anyCell()), s.scale(1, 12), s.scale(0.4, 6)))
	}
}
