package vision

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/patches"
	"puzzle-arena/solver/queens"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/tango"
	"puzzle-arena/solver/wend"
	"puzzle-arena/solver/zip"
)

var overlayCorners = map[string][4]Point{
	"upright":     {{40, 30}, {520, 30}, {520, 510}, {40, 510}},
	"perspective": {{110, 40}, {480, 75}, {545, 520}, {25, 470}},
}

// A staged picture shows a board with a player's entries, somewhere on a page.
type staged struct {
	*image.RGBA
	reading Reading
}

func stage(board solver.Board, entries solver.Fill, corners [4]Point, dark bool) staged {
	const side = 640
	rows, cols := board.Size()
	flat := marks.Thumbnail(board, entries, side, dark)
	frame := Frame{Rows: rows, Cols: cols, Corners: corners}
	origin, pitch := marks.Fit(image.Pt(side, side), rows, cols)
	page := image.NewRGBA(image.Rect(10, 5, 570, 545))
	toBoard := frame.projection().Inverse()
	for y := page.Rect.Min.Y; y < page.Rect.Max.Y; y++ {
		for x := page.Rect.Min.X; x < page.Rect.Max.X; x++ {
			at := origin.Add(paint.Pt(toBoard.Apply(float64(x)+0.5, float64(y)+0.5)).Mul(pitch))
			pixel := flat.RGBAAt(int(at.X), int(at.Y))
			if pixel.A != 0xFF {
				pixel = color.RGBA{R: 0xF4, G: 0xF2, B: 0xEE, A: 0xFF}
			}
			page.SetRGBA(x, y, pixel)
		}
	}
	return staged{page, Reading{Board: board, Entries: entries, Frame: frame}}
}

func (s staged) overlaid(answer solver.Fill) staged {
	return staged{Overlay(s.RGBA, s.reading, answer), s.reading}
}

func (s staged) colorAt(onBoard paint.Point) paint.Color {
	p := s.reading.Frame.ToPicture(onBoard.X, onBoard.Y)
	return paint.Color(s.RGBAAt(int(p.X), int(p.Y)))
}

// unlike returns the share of the pixels near a point of the board in which two pictures clearly differ.
func (s staged) unlike(other staged, at paint.Point, reach float64) float64 {
	const steps = 21
	count := 0
	for _, sample := range solver.Cells(steps, steps) {
		p := at.Add(paint.Pt(float64(sample.Col-steps/2), float64(sample.Row-steps/2)).Mul(reach / (steps / 2)))
		if s.colorAt(p).Distance(other.colorAt(p)) > 70 {
			count++
		}
	}
	return float64(count) / (steps * steps)
}

// A staging is a puzzle with its answer, and a way to show it.
type staging struct {
	puzzle  solver.Puzzle
	answer  solver.Fill
	corners [4]Point
	dark    bool
}

func (s staging) shoot(entries solver.Fill) staged {
	return stage(s.puzzle, entries, s.corners, s.dark)
}

// eachStaging checks a generated puzzle of each game, upright on a light page and in perspective on a dark one.
func eachStaging(t *testing.T, list []solver.Game, check func(*testing.T, staging)) {
	for _, game := range list {
		puzzle, answer, err := game.Generate(t.Context(), rand.New(rand.NewPCG(7, 8)), solver.Order{})
		if err != nil {
			t.Fatal(err)
		}
		for name, corners := range overlayCorners {
			t.Run(game.Name+"/"+name, func(t *testing.T) {
				check(t, staging{puzzle: puzzle, answer: answer, corners: corners, dark: name != "upright"})
			})
		}
	}
}

func TestOverlayLeavesThePictureAndAllOffTheBoardAlone(t *testing.T) {
	eachStaging(t, games.Grids, func(t *testing.T, s staging) {
		before := s.shoot(solver.Fill{})
		kept := bytes.Clone(before.Pix)
		after := before.overlaid(s.answer)
		frame := before.reading.Frame
		if !bytes.Equal(kept, before.Pix) || bytes.Equal(kept, after.Pix) {
			t.Fatal("the picture itself changed, or its overlay did not")
		}
		for _, p := range (solver.Box{Top: 5, Left: 10, Height: 540, Width: 560}).Cells() {
			if before.RGBAAt(p.Col, p.Row) == after.RGBAAt(p.Col, p.Row) {
				continue
			}
			x, y := frame.ToBoard(Point{X: float64(p.Col) + 0.5, Y: float64(p.Row) + 0.5})
			if !marks.CellAt(paint.Pt(x, y)).In(frame.Rows, frame.Cols) {
				t.Fatalf("a mark lies off the board, at %.2f, %.2f", x, y)
			}
		}
	})
}

