package render

import (
	"math"
	"strconv"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

// The painters of the two sizes of Sudoku.
var (
	Sudoku     = Painter{randomBoard: randomSudoku(sudoku.Game), paint: paintSudoku}
	MiniSudoku = Painter{randomBoard: randomSudoku(sudoku.Mini), paint: paintSudoku}
)

func randomSudoku(game solver.Game) func(sampler) (solver.Board, solver.Fill) {
	return func(d sampler) (solver.Board, solver.Fill) {
		side := game.Sizes[0]
		board := blank(game, side, side)
		entries := solver.Fill{}.Clone()
		givens := d.between(0.2, 0.55)
		played := oneOf(d, 0, 0, 0, 0.4, 1)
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

// A sudokuLook is the colours and the lettering of one app or site.
type sudokuLook struct {
	paper, cellLine, boxLine, given, entry paint.Color
	height                                 float64
}

func (s *scene) sudokuLook() sudokuLook {
	if s.Board.Kind() == sudoku.MiniKind && s.chance(0.6) {
		paper := s.themed(0xffffff, 0x1b1f22)
		line := s.themed(0x666666, 0x979999)
		given := paper.Mix(s.ink, oneOf(s.sampler, s.about(0.38, 0.55, 0.7), s.about(0.38, 0.55, 0.7), 1))
		return sudokuLook{
			paper:    paper,
			cellLine: line.Mix(paper, s.about(0, 0, 0.7)),
			boxLine:  line,
			given:    given,
			entry:    s.ink,
			height:   s.about(0.17, 0.28, 0.4),
		}
	}
	paper := s.themed(0xffffff, 0x25242c)
	look := sudokuLook{
		paper:    paper,
		cellLine: paper.Mix(s.ink, s.scale(0.08, 1)),
		boxLine:  paper.Mix(s.ink, s.about(0.15, 0.7, 1)),
		given:    paper.Mix(s.ink, s.about(0.35, 1, 1)),
		entry:    s.themed(0x0d47a1, 0x7fb2ff),
		height:   s.about(0.3, 0.48, 0.74),
	}
	switch {
	case s.chance(0.3):
		look.paper = s.anyColor()
		look.cellLine = s.against(look.paper, 15)
		look.boxLine = s.against(look.paper, 30)
		look.given = s.against(look.paper, 75)
		look.entry = s.against(look.paper, 60)
	case s.dark && s.chance(0.4): // neon
		glow := s.vivid()
		look.paper = s.card
		look.cellLine = s.card.Mix(glow, s.between(0.1, 0.35))
		look.boxLine = s.card.Mix(glow, s.between(0.3, 0.8))
	case s.dark && s.chance(0.3):
		look.cellLine = paper.Mix(paint.Black, 0.35)
		look.boxLine = paint.Black
	}
	return look
}

func paintSudoku(s *scene) {
	onPaper := 0.62
	if s.Board.Kind() == sudoku.MiniKind {
		onPaper = 0.2
	}
	if s.chance(onPaper) {
		paintPaperSudoku(s)
		return
	}
	look := s.sudokuLook()
	boxRows := s.rows / 3
	if s.chance(0.25) { // apps have pages of any colour
		s.card = s.anyColor()
		s.Box(s.page(), s.card)
	}
	s.Box(s.grid(), look.paper)
	if s.chance(0.12) {
		s.texture(s.grid(), s.between(0.1, 0.5))
	}
	s.shadeCells(look, boxRows)
	inverted := map[solver.Cell]paint.Color{}
	for range oneOf(s.sampler, 0, 0, 1, 5) {
		c := s.anyCell()
		color := oneOf(s.sampler, s.vivid(), s.anyColor())
		s.Fill(square(c).Rounded(oneOf(s.sampler, 0, 0, 0.15, 0.5)), color)
		inverted[c] = oneOf(s.sampler, opposite(color), s.against(color, 70))
	}
	thin := s.about(0.005, 0.014, 0.045)
	thick := thin + s.about(0.005, 0.04, 0.09)
	s.gridLines(1, 1, thin, look.cellLine)
	s.gridLines(boxRows, 3, thick, look.boxLine)
	if s.chance(0.7) {
		s.frame(thick*s.about(0.5, 1, 1.5), s.about(0, 0.05, 0.2), look.boxLine)
	}
	if s.chance(0.25) {
		s.selectCell()
	}
	s.digits(look, inverted)
	if s.chance(0.4) {
		s.keypad(look)
	}
}

// keypad draws rows of keys close under the board, which are easily taken for more of it.
func (s *scene) keypad(look sudokuLook) {
	top := float64(s.rows) + s.between(0.1, 0.7)
	overhang := s.about(-0.2, 0, 1.3)
	width := (float64(s.cols) + 2*overhang) / float64(s.cols)
	gap := s.between(0.02, 0.12)
	for range s.count(1, 3) {
		height := s.between(0.75, 1.3)
		face := oneOf(s.sampler, look.paper, s.anyColor())
		ink := s.against(face, 80)
		for i := range s.cols {
			key := paint.RectAt(float64(i)*width-overhang, top, width, height).Inset(gap)
			s.Fill(key.Rounded(0.1), face)
			s.Fill(key.Border(0.1, 0.025), look.boxLine)
			s.Fill(s.font.Text(strconv.Itoa(i+1), key.Center(), 0.4), ink)
		}
		top += height
	}
	s.taken.Max.Y = top
}

// shadeCells greys the givens or every other box, and lights the selected cell's lines.
func (s *scene) shadeCells(look sudokuLook, boxRows int) {
	shade := oneOf(s.sampler, look.given, look.given, s.vivid()).Alpha(s.between(0.05, 0.22))
	light := s.vivid().Mix(look.given, s.unit()).Alpha(s.between(0.06, 0.3))
	givens := s.chance(0.35)
	boxes := s.chance(0.25)
	lit := s.chance(0.35)
	selected := s.anyCell()
	box := func(c solver.Cell) solver.Cell { return solver.Cell{Row: c.Row / boxRows, Col: c.Col / 3} }
	for _, c := range s.cells() {
		shaded := boxes && (box(c).Row+box(c).Col)%2 == 1
		if givens {
			shaded = s.given(c) != 0
		}
		if shaded {
			s.Box(square(c), shade)
		}
		if lit && (c.Row == selected.Row || c.Col == selected.Col || box(c) == box(selected)) {
			s.Box(square(c), light)
		}
	}
}

func (s *scene) digits(look sudokuLook, inverted map[solver.Cell]paint.Color) {
	write := s.lettering(look.height)
	noted := oneOf(s.sampler, 0, 0.8)
	bareOne := s.chance(0.08)
	wander := oneOf(s.sampler, 0, 0, 0.06) * look.height
	noteHeight := min(s.between(0.11, 0.27), 0.62*look.height)
	spacing := s.between(0.26, 0.33)
	for _, c := range s.cells() {
		digit := s.given(c)
		ink := look.given
		if digit == 0 {
			digit, ink = s.Entries.Marks[c], look.entry
			if s.chance(0.1) {
				ink = paint.Hex(0xe03c3c)
			}
		}
		if own, ok := inverted[c]; ok {
			ink = own
		}
		at := center(c).Moved(s.spread(wander), s.spread(wander))
		switch {
		case digit == 1 && bareOne:
			s.Box(paint.Around(at, look.height*s.between(0.08, 0.18), look.height), ink)
		case digit != 0:
			write(strconv.Itoa(digit), at, ink)
		case s.chance(noted):
			s.notes(at, noteHeight, spacing, oneOf(s.sampler, ink, look.given, look.given.Alpha(0.6)))
		}
	}
}

// notes draws pencil marks, each at its place in three columns.
func (s *scene) notes(at paint.Point, height, spacing float64, ink paint.Color) {
	share := s.between(0.1, 0.8)
	rows := math.Ceil(float64(s.rows) / 3)
	for i := range s.rows {
		if s.chance(share) {
			right := float64(i%3-1) * spacing
			down := (float64(i/3)/(rows-1)*2 - 1) * spacing
			s.Fill(s.font.Text(strconv.Itoa(i+1), at.Moved(right, down), height), ink)
		}
	}
}
