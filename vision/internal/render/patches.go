package render

import (
	"slices"
	"strconv"

	"puzzle-arena/solver"
	"puzzle-arena/solver/patches"
	"puzzle-arena/vision/internal/canvas"
)

// Patches is the painter of Patches boards.
var Patches = Painter{scatter: scatterPatches, paint: paintPatches}

func scatterPatches(d dice) (solver.Board, solver.Fill) {
	rows, cols := d.oblong(4, 6, 12)
	board, entries := blank(patches.Game, rows, cols), solver.Fill{}
	played, highest := oneOf(d, 0, 0, 0.5, 1), min(rows*cols, oneOf(d, 9, 12, 20, 36, 64))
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

// tiling cuts a board into rectangles.
func (d dice) tiling(rows, cols int) []solver.Box {
	var boxes []solver.Box
	longest := d.count(2, 5)
	covered := func(c solver.Cell) bool {
		return !c.In(rows, cols) || slices.ContainsFunc(boxes, func(b solver.Box) bool { return b.Contains(c) })
	}
	for _, c := range solver.Cells(rows, cols) {
		if covered(c) {
			continue
		}
		box := solver.Box{Top: c.Row, Left: c.Col, Height: min(d.count(1, longest), rows-c.Row), Width: d.count(1, longest)}
		for slices.ContainsFunc(box.Cells(), covered) {
			box.Width--
		}
		boxes = append(boxes, box)
	}
	return boxes
}

func boxRect(b solver.Box) canvas.Rect {
	return canvas.At(float64(b.Left), float64(b.Top), float64(b.Width), float64(b.Height))
}

func paintPatches(s *scene) {
	palette := []uint32{0xe40101, 0xef6c00, 0xc49000, 0x00a651, 0x0097a7, 0x00afff, 0x7c4dff, 0x6d4c41, 0xe61b59}
	colors, tinted := map[solver.Cell]canvas.Color{}, s.chance(0.25)
	if !s.dark {
		s.Box(s.grid(), s.card.Toward(canvas.White, s.about(0, 1, 1)))
	}
	for _, c := range s.cells() {
		if s.given(c) == 0 {
			continue
		}
		usual := canvas.Hex(palette[(len(colors)*4+s.count(0, 8))%len(palette)])
		colors[c] = oneOf(s.dice, usual, usual, s.vivid().Toward(canvas.Black, 0.15))
		if tinted {
			s.Box(square(c), colors[c].Alpha(0.28))
		}
	}
	s.dashedGrid()
	s.frame(s.about(0.015, 0.03, 0.05), s.about(0, 0.1, 0.2), s.card.Toward(s.ink, s.about(0.04, 0.1, 0.5)))
	s.drawnPatches(colors)
	s.badges(colors)
	if s.chance(0.1) {
		s.messageBox()
	}
}

func (s *scene) dashedGrid() {
	color, width := s.card.Toward(s.themed(0xc3c3c3, 0x8a8d90), s.about(0.4, 1, 1.6)), s.about(0.008, 0.015, 0.03)
	if s.chance(0.15) {
		s.rule(1, 1, width, color.Alpha(0.6))
		return
	}
	period, share := s.about(0.05, 0.07, 0.2), s.between(0.45, 0.7)
	for line := 1; line < max(s.rows, s.cols); line++ {
		for along := 0.0; along < float64(max(s.rows, s.cols))-period; along += period {
			if line < s.rows && along < float64(s.cols) {
				s.Box(canvas.At(along, float64(line)-width/2, period*share, width), color)
			}
			if line < s.cols && along < float64(s.rows) {
				s.Box(canvas.At(float64(line)-width/2, along, width, period*share), color)
			}
		}
	}
}

// drawnPatches paints the player's rectangles, and turns the clue of a wrong one black.
func (s *scene) drawnPatches(colors map[solver.Cell]canvas.Color) {
	inset, outline, opacity := s.about(0, 0.02, 0.07), s.about(0.025, 0.045, 0.07), s.about(0.2, 0.4, 0.55)
	radius, counted := s.about(0.03, 0.08, 0.2), s.chance(0.8)
	for _, box := range s.Entries.Boxes {
		patch, cells := boxRect(box).Grown(-inset), box.Cells()
		clue := cells[max(0, slices.IndexFunc(cells, func(c solver.Cell) bool { return s.given(c) != 0 }))]
		color := colors[clue].Alpha(1)
		if s.chance(0.1) {
			color, colors[clue] = canvas.Hex(0xe27c8b), canvas.Hex(0x191717)
			s.Box(patch, color.Alpha(0.18))
			s.stripe(patch, 0.3, 0.25, color.Alpha(0.22))
		} else {
			s.Box(patch.Grown(-outline/2), color.Alpha(opacity))
		}
		s.Fill(patch.Border(radius, outline), color)
		if at := patch.Centre(); counted {
			if at == centre(clue) {
				at = at.Plus(oneOf(s.dice, 0.5, -0.5), 0)
			}
			size := s.about(0.17, 0.2, 0.3)
			s.Fill(at.Around(size, size).Border(0.04, 0.015), color)
			s.Fill(s.font.Text(strconv.Itoa(len(cells)), at, size/2), color)
		}
	}
}

func (s *scene) badges(colors map[solver.Cell]canvas.Color) {
	size, radius := s.about(0.85, 1, 1.12), s.about(0.02, 0.06, 0.12)
	long, short, side := s.about(0.7, 0.75, 0.8)*size, s.about(0.44, 0.5, 0.54)*size, s.about(0.56, 0.6, 0.66)*size
	sizes := [...][2]float64{patches.Square: {side, side}, patches.Wide: {long, short}, patches.Tall: {short, long}}
	write, opacity, shadow := s.lettering(s.about(0.2, 0.28, 0.34)), s.about(0.28, 0.4, 0.6), s.about(0, 0.1, 0.2)
	for _, c := range s.cells() {
		switch shape, at := s.given(c), centre(c); shape {
		case 0:
			continue
		case patches.Any:
			for _, arm := range []canvas.Rect{at.Around(long, short), at.Around(short, long)} {
				s.Fill(arm.Rounded(radius), colors[c].Alpha(opacity))
				s.Fill(arm.Border(radius, 0.015), colors[c].Alpha(s.between(0.2, 0.9)))
			}
		default:
			badge := at.Around(sizes[shape][0], sizes[shape][1]).Rounded(radius)
			s.Fill(badge.Moved(0, 0.03), canvas.Black.Alpha(shadow))
			s.Fill(badge, colors[c])
		}
		if area := s.Board.Value(solver.Slot{Part: patches.Area, Cell: c}); area != 0 {
			write(strconv.Itoa(area), centre(c), canvas.White)
		}
	}
}

// messageBox covers part of the board with text, and drops the clues that it hides from the truth.
func (s *scene) messageBox() {
	box := centre(s.anyCell()).Plus(s.spread(0.5), s.spread(0.3)).Around(s.between(2.5, 4.5), s.between(0.8, 1.5))
	s.Fill(box.Rounded(0.1), s.card)
	s.Fill(box.Border(0.1, 0.03), canvas.Hex(0xe27c8b))
	s.prose(box.Grown(-0.2), s.between(0.13, 0.2))
	for _, c := range s.cells() {
		if box.Overlaps(centre(c).Around(0.1, 0.1)) {
			s.Board = s.Board.With(solver.At(c), 0).With(solver.Slot{Part: patches.Area, Cell: c}, 0)
		}
	}
}
