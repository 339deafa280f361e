package marks

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/patches"
	"puzzle-arena/solver/queens"
	"puzzle-arena/solver/wend"
)

type solved struct {
	board  solver.Board
	answer solver.Fill
}

func oneOfEach(t testing.TB) []solved {
	move := solver.Fill{Paths: [][]solver.Cell{{{Row: 6, Col: 1}, {Row: 4, Col: 3}}}}
	opening, err := chess.ParseSetup("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	all := []solved{{opening, move}, {checkers.Setup{}, move}}
	for _, game := range games.Grids {
		puzzle, answer, err := game.Generate(t.Context(), rand.New(rand.NewPCG(5, 6)), solver.Order{})
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, solved{puzzle, answer})
	}
	return all
}

func TestEveryGameHasAWholeLook(t *testing.T) {
	for _, game := range oneOfEach(t) {
		kind := game.board.Kind()
		look := looks[kind]
		if look.ground == nil || look.figures == nil || look.swatch == nil || look.overlay == nil {
			t.Errorf("a part of the drawing of %s is missing", kind)
		}
		if look.gestures.Correct.Help == "" {
			t.Errorf("%s cannot be corrected", kind)
		}
		_, isPuzzle := game.board.(solver.Puzzle)
		if look.pieces.draw == nil && (!isPuzzle || look.gestures.Play.Help == "") {
			t.Errorf("%s cannot be played", kind)
		}
	}
}

func TestEveryValueOfEveryPartLooksDifferent(t *testing.T) {
	for _, game := range oneOfEach(t) {
		tried := map[solver.Part]bool{chess.View: true, chess.Turn: true, chess.Castling: true, wend.Length: true}
		for _, slot := range game.board.Slots() {
			if tried[slot.Part] || slot.Part == patches.Area && game.board.Value(solver.At(slot.Cell)) == 0 {
				continue
			}
			tried[slot.Part] = true
			seen := map[string]int{}
			for value := range min(game.board.Values(slot), 28) {
				look := string(Thumbnail(game.board.With(slot, value), solver.Fill{}, 160, false).Pix)
				if other, alike := seen[look]; alike {
					t.Errorf("%s: %v looks the same with %d as with %d", game.board.Kind(), slot, value, other)
				}
				seen[look] = value
			}
		}
	}
}

func TestThumbnailsShowTheAnswerAtAnySize(t *testing.T) {
	for _, game := range oneOfEach(t) {
		for _, side := range []int{0, 1, 48, 200} {
			for _, dark := range []bool{false, true} {
				empty := Thumbnail(game.board, solver.Fill{}, side, dark)
				full := Thumbnail(game.board, game.answer, side, dark)
				hole := full.RGBAAt(side/2, side/2).A != 0xFF
				squareCorner := full.RGBAAt(0, 0).A == 0xFF
				if side > 1 && (bytes.Equal(empty.Pix, full.Pix) || hole || squareCorner) {
					t.Errorf("%s at %d: no answer, a hole, or no round corner", game.board.Kind(), side)
				}
			}
		}
	}
}

func TestRegionsWearThePicturesColoursAndStayDistinct(t *testing.T) {
	board, err := queens.Game.Parse([]byte(`{"kind":"queens","grid":["AABB","AABB","CCCC","CCCD"]}`))
	if err != nil {
		t.Fatal(err)
	}
	own := paint.Hexes(0xBBA3E2, 0xFFC992, 0x96BEFF, 0x96BEFF) // the last region is painted on by hand
	var colors []color.RGBA
	for _, slot := range board.Slots() {
		colors = append(colors, color.RGBA(own[board.Value(slot)]))
	}
	colors[0] = color.RGBA{A: 0xFF} // under the pointer
	got := NewSheet(paint.Canvas{}, board, colors, false).regionColors()
	likeTheLast := func(c paint.Color) bool { return c.Distance(got[3]) < 60 }
	if !slices.Equal(got[:3], own[:3]) || slices.ContainsFunc(got[:3], likeTheLast) {
		t.Errorf("the regions are %v", got)
	}
}

// Without red against green, what is left of a colour is its lightness and its blueness.
func TestTheDailyRegionColoursDifferWithoutRedAndGreen(t *testing.T) {
	merged := func(c paint.Color, red float64) paint.Color {
		c.R = uint8(red*float64(c.R) + (1-red)*float64(c.G))
		c.G = c.R
		return c
	}
	for i, a := range regionColors[:11] {
		for _, b := range regionColors[:i] {
			for _, red := range []float64{0.11, 0.29} { // about its share for protanopes, and for deuteranopes
				apart := merged(a, red).Distance(merged(b, red))
				if apart < 25 {
					t.Errorf("%X and %X are only %.0f apart", a, b, apart)
				}
			}
		}
	}
}

func BenchmarkBoard(b *testing.B) {
	img := image.NewRGBA(image.Rect(0, 0, 640, 640))
	for _, game := range oneOfEach(b) {
		b.Run(string(game.board.Kind()), func(b *testing.B) {
			rows, cols := game.board.Size()
			origin, pitch := Fit(img.Rect.Size(), rows, cols)
			for b.Loop() {
				s := NewSheet(paint.Upright(img, origin, pitch), game.board, nil, false)
				s.Ground()
				s.Figures(game.answer)
				s.Frame()
			}
		})
	}
}

func TestCuesHideNoSignOrWall(t *testing.T) {
	for _, game := range oneOfEach(t) {
		edge := solver.Slot{Part: solver.RightEdge, Cell: solver.Cell{Row: 1, Col: 1}}
		if game.board.Values(edge) == 0 {
			continue
		}
		cells := []solver.Cell{edge.Cell}
		for name, cue := range map[string]func(*Sheet){
			"hint": func(s *Sheet) { s.Outline(cells) }, "clash": func(s *Sheet) { s.Clash(cells) },
			"doubt": func(s *Sheet) { s.Doubt(edge) }, "cursor": func(s *Sheet) { s.Cursor(solver.At(edge.Cell)) },
		} {
			img := image.NewRGBA(image.Rect(0, 0, 300, 300))
			s := NewSheet(paint.Upright(img, paint.Point{}, 100), game.board.With(edge, 1), nil, false)
			s.Ground()
			s.Figures(solver.Fill{})
			before := img.RGBAAt(198, 154) // on the wall, and on the lower bar of =
			cue(s)
			if img.RGBAAt(198, 154) != before {
				t.Errorf("%s: a %s covers the edge", game.board.Kind(), name)
			}
		}
	}
}
