package render

import (
	"slices"
	"strconv"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/patches"
)

// Patches is the painter of Patches boards.
var Patches = Painter{randomBoard: randomPatches, paint: paintPatches}

func randomPatches(d sampler) (solver.Board, solver.Fill) {
	rows, cols := d.boardSize(4, 6, 12)
	board := blank(patches.Game, rows, cols)
	entries := solver.Fill{}
	played := oneOf(d, 0, 0, 0.5, 0.8, 1)
	highest := min(rows*cols, oneOf(d, 9, 12, 20, 36, 64))
	for _, box := range d.tiling(rows, cols) {
		clue := oneOf(d, box.Cells()...)
		board = board.With(solver.At(clue), d.count(patches.Square, patches.Any))
		if d.chance(0.8) {
			board = board.With(solver.Slot{Part: patches.Area, Cell: clue}, d.count(1, highest))
		}
		if d.chance(played) {
			entries.Boxes = append(entries.Boxes, box)
		}
	}
	return board, entries
}

var clueColors = paint.Hexes(0xe40101, 0xef6c00, 0xc49000, 0x00a651, 0x0097a7, 0x00afff, 0x7c4dff, 0x6d4c41, 0xe61b59)

func paintPatches(s *scene) {
	s.leansOnColor = true
	colors := map[solver.Cell]paint.Color{}
	tinted := s.chance(0.25)
	if !s.dark {
		s.Box(s.grid(), s.card.Mix(paint.White, s.about(0, 1, 1)))
	}
	for _, c := range s.cells() {
		if s.given(c) == 0 {
			continue
		}
		usual := clueColors[(len(colors)*4+s.count(0, 8))%len(clueColors)]
		colors[c] = oneOf(s.sampler, usual, usual, s.vivid().Mix(paint.Black, 0.15))
		if tinted {
			s.Box(square(c), colors[c].Alpha(0.28))
		}
	}
	s.dashedGrid()
	s.frame(s.about(0.015, 0.03, 0.05), s.about(0, 0.1, 0.2), s.card.Mix(s.ink, s.about(0.04, 0.1, 0.5)))
	s.drawnPatches(colors)
	s.badges(colors)
	if s.chance(0.1) {
		s.messageBox()
	}
}

func (s *scene) dashedGrid() {
	color := s.card.Mix(s.themed(0xc3c3c3, 0x8a8d90), s.about(0.4, 1, 1.6))
	width := s.about(0.008, 0.015, 0.03)
	if s.chance(0.15) {
		s.gridLines(1, 1, width, color.Alpha(0.6))
		return
	}
	period := s.about(0.05, 0.07, 0.2)
	share := s.between(0.45, 0.7)
	for line := 1; line < max(s.rows, s.cols); line++ {
		for along := 0.0; along < float64(max(s.rows, s.cols))-period; along += period {
			if line < s.rows && along < float64(s.cols) {
				s.Box(paint.RectAt(along, float64(line)-width/2, period*share, width), color)
			}
			if line < s.cols && along < float64(s.rows) {
				s.Box(paint.RectAt(float64(line)-width/2, along, width, period*share), color)
			}
		}
	}
}

// drawnPatches paints the player's rectangles, and turns the clue of a wrong one black.
func (s *scene) drawnPatches(colors map[solver.Cell]paint.Color) {
	inset := s.about(0, 0.02, 0.07)
	outline := s.about(0.025, 0.045, 0.07)
	opacity := s.about(0.2, 0.4, 0.55)
	radius := s.about(0.03, 0.08, 0.2)
	counted := s.chance(0.8)
	for _, box := range s.Entries.Boxes {
		patch := boxRect(box).Inset(inset)
		cells := box.Cells()
		first := slices.IndexFunc(cells, func(c solver.Cell) bool { return s.given(c) != 0 })
		clue := cells[max(0, first)]
		color := colors[clue].Alpha(1)
		if s.chance(0.1) {
			color = paint.Hex(0xe27c8b)
			colors[clue] = paint.Hex(0x191717)
			s.Box(patch, color.Alpha(0.18))
			s.stripe(patch, 0.3, 0.25, color.Alpha(0.22))
		} else {
			s.Box(patch.Inset(outline/2), color.Alpha(opacity))
		}
		s.Fill(patch.Border(radius, outline), color)
		if counted {
			at := patch.Center()
			if at == center(clue) {
				at = at.Moved(oneOf(s.sampler, 0.5, -0.5), 0)
			}
			size := s.about(0.17, 0.2, 0.3)
			s.Fill(paint.Around(at, size, size).Border(0.04, 0.015), color)
			s.Fill(s.font.Text(strconv.Itoa(len(cells)), at, size/2), color)
		}
	}
}

func (s *scene) badges(colors map[solver.Cell]paint.Color) {
	size := s.about(0.85, 1, 1.12)
	radius := s.about(0.02, 0.06, 0.12)
	long := s.about(0.7, 0.75, 0.8) * size
	short := s.about(0.44, 0.5, 0.54) * size
	side := s.about(0.56, 0.6, 0.66) * size
	sizes := [...][2]float64{patches.Square: {side, side}, patches.Wide: {long, short}, patches.Tall: {short, long}}
	write := s.lettering(s.about(0.2, 0.28, 0.34))
	opacity := s.about(0.28, 0.4, 0.6)
	shadow := s.about(0, 0.1, 0.2)
	for _, c := range s.cells() {
		at := center(c)
		switch shape := s.given(c); shape {
		case 0:
			continue
		case patches.Any:
			for _, arm := range []paint.Rect{paint.Around(at, long, short), paint.Around(at, short, long)} {
				s.Fill(arm.Rounded(radius), colors[c].Alpha(opacity))
				s.Fill(arm.Border(radius, 0.015), colors[c].Alpha(s.between(0.2, 0.9)))
			}
		default:
			badge := paint.Around(at, sizes[shape][0], sizes[shape][1]).Rounded(radius)
			s.Fill(badge.Moved(0, 0.03), paint.Black.Alpha(shadow))
			s.Fill(badge, colors[c])
		}
		if area := s.Board.Value(solver.Slot{Part: patches.Area, Cell: c}); area != 0 {
			write(strconv.Itoa(area), center(c), paint.White)
		}
	}
}

// messageBox covers part of the board with text, and drops the clues that it hides from the truth.
func (s *scene) messageBox() {
	at := center(s.anyCell()).Moved(s.spread(0.5), s.spread(0.3))
	box := paint.Around(at, s.between(2.5, 4.5), s.between(0.8, 1.5))
	s.Fill(box.Rounded(0.1), s.card)
	s.Fill(box.Border(0.1, 0.03), paint.Hex(0xe27c8b))
	s.prose(box.Inset(0.2), s.between(0.13, 0.2))
	s.covers = append(s.covers, box)
	for _, c := range s.cells() {
		if box.Overlaps(paint.Around(center(c), 0.1, 0.1)) {
			s.Board = s.Board.With(solver.At(c), 0).With(solver.Slot{Part: patches.Area, Cell: c}, 0)
		}
	}
}
