package render

import (
	"math"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
)

// Chess is the painter of chess boards.
var Chess = Painter{randomBoard: randomChess, paint: paintChess}

func randomChess(d sampler) (solver.Board, solver.Fill) {
	board := chess.Setup{}.With(solver.Slot{Part: chess.View}, d.count(0, 1))
	crowd := oneOf(d, 0.05, 0.15, 0.3, 0.5, 0.6)
	for _, c := range solver.Cells(board.Size()) {
		if d.chance(crowd) {
			board = board.With(solver.At(c), d.count(chess.WhitePawn, chess.BlackKing))
		}
	}
	return board, solver.Fill{}
}

func paintChess(s *scene) {
	s.keepsColors = true
	if s.chance(0.42) {
		paintDiagram(s)
		return
	}
	colors := s.squareColors()
	if s.chance(0.06) {
		colors = s.loudSquares()
	}
	if s.chance(0.25) {
		s.Box(s.grid().Outset(s.between(0.02, 0.5)), oneOf(s.sampler, s.anyColor(), s.ink))
	}
	s.chequer(colors)
	if s.chance(0.3) {
		s.texture(s.grid(), s.between(0.1, 0.45))
	}
	if s.chance(0.1) {
		s.gridLines(1, 1, s.between(0.01, 0.04), s.anyColor())
	}
	s.highlights()
	if s.chance(0.8) {
		s.coordinates(colors, s.chance(0.3))
	}
	s.pieces(oneOf(s.sampler, s.kit.pieces...), false)
	s.annotate()
}

// chequer draws the squares. The top left one has the first colour.
func (s *scene) chequer(colors [2]paint.Color) {
	s.Box(s.grid(), colors[0])
	for _, c := range s.cells() {
		if (c.Row+c.Col)%2 == 1 {
			s.Box(square(c), colors[1])
		}
	}
}

func (s *scene) pieces(set pieceSet, printed bool) {
	sprites := set.styled(s, printed)
	right := s.about(-0.04, 0, 0.04)
	down := s.about(-0.06, 0, 0.08)
	for _, c := range s.cells() {
		if piece := s.given(c); piece != 0 {
			s.Stamp(sprites[piece-1], center(c).Moved(right, down))
		}
	}
}

// loudSquares are those of a home-made program: white or red, and black or any strong colour.
func (s *scene) loudSquares() [2]paint.Color {
	light := oneOf(s.sampler, paint.White, s.near(paint.Hex(0xfff0c8), 40), s.near(paint.Hex(0xdd2222), 50))
	dark := oneOf(s.sampler, paint.Black, paint.Grey(s.between(0, 90)), s.vivid().Mix(paint.Black, 0.4))
	return [2]paint.Color{light, dark}
}

// commonSquares are the light and dark squares of the usual brown, green and blue boards.
var commonSquares = [][2]uint32{{0xf0d9b5, 0xb58863}, {0xebecd0, 0x739552}, {0xdee3e6, 0x8ca2ad}}

func (s *scene) squareColors() [2]paint.Color {
	if s.chance(0.45) {
		pair := oneOf(s.sampler, commonSquares...)
		return [2]paint.Color{s.near(paint.Hex(pair[0]), 12), s.near(paint.Hex(pair[1]), 12)}
	}
	hue := s.between(0, 360)
	if s.chance(0.15) { // pastel on white
		return [2]paint.Color{paint.White, paint.HSV(hue, s.between(0.15, 0.35), s.between(0.88, 1))}
	}
	value := s.about(0.45, 0.95, 1)
	light := paint.HSV(hue+s.spread(30), s.about(0, 0.05, 0.55), value)
	dark := paint.HSV(hue, s.about(0, 0.35, 0.75), value*s.about(0.4, 0.75, 1))

	const leastContrast = 20 // in levels of 255
	lacking := max(0, leastContrast-lightness(light)+lightness(dark))
	return [2]paint.Color{light, dark.Mix(paint.Black, lacking/lightness(dark))}
}