func TestOverlayHidesNoGiven(t *testing.T) {
	list := []solver.Game{sudoku.Game, sudoku.Mini, tango.Game, zip.Game, patches.Game}
	eachStaging(t, list, func(t *testing.T, s staging) {
		for _, entries := range []solver.Fill{{}, s.answer} {
			before := s.shoot(entries)
			after := before.overlaid(s.answer)
			for _, slot := range s.puzzle.Slots() {
				reach := 0.17
				if _, onEdge := slot.Edge(); onEdge {
					reach = 0.08
				}
				if s.puzzle.Value(slot) != 0 && after.unlike(before, marks.Place(slot).Center(), reach) > 0 {
					t.Errorf("%v is covered", slot)
				}
			}
		}
	})
}

func TestOverlayKeepsWendsLettersDarkOnTheirRibbons(t *testing.T) {
	eachStaging(t, []solver.Game{wend.Game}, func(t *testing.T, s staging) {
		after := s.shoot(solver.Fill{}).overlaid(s.answer)
		want := s.shoot(s.answer)
		for _, cell := range solver.Cells(s.puzzle.Size()) {
			share := after.unlike(want, marks.Center(cell), 0.18)
			if share > 0.03 {
				t.Errorf("%.0f%% of %v is not as the board itself draws it", 100*share, cell)
			}
		}
	})
}

var markGames = []solver.Game{sudoku.Game, sudoku.Mini, tango.Game, queens.Game}

func TestOverlayPutsMarksOnTheAnswersCellsOnly(t *testing.T) {
	eachStaging(t, markGames, func(t *testing.T, s staging) {
		before := s.shoot(solver.Fill{})
		after := before.overlaid(s.answer)
		for _, cell := range solver.Cells(s.puzzle.Size()) {
			inner := after.unlike(before, marks.Center(cell), 0.25)
			whole := after.unlike(before, marks.Center(cell), 0.48)
			marked := s.answer.Marks[cell] != 0
			if marked && inner < 0.1 || !marked && whole > 0 {
				t.Errorf("%v holds %d, and %.0f%% of it changed", cell, s.answer.Marks[cell], 100*whole)
			}
		}
	})
}

func TestOverlayReplacesAndFlagsAWrongEntry(t *testing.T) {
	eachStaging(t, markGames, func(t *testing.T, s staging) {
		entries := s.answer.Clone()
		spoiled := s.answer.Differences(solver.Fill{})[0]
		entries.Marks[spoiled] = s.answer.Marks[spoiled]%2 + 1
		played := s.shoot(entries).overlaid(s.answer)
		fresh := s.shoot(solver.Fill{}).overlaid(s.answer)
		for cell := range s.answer.Marks {
			flagged := played.unlike(fresh, marks.Center(cell).Add(paint.Pt(0.34, -0.34)), 0.08) > 0.4
			if played.unlike(fresh, marks.Center(cell), 0.17) > 0.01 || flagged != (cell == spoiled) {
				t.Errorf("%v shows the player's mark, or its flag is wrong (%v)", cell, flagged)
			}
		}
	})
}

func TestOverlayJoinsTheCellsThatTheAnswerJoins(t *testing.T) {
	eachStaging(t, []solver.Game{zip.Game, wend.Game, patches.Game}, func(t *testing.T, s staging) {
		joined := map[solver.Edge]bool{}
		for _, path := range s.answer.Paths {
			for i := range path[1:] {
				joined[solver.Between(path[i], path[i+1])] = true
			}
		}
		for _, box := range s.answer.Boxes {
			for _, cell := range box.Cells() {
				joined[solver.Between(cell, cell.Right())] = box.Contains(cell.Right())
				joined[solver.Between(cell, cell.Below())] = box.Contains(cell.Below())
			}
		}
		before := s.shoot(solver.Fill{})
		after := before.overlaid(s.answer)
		for _, cell := range solver.Cells(s.puzzle.Size()) {
			for _, next := range []solver.Cell{cell.Right(), cell.Below()} {
				// A path crosses the edges that it joins; a patch's outline runs along those that it parts.
				edge := marks.Center(cell).Towards(marks.Center(next), 0.5)
				inked := after.unlike(before, edge, 0.08) > 0.25
				if len(s.answer.Boxes) > 0 {
					across := marks.Center(next).Sub(marks.Center(cell))
					inside := marks.Center(cell).Add(across.Left().Mul(0.32)) // clear of a clue
					onOutline := after.colorAt(inside.Add(across.Mul(0.44)))
					inked = onOutline.Distance(after.colorAt(inside.Add(across.Mul(0.35)))) > 50
				}
				want := joined[solver.Between(cell, next)] == (len(s.answer.Boxes) == 0)
				if next.In(s.puzzle.Size()) && inked != want {
					t.Errorf("between %v and %v: inked is %v", cell, next, inked)
				}
			}
		}
	})
}

