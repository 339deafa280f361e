package render

import (
	"math"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/wend"
	"puzzle-arena/vision/internal/canvas"
)

// usualTilePitch is the spacing of the tiles that show word lengths, in board widths.
const usualTilePitch = 0.058

// Wend is the painter of Wend boards.
var Wend = Painter{scatter: scatterWend, paint: paintWend, footer: roomForTiles}

func scatterWend(d dice) (solver.Board, solver.Fill) {
	rows, cols := d.oblong(4, 5, 8)
	board, entries := blank(wend.Game, rows, cols), solver.Fill{}
	played, words := oneOf(d, 0, 0, 0.5, 1), 0
	for rest := d.tour(rows, cols); len(rest) > 0; {
		run := rest[:min(len(rest), d.count(1, 9))]
		rest = rest[len(run):]
		blocked := len(run) < 3 || d.chance(0.15)
		for _, c := range run {
			board = board.With(solver.At(c), d.count(1, 26))
			if blocked {
				board = board.With(solver.At(c), wend.Blocked)
			}
		}
		if blocked {
			continue
		}
		board = board.With(solver.Slot{Part: wend.Length, Cell: solver.Cell{Row: words}}, len(run))
		if words++; d.chance(played) {
			entries.Paths = append(entries.Paths, run)
		}
	}
	return board, entries
}

func wordLengths(board solver.Board) []int {
	puzzle, _ := board.(wend.Puzzle)
	return slices.Sorted(slices.Values(puzzle.Lengths()))
}

// roomForTiles returns the height of a row of tiles for each word, and of the gap above them.
func roomForTiles(board solver.Board) float64 {
	words := len(wordLengths(board))
	if words == 0 {
		return 0
	}
	_, cols := board.Size()
	return usualTilePitch * float64(cols*(words+1))
}

func paintWend(s *scene) {
	heavy, width := s.themed(0x424242, 0xc8c8c8), s.about(0.03, 0.06, 0.09)
	if s.dark && s.chance(0.4) {
		heavy = canvas.Grey(s.between(0, 130))
	}
	s.rule(1, 1, s.about(0.008, 0.015, 0.035), s.card.Toward(s.ink, s.about(0.04, 0.1, 0.35)))
	areas, blocked := map[solver.Cell]int{}, s.card.Toward(s.ink, s.about(0.15, 0.31, 0.85))
	for _, c := range s.cells() {
		if s.given(c) == wend.Blocked {
			areas[c] = -1
			s.Box(square(c).Grown(0.015), blocked)
		}
	}
	colors, tint := make([]canvas.Color, len(s.Entries.Paths)), s.about(0, 0.3, 0.4)
	for i, word := range s.Entries.Paths {
		colors[i] = canvas.HSV(s.between(0, 360)+100*float64(i), s.between(0.55, 1), s.between(0.68, 1))
		for _, c := range word {
			areas[c] = i + 1
			s.Box(square(c), colors[i].Alpha(tint))
		}
	}
	outlined, wordsOutlined := s.chance(0.93), s.chance(0.7)
	for _, e := range solver.Edges(s.rows, s.cols) {
		if a, b := areas[e.A], areas[e.B]; outlined && a != b && (wordsOutlined || min(a, b) < 0) {
			s.Box(bar(e, width, width/2), heavy)
		}
	}
	s.frame(width, s.about(0, 0.12, 0.25), heavy)
	onRibbon := oneOf(s.dice, canvas.Hex(0x181919), canvas.Hex(0x181919), s.ink, canvas.White)
	for i, word := range s.Entries.Paths {
		s.ribbon(word, colors[i], onRibbon)
	}
	if s.chance(0.1) {
		s.selectCell()
	}
	write := s.lettering(s.about(0.18, 0.26, 0.48))
	for _, c := range s.cells() {
		if letter := string(rune('A' - 1 + s.given(c))); areas[c] == 0 {
			write(letter, centre(c), s.ink)
		} else if areas[c] > 0 {
			write(letter, centre(c), onRibbon)
		}
	}
	s.lengthTiles()
}

func (s *scene) ribbon(word []solver.Cell, color, ink canvas.Color) {
	width, size := s.about(0.5, 0.63, 0.72), s.about(0.06, 0.09, 0.12)
	for i := 1; i < len(word); i++ {
		s.Fill(canvas.Line(width, centre(word[i-1]), centre(word[i])), color)
	}
	chevron := canvas.Line(s.about(0.2, 0.33, 0.5), canvas.Pt(-0.4, -1), canvas.Pt(0.4, 0), canvas.Pt(-0.4, 1))
	for i := 1; i < len(word); i++ {
		heading := math.Atan2(float64(word[i].Row-word[i-1].Row), float64(word[i].Col-word[i-1].Col))
		s.Fill(chevron.Placed(middle(solver.Between(word[i-1], word[i])), size, size, heading), ink.Alpha(0.85))
	}
	start := centre(word[0])
	s.Fill(start.Around(width+0.08, width+0.08).Border(width/2+0.04, 0.04), color.Toward(canvas.White, 0.65))
	if s.chance(0.8) {
		badge := start.Plus(oneOf(s.dice, -1.0, 1)*s.between(0.2, 0.3), -s.between(0.2, 0.3))
		s.Fill(canvas.Disc(badge, 0.16), canvas.White)
		s.Fill(canvas.Line(0.035, badge.Plus(-0.08, 0.01), badge.Plus(-0.02, 0.07), badge.Plus(0.08, -0.08)), canvas.Hex(0x057642))
	}
}

// lengthTiles draws a row of tiles for each word under the board.
func (s *scene) lengthTiles() {
	if s.chance(0.3) {
		return
	}
	pitch := float64(s.cols) * s.about(0.045, usualTilePitch, 0.08)
	top := float64(s.rows) + pitch*s.about(0.5, 1, 2.5)
	color, radius := s.card.Toward(s.ink, s.about(0.06, 0.1, 0.25)), pitch*s.about(0.1, 0.33, 0.4)
	for _, length := range wordLengths(s.Board) {
		for i := range length {
			s.Fill(canvas.At(float64(i)*pitch-0.04, top, 0.91*pitch, 0.91*pitch).Rounded(radius), color)
		}
		top += pitch
	}
	s.taken.Bottom = top
}