// highlights marks moves, checks and the squares that a piece could go to.
func (s *scene) highlights() {
	for range oneOf(s.sampler, 0, 2, 6) {
		cell := s.anyCell()
		color := oneOf(s.sampler, paint.Hex(0x9bc700), paint.Hex(0xffff33), s.vivid())
		s.Box(square(cell), color.Alpha(s.between(0.3, 0.65)))
	}
	dot := oneOf(s.sampler, paint.Hex(0x14551e).Alpha(0.5), paint.Black.Alpha(0.15))
	for range oneOf(s.sampler, 0, 0, 8) {
		c := s.anyCell()
		if s.given(c) == 0 {
			s.Fill(paint.Circle(center(c), s.between(0.11, 0.18)), dot)
		} else {
			s.FillWithin(square(c), square(c).Outset(0.2).Rounded(0).Without(paint.Circle(center(c), 0.55)), dot)
			s.Fill(square(c).Border(0.5, oneOf(s.sampler, 0, 0.09)), dot)
		}
	}
	checked := center(s.anyCell())
	if s.chance(0.2) {
		for radius := 0.55; radius > 0.2; radius -= 0.07 {
			s.Fill(paint.Circle(checked, radius), paint.Hex(0xff0000).Alpha(0.3))
		}
	}
}

// coordinates names the ranks and files, in a corner of the outer squares or beside the board.
func (s *scene) coordinates(colors [2]paint.Color, outside bool) {
	height := s.about(0.1, 0.15, 0.22)
	capitals := s.chance(0.15)
	far := 0.5 - height*s.between(0.5, 0.9)
	rankCol := oneOf(s.sampler, 0, 7)
	fileRow := 7
	rankAt := paint.Pt(math.Copysign(far, float64(rankCol)-1), -far+0.03)
	fileAt := paint.Pt(oneOf(s.sampler, -far, far), far-0.03)
	if outside {
		height = s.between(0.14, 0.36)
		near := 0.5 - height*s.between(0.65, 1.2)
		rankCol = -1
		fileRow = 8
		rankAt = paint.Pt(near, 0)
		fileAt = paint.Pt(0, -near)
		s.Box(paint.RectAt(-0.7, -0.1, 0.66, 8.8), s.card)
		s.Box(paint.RectAt(-0.1, 8.04, 8.2, 0.66), s.card)
		s.taken = paint.RectAt(-0.7, -0.1, 8.8, 8.8)
	}

	setup, _ := s.Board.(chess.Setup)
	s.Captions = map[solver.Cell]string{}
	caption := func(c solver.Cell, offset paint.Point, name byte) {
		at := center(c).Add(offset)
		ink := s.ink
		text := name
		if !outside {
			ink = colors[(c.Row+c.Col+1)%2]
		}
		if capitals && name >= 'a' {
			text -= 'a' - 'A'
		}
		s.Fill(s.font.Text(string(text), at, height), ink)
		if s.page().Inset(height / 4).Contains(at) {
			s.Captions[c] += string(name)
		}
	}
	for i := range 8 {
		name := setup.Square(solver.Cell{Row: i, Col: i})
		caption(solver.Cell{Row: i, Col: rankCol}, rankAt, name[1])
		caption(solver.Cell{Row: fileRow, Col: i}, fileAt, name[0])
	}
}

// annotate draws an analyst's arrows, rings and badges over the pieces.
func (s *scene) annotate() {
	for range oneOf(s.sampler, 0, 0, 1, 3) {
		from := center(s.anyCell())
		to := center(s.anyCell())
		shape := arrow(to.Sub(from).Len(), s.between(0.05, 0.12)).Turned(to.Sub(from).Angle())
		color := oneOf(s.sampler, s.vivid(), paint.Hex(0x003088))
		s.Fill(shape.Placed(from, 1), color.Alpha(s.between(0.25, 0.8)))
	}
	for range oneOf(s.sampler, 0, 0, 0, 2) {
		s.Fill(square(s.anyCell()).Border(0.5, 0.06), s.vivid().Alpha(0.7))
		badge := center(s.anyCell()).Moved(s.between(0.35, 0.5), -s.between(0.35, 0.5))
		s.Fill(paint.Circle(badge, s.between(0.16, 0.22)), s.vivid())
		s.Fill(s.font.Text(oneOf(s.sampler, "?", "!", "??"), badge, 0.22), paint.White)
	}
}

// arrow returns an arrow from the origin to the right, whose shaft is twice half wide.
func arrow(length, half float64) paint.Shape {
	neck := length - 0.45
	barb := 2.8 * half
	return paint.Polygon(
		paint.Pt(0, -half), paint.Pt(neck, -half), paint.Pt(neck, -barb),
		paint.Pt(length, 0),
		paint.Pt(neck, barb), paint.Pt(neck, half), paint.Pt(0, half),
	)
}