func TestOverlayFadesAWrongPatchThatWasNotRead(t *testing.T) {
	const onePatch = `{"kind":"patches","rows":4,"cols":4,"clues":[{"at":[0,0],"area":16,"shape":"square"}]}`
	puzzle, err := patches.Game.Parse([]byte(onePatch))
	if err != nil {
		t.Fatal(err)
	}
	answer := solver.Fill{Boxes: []solver.Box{{Height: 4, Width: 4}}}
	wrong := solver.Fill{Boxes: []solver.Box{{Height: 2, Width: 2}}}
	played := stage(puzzle, wrong, overlayCorners["upright"], false)
	played.reading.Entries = solver.Fill{}
	fresh := stage(puzzle, solver.Fill{}, overlayCorners["upright"], false)
	share := played.overlaid(answer).unlike(fresh.overlaid(answer), paint.Pt(1.9, 1.5), 0.2)
	if share > 0 {
		t.Errorf("the wrong patch's outline still takes %.0f%%", 100*share)
	}
}

func TestOverlayDrawsAMoveAsAnArrow(t *testing.T) {
	before := stage(chess.Setup{}, solver.Fill{}, overlayCorners["perspective"], false)
	after := before.overlaid(solver.Fill{Paths: [][]solver.Cell{{{Row: 6, Col: 4}, {Row: 3, Col: 4}}}})
	for place, want := range map[paint.Point]bool{
		{X: 4.5, Y: 6.5}:   false, // the piece
		{X: 4.5, Y: 5}:     true,  // the shaft
		{X: 4.66, Y: 5}:    false,
		{X: 4.66, Y: 3.91}: true, // the head
		{X: 4.5, Y: 3.4}:   false,
	} {
		if got := after.unlike(before, place, 0.02) > 0.5; got != want {
			t.Errorf("at %v the arrow is there: %v", place, got)
		}
	}
}

var oddCorners = [][4]Point{
	{},
	{{0, 0}, {90, 90}, {90, 0}, {0, 90}},
	{{-50, -50}, {50, -50}, {50, 50}, {-50, 50}},
	{{math.NaN(), 0}},
}

func TestOverlaySurvivesOddPicturesAndFrames(t *testing.T) {
	eachStaging(t, games.Grids, func(t *testing.T, s staging) {
		rows, cols := s.puzzle.Size()
		for _, bounds := range []image.Rectangle{{}, image.Rect(0, 0, 1, 1), image.Rect(0, 0, 300, 3)} {
			picture := image.NewGray(bounds)
			draw.Draw(picture, bounds, image.White, image.Point{}, draw.Src)
			for _, corners := range oddCorners {
				frame := Frame{Rows: rows, Cols: cols, Corners: corners}
				reading := Reading{Board: s.puzzle, Entries: s.answer, Frame: frame}
				got := WithWordList(Overlay(picture, reading, s.answer), reading, s.answer).Rect
				if got.Dx() != bounds.Dx() {
					t.Errorf("%v became %v", bounds, got)
				}
			}
		}
	})
}

func TestOnlyWendGetsAWordList(t *testing.T) {
	eachStaging(t, []solver.Game{wend.Game, zip.Game}, func(t *testing.T, s staging) {
		picture := s.shoot(solver.Fill{})
		listed := WithWordList(picture.RGBA, picture.reading, s.answer)
		longer := listed.Rect.Dy() > picture.Rect.Dy()
		if longer != (s.puzzle.Kind() == wend.Kind) || !bytes.HasPrefix(listed.Pix, picture.Pix) {
			t.Errorf("%v became %v, or changed", picture.Rect, listed.Rect)
		}
	})
}
