package render

import (
	"slices"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/wend"
)

// usualTilePitch is the spacing of the tiles that show word lengths, in board widths.
const usualTilePitch = 0.058

// Wend is the painter of Wend boards.
var Wend = Painter{randomBoard: randomWend, paint: paintWend, footer: roomForTiles}

func randomWend(d sampler) (solver.Board, solver.Fill) {
	rows, cols := d.boardSize(4, 5, 8)
	board := blank(wend.Game, rows, cols)
	entries := solver.Fill{}
	played := oneOf(d, 0, 0, 0.5, 1)
	words := 0
	for rest := d.randomPath(rows, cols); len(rest) > 0; {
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
		words++
		if d.chance(played) {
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
	heavy := s.themed(0x424242, 0xc8c8c8)
	width := s.about(0.03, 0.06, 0.09)
	if s.dark && s.chance(0.4) {
		heavy = paint.Grey(s.between(0, 130))
	}
	s.gridLines(1, 1, s.about(0.008, 0.015, 0.035), s.card.Mix(s.ink, s.about(0.04, 0.1, 0.35)))

	// An area is -1 for the blocked cells, 0 for the free ones, and counts the words from 1.
	areas := map[solver.Cell]int{}
	blocked := s.card.Mix(s.ink, s.about(0.15, 0.31, 0.85))
	for _, c := range s.cells() {
		if s.given(c) == wend.Blocked {
			areas[c] = -1
			s.Box(square(c).Outset(0.015), blocked)
		}
	}

	colors := make([]paint.Color, len(s.Entries.Paths))
	tint := s.about(0, 0.3, 0.4)
	for i, word := range s.Entries.Paths {
		colors[i] = paint.HSV(s.between(0, 360)+100*float64(i), s.between(0.55, 1), s.between(0.68, 1))
		for _, c := range word {
			areas[c] = i + 1
			s.Box(square(c), colors[i].Alpha(tint))
		}
	}

	outlined := s.chance(0.93)
	wordsOutlined := s.chance(0.7)
	for _, e := range solver.Edges(s.rows, s.cols) {
		a, b := areas[e.A], areas[e.B]
		if outlined && a != b && (wordsOutlined || min(a, b) < 0) {
			s.Box(bar(e, width, width/2), heavy)
		}
	}
	s.frame(width, s.about(0, 0.12, 0.25), heavy)

	onRibbon := oneOf(s.sampler, paint.Hex(0x181919), paint.Hex(0x181919), s.ink, paint.White)
	for i, word := range s.Entries.Paths {
		s.ribbon(word, colors[i], onRibbon)
	}
	if s.chance(0.1) {
		s.selectCell()
	}
	write := s.lettering(s.about(0.18, 0.26, 0.48))
	for _, c := range s.cells() {
		letter := string(rune('A' - 1 + s.given(c)))
		if areas[c] == 0 && s.chance(0.03) { // a ribbon that is just appearing
			s.Fill(paint.Circle(center(c), s.between(0.08, 0.33)), paint.HSV(s.between(0, 360), 0.6, 0.95))
		}
		if areas[c] == 0 {
			write(letter, center(c), s.ink)
		} else if areas[c] > 0 {
			write(letter, center(c), onRibbon)
		}
	}
	if s.chance(0.18) {
		s.dimAllBut(s.between(0.03, 0.2))
	}
	s.lengthTiles()
}

// dimAllBut darkens the board for a hint, which leaves a share of the cells lit.
func (s *scene) dimAllBut(lit float64) {
	shade := paint.Black.Alpha(s.about(0.4, 0.62, 0.7))
	for _, c := range s.cells() {
		if !s.chance(lit) {
			s.Box(square(c), shade)
		}
	}
}

func (s *scene) ribbon(word []solver.Cell, color, ink paint.Color) {
	width := s.about(0.5, 0.63, 0.72)
	size := s.about(0.06, 0.09, 0.12)
	for i := 1; i < len(word); i++ {
		s.Fill(stroke(width, center(word[i-1]), center(word[i])), color)
	}
	chevron := stroke(s.about(0.2, 0.33, 0.5), paint.Pt(-0.4, -1), paint.Pt(0.4, 0), paint.Pt(-0.4, 1))
	for i := 1; i < len(word); i++ {
		heading := center(word[i]).Sub(center(word[i-1])).Angle()
		at := middle(solver.Between(word[i-1], word[i]))
		s.Fill(chevron.Turned(heading).Placed(at, size), ink.Alpha(0.85))
	}
	start := center(word[0])
	s.Fill(paint.Around(start, width+0.08, width+0.08).Border(width/2+0.04, 0.04), color.Mix(paint.White, 0.65))
	if s.chance(0.8) {
		badge := start.Moved(oneOf(s.sampler, -1.0, 1)*s.between(0.2, 0.3), -s.between(0.2, 0.3))
		s.Fill(paint.Circle(badge, 0.16), paint.White)
		tick := stroke(0.035, badge.Moved(-0.08, 0.01), badge.Moved(-0.02, 0.07), badge.Moved(0.08, -0.08))
		s.Fill(tick, paint.Hex(0x057642))
	}
}

// lengthTiles draws a row of tiles for each word under the board.
func (s *scene) lengthTiles() {
	if s.chance(0.3) {
		return
	}
	pitch := float64(s.cols) * s.about(0.045, usualTilePitch, 0.08)
	top := float64(s.rows) + pitch*s.about(0.5, 1, 2.5)
	color := s.card.Mix(s.ink, s.about(0.06, 0.1, 0.25))
	radius := pitch * s.about(0.1, 0.33, 0.4)
	for _, length := range wordLengths(s.Board) {
		for i := range length {
			s.Fill(paint.RectAt(float64(i)*pitch-0.04, top, 0.91*pitch, 0.91*pitch).Rounded(radius), color)
		}
		top += pitch
	}
	s.taken.Max.Y = top
}
