package render

import (
	"math"

	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
	"puzzle-arena/vision/internal/canvas"
)

// Chess is the painter of chess boards.
var Chess = Painter{scatter: scatterChess, paint: paintChess}

func scatterChess(d dice) (solver.Board, solver.Fill) {
	board := chess.Setup{}.With(solver.Slot{Part: chess.View}, d.count(0, 1))
	crowd := oneOf(d, 0.05, 0.3, 0.5, 0.6)
	for _, c := range solver.Cells(board.Size()) {
		if d.chance(crowd) {
			board = board.With(solver.At(c), d.count(chess.WhitePawn, chess.BlackKing))
		}
	}
	return board, solver.Fill{}
}

func paintChess(s *scene) {
	colors := s.squareColors()
	if s.chance(0.25) {
		s.Box(s.grid().Grown(s.between(0.02, 0.5)), oneOf(s.dice, s.anyColor(), s.ink))
	}
	hatched := s.chance(0.14)
	if hatched {
		colors = [2]canvas.Color{canvas.White, canvas.White}
	}
	period, share, hatch := s.between(0.08, 0.22), s.between(0.12, 0.35), canvas.Grey(s.between(0, 120))
	s.Box(s.grid(), colors[0])
	for _, c := range s.cells() {
		if dark := (c.Row+c.Col)%2 == 1; dark && hatched {
			s.stripe(square(c), period, share, hatch)
		} else if dark {
			s.Box(square(c), colors[1])
		}
	}
	if !hatched && s.chance(0.3) {
		s.texture(s.grid(), s.between(0.1, 0.45))
	}
	if s.chance(0.1) {
		s.rule(1, 1, s.between(0.01, 0.04), s.anyColor())
	}
	s.lightSquares()
	s.coordinates(colors, hatched)
	sprites := s.kit.pieces[s.IntN(len(s.kit.pieces))].styled(s, hatched)
	right, down := s.about(-0.04, 0, 0.04), s.about(-0.06, 0, 0.08)
	for _, c := range s.cells() {
		if piece := s.given(c); piece != 0 {
			s.Stamp(sprites[piece-1], centre(c).Plus(right, down))
		}
	}
	s.annotate()
}

func (s *scene) squareColors() [2]canvas.Color {
	if s.chance(0.45) {
		pair := oneOf(s.dice, [2]uint32{0xf0d9b5, 0xb58863}, [2]uint32{0xebecd0, 0x739552}, [2]uint32{0xdee3e6, 0x8ca2ad})
		return [2]canvas.Color{s.near(canvas.Hex(pair[0]), 12), s.near(canvas.Hex(pair[1]), 12)}
	}
	hue, value := s.between(0, 360), s.about(0.45, 0.95, 1)
	light := canvas.HSV(hue+s.spread(30), s.about(0, 0.05, 0.55), value)
	dark := canvas.HSV(hue, s.about(0, 0.35, 0.75), value*s.about(0.4, 0.75, 1))
	return [2]canvas.Color{light, dark.Toward(canvas.Black, max(0, 20-light.Luma()+dark.Luma())/dark.Luma())}
}

// lightSquares marks moves, checks and the squares that a piece could go to.
func (s *scene) lightSquares() {
	for range oneOf(s.dice, 0, 2, 6) {
		s.Box(square(s.anyCell()), oneOf(s.dice, canvas.Hex(0x9bc700), canvas.Hex(0xffff33), s.vivid()).Alpha(s.between(0.3, 0.65)))
	}
	dot := oneOf(s.dice, canvas.Hex(0x14551e).Alpha(0.5), canvas.Black.Alpha(0.15))
	for range oneOf(s.dice, 0, 0, 8) {
		c := s.anyCell()
		if s.given(c) == 0 {
			s.Fill(canvas.Disc(centre(c), s.between(0.11, 0.18)), dot)
		} else {
			s.FillWithin(square(c), square(c).Grown(0.2).Rounded(0).Without(canvas.Disc(centre(c), 0.55)), dot)
			s.Fill(square(c).Border(0.5, oneOf(s.dice, 0, 0.09)), dot)
		}
	}
	if at := centre(s.anyCell()); s.chance(0.2) {
		for radius := 0.55; radius > 0.2; radius -= 0.07 {
			s.Fill(canvas.Disc(at, radius), canvas.Hex(0xff0000).Alpha(0.3))
		}
	}
}

// coordinates names the ranks and files, in a corner of the outer squares or beside the board.
func (s *scene) coordinates(colors [2]canvas.Color, hatched bool) {
	if s.chance(0.2) {
		return
	}
	height, capitals := s.about(0.1, 0.15, 0.22), s.chance(0.15)
	far := 0.5 - height*s.between(0.5, 0.9)
	rankCol, fileRow := oneOf(s.dice, 0, 7), 7
	rankAt := canvas.Pt(math.Copysign(far, float64(rankCol)-1), -far+0.03)
	fileAt := canvas.Pt(oneOf(s.dice, -far, far), far-0.03)
	outside := hatched || s.chance(0.3)
	if outside {
		height = s.between(0.14, 0.36)
		near := 0.5 - height*s.between(0.65, 1.2)
		rankCol, fileRow, rankAt, fileAt = -1, 8, canvas.Pt(near, 0), canvas.Pt(0, -near)
		s.Box(canvas.At(-0.7, -0.1, 0.66, 8.8), s.card)
		s.Box(canvas.At(-0.1, 8.04, 8.2, 0.66), s.card)
		s.taken = canvas.Rect{Left: -0.7, Top: -0.1, Right: 8.1, Bottom: 8.7}
	}
	setup, _ := s.Board.(chess.Setup)
	s.Captions = map[solver.Cell]string{}
	caption := func(c solver.Cell, offset canvas.Point, name byte) {
		at, ink, text := centre(c).Plus(offset.X, offset.Y), s.ink, name
		if !outside {
			ink = colors[(c.Row+c.Col+1)%2]
		}
		if capitals && name >= 'a' {
			text -= 'a' - 'A'
		}
		s.Fill(s.font.Text(string(text), at, height), ink)
		if s.Area().Grown(-height / 4).Overlaps(at.Around(0, 0)) {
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
	for range oneOf(s.dice, 0, 0, 1, 3) {
		from, to := centre(s.anyCell()), centre(s.anyCell())
		length, half := math.Hypot(to.X-from.X, to.Y-from.Y), s.between(0.05, 0.12)
		arrow := canvas.Shape{{
			{X: 0, Y: -half}, {X: length - 0.45, Y: -half}, {X: length - 0.45, Y: -2.8 * half}, {X: length, Y: 0},
			{X: length - 0.45, Y: 2.8 * half}, {X: length - 0.45, Y: half}, {X: 0, Y: half},
		}}
		s.Fill(arrow.Placed(from, 1, 1, math.Atan2(to.Y-from.Y, to.X-from.X)), oneOf(s.dice, s.vivid(), canvas.Hex(0x003088)).Alpha(s.between(0.25, 0.8)))
	}
	for range oneOf(s.dice, 0, 0, 0, 2) {
		s.Fill(square(s.anyCell()).Border(0.5, 0.06), s.vivid().Alpha(0.7))
		badge := centre(s.anyCell()).Plus(s.between(0.35, 0.5), -s.between(0.35, 0.5))
		s.Fill(canvas.Disc(badge, s.between(0.16, 0.22)), s.vivid())
		s.Fill(s.font.Text(oneOf(s.dice, "?", "!", "??"), badge, 0.22), canvas.White)
	}
}
