package render

import (
	"math"
	"strconv"

	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/vision/internal/canvas"
)

// The painters of the two sizes of Sudoku.
var (
	Sudoku     = Painter{scatter: scatterSudoku(sudoku.Game), paint: paintSudoku}
	MiniSudoku = Painter{scatter: scatterSudoku(sudoku.Mini), paint: paintSudoku}
)

func scatterSudoku(game solver.Game) func(dice) (solver.Board, solver.Fill) {
	return func(d dice) (solver.Board, solver.Fill) {
		side := game.Sizes[0]
		board, entries := blank(game, side, side), solver.Fill{}.Clone()
		givens, played := d.between(0.2, 0.55), oneOf(d, 0, 0, 0.5, 1)
		for _, c := range solver.Cells(side, side) {
			if d.chance(givens) {
				board = board.With(solver.At(c), d.count(1, side))
			} else if d.chance(played) {
				entries.Marks[c] = d.count(1, side)
			}
		}
		return board, entries
	}
}

// A sudokuLook is the colours and the lettering of one app, site or newspaper.
type sudokuLook struct {
	paper, cellLine, boxLine, given, entry canvas.Color
	height                                 float64
}

func (s *scene) sudokuLook() sudokuLook {
	if s.Board.Kind() == sudoku.MiniKind && s.chance(0.6) {
		paper, line := s.themed(0xffffff, 0x1b1f22), s.themed(0x666666, 0x979999)
		given := paper.Toward(s.ink, oneOf(s.dice, s.about(0.38, 0.55, 0.7), s.about(0.38, 0.55, 0.7), 1))
		return sudokuLook{paper, line.Toward(paper, s.about(0, 0, 0.7)), line, given, s.ink, s.about(0.17, 0.28, 0.4)}
	}
	paper := s.themed(0xffffff, 0x25242c)
	look := sudokuLook{
		paper: paper, cellLine: paper.Toward(s.ink, s.scale(0.08, 1)), boxLine: paper.Toward(s.ink, s.about(0.15, 0.7, 1)),
		given: paper.Toward(s.ink, s.about(0.35, 1, 1)), entry: s.themed(0x0d47a1, 0x7fb2ff), height: s.about(0.3, 0.48, 0.74),
	}
	switch {
	case s.chance(0.3):
		look.paper = s.anyColor()
		look.cellLine, look.boxLine = s.against(look.paper, 15), s.against(look.paper, 30)
		look.given, look.entry = s.against(look.paper, 75), s.against(look.paper, 60)
	case s.dark && s.chance(0.3):
		look.cellLine, look.boxLine = paper.Toward(canvas.Black, 0.35), canvas.Black
	}
	return look
}

func paintSudoku(s *scene) {
	look := s.sudokuLook()
	boxRows := s.rows / 3
	if s.chance(0.25) { // apps have pages of any colour
		s.card = s.anyColor()
		s.Box(s.Area(), s.card)
	}
	s.Box(s.grid(), look.paper)
	if s.chance(0.12) {
		s.texture(s.grid(), s.between(0.1, 0.35))
	}
	s.shadeCells(look, boxRows)
	inverted := map[solver.Cell]canvas.Color{}
	for range oneOf(s.dice, 0, 0, 1, 5) {
		c, color := s.anyCell(), oneOf(s.dice, s.vivid(), s.anyColor())
		s.Fill(square(c).Rounded(oneOf(s.dice, 0, 0, 0.15, 0.5)), color)
		inverted[c] = oneOf(s.dice, color.Opposite(), s.against(color, 70))
	}
	thin := s.about(0.005, 0.014, 0.045)
	thick := thin + s.about(0.005, 0.04, 0.09)
	s.rule(1, 1, thin, look.cellLine)
	s.rule(boxRows, 3, thick, look.boxLine)
	if s.chance(0.7) {
		s.frame(thick*s.about(0.5, 1, 1.5), s.about(0, 0.05, 0.2), look.boxLine)
	}
	if s.chance(0.25) {
		s.selectCell()
	}
	s.digits(look, inverted)
}

// shadeCells greys the givens or every other box, and lights the selected cell's lines.
func (s *scene) shadeCells(look sudokuLook, boxRows int) {
	shade := oneOf(s.dice, look.given, look.given, s.vivid()).Alpha(s.between(0.05, 0.22))
	light := s.vivid().Toward(look.given, s.unit()).Alpha(s.between(0.06, 0.3))
	givens, boxes, lit, selected := s.chance(0.35), s.chance(0.25), s.chance(0.35), s.anyCell()
	for _, c := range s.cells() {
		if givens && s.given(c) != 0 || !givens && boxes && (c.Row/boxRows+c.Col/3)%2 == 1 {
			s.Box(square(c), shade)
		}
		if lit && (c.Row == selected.Row || c.Col == selected.Col || c.Row/boxRows == selected.Row/boxRows && c.Col/3 == selected.Col/3) {
			s.Box(square(c), light)
		}
	}
}

func (s *scene) digits(look sudokuLook, inverted map[solver.Cell]canvas.Color) {
	write, noted, showsThrough := s.lettering(look.height), oneOf(s.dice, 0, 0.8), s.chance(0.06)
	bareOne, wander := s.chance(0.08), oneOf(s.dice, 0, 0, 0.06)*look.height
	noteHeight, spacing := min(s.between(0.11, 0.27), 0.62*look.height), s.between(0.26, 0.33)
	for _, c := range s.cells() {
		digit, ink := s.given(c), look.given
		if digit == 0 {
			digit, ink = s.Entries.Marks[c], look.entry
			if s.chance(0.1) {
				ink = canvas.Hex(0xe03c3c)
			}
		}
		if own, ok := inverted[c]; ok {
			ink = own
		}
		if showsThrough {
			s.Fill(s.font.Text(s.words(1), canvas.Point{}, s.between(0.15, 0.5)).Placed(centre(c), -1, 1, 0), look.given.Alpha(0.07))
		}
		switch at := centre(c).Plus(s.spread(wander), s.spread(wander)); {
		case digit == 1 && bareOne:
			s.Box(at.Around(look.height*s.between(0.08, 0.18), look.height), ink)
		case digit != 0:
			write(strconv.Itoa(digit), at, ink)
		case s.chance(noted):
			s.notes(at, noteHeight, spacing, oneOf(s.dice, ink, look.given, look.given.Alpha(0.6)))
		}
	}
}

// notes draws pencil marks, each at its place in three columns.
func (s *scene) notes(at canvas.Point, height, spacing float64, ink canvas.Color) {
	share, rows := s.between(0.1, 0.8), math.Ceil(float64(s.rows)/3)
	for i := range s.rows {
		if s.chance(share) {
			s.Fill(s.font.Text(strconv.Itoa(i+1), at.Plus(float64(i%3-1)*spacing, (float64(i/3)/(rows-1)*2-1)*spacing), height), ink)
		}
	}
}
