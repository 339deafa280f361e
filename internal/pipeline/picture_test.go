package pipeline

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	xdraw "golang.org/x/image/draw"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/wend"
	"puzzle-arena/solver/zip"
	"puzzle-arena/vision"
)

func dailyPuzzle(t testing.TB, game solver.Game, seed uint64) (solver.Puzzle, solver.Fill) {
	t.Helper()
	puzzle, answer, err := game.Generate(t.Context(), rand.New(rand.NewPCG(seed, 3)), solver.Order{})
	if err != nil {
		t.Fatal(err)
	}
	return puzzle, answer
}

// halfOf returns a player's progress towards an answer.
func halfOf(answer solver.Fill) solver.Fill {
	half := solver.Fill{
		Marks: map[solver.Cell]int{},
		Paths: answer.Paths[:len(answer.Paths)/2],
		Boxes: answer.Boxes[:len(answer.Boxes)/2],
	}
	for cell, mark := range answer.Marks {
		if cell.Row%2 == 0 {
			half.Marks[cell] = mark
		}
	}
	if len(answer.Paths) == 1 {
		half.Paths = [][]solver.Cell{answer.Paths[0][:len(answer.Paths[0])/2]}
	}
	return half
}

// placed scales a picture onto a grey page.
func placed(picture *image.RGBA, page image.Point, at image.Rectangle) *image.RGBA {
	out := image.NewRGBA(image.Rectangle{Max: page})
	draw.Draw(out, out.Rect, image.NewUniform(picture.At(0, 0)), image.Point{}, draw.Src)
	xdraw.BiLinear.Scale(out, at, picture, picture.Rect, draw.Src, nil)
	return out
}

func TestEveryGameIsReadWithItsEntries(t *testing.T) {
	for _, game := range games.Deduced {
		for seed, dark := range []bool{false, true} {
			t.Run(fmt.Sprint(game.Kind, " dark ", dark), func(t *testing.T) {
				puzzle, answer := dailyPuzzle(t, game, uint64(seed))
				entries := halfOf(answer)
				r := FromImage(t.Context(), Options{}, vision.Render(puzzle, entries, dark))
				if r.Status != games.Solved || r.Board().Kind() != game.Kind {
					t.Fatalf("%s: %v", r.Status, r.Err)
				}
				if wrong := r.Solutions()[0].Differences(answer); len(wrong) > 0 {
					t.Errorf("the answer differs at %v", wrong)
				}
				if wrong := r.Entries().Differences(entries); len(wrong) > 0 {
					t.Errorf("the entries differ at %v", wrong)
				}
			})
		}
	}
}

func TestTheFrameLiesOnTheBoardOfALargePage(t *testing.T) {
	puzzle, _ := dailyPuzzle(t, sudoku.Game, 1)
	picture := vision.Render(puzzle, solver.Fill{}, false)
	at := image.Rect(1000, 200, 1450, 650)
	r := FromImage(t.Context(), Options{}, placed(picture, image.Pt(1600, 900), at))
	if r.Status != games.Solved {
		t.Fatalf("%s: %v", r.Status, r.Err)
	}
	if middle := r.Picture.Frame.ToPicture(4.5, 4.5); math.Hypot(middle.X-1225, middle.Y-425) > 2 {
		t.Errorf("the middle of the board is at %v, want (1225, 425)", middle)
	}
}

func TestWendLengthsComeFromTheTilesIfShown(t *testing.T) {
	puzzle, _ := dailyPuzzle(t, wend.Game, 2)
	picture := vision.Render(puzzle, solver.Fill{}, false)
	cropped, _ := picture.SubImage(image.Rect(0, 0, picture.Rect.Dx(), picture.Rect.Dx())).(*image.RGBA)
	for img, want := range map[*image.RGBA]int{picture: len(puzzle.(wend.Puzzle).Lengths()), cropped: 0} {
		r := FromImage(t.Context(), Options{}, img)
		if read, _ := r.Board().(wend.Puzzle); len(r.Solutions()) == 0 || len(read.Lengths()) != want {
			t.Errorf("%s with the lengths %v, want %d of them: %v", r.Status, read.Lengths(), want, r.Err)
		}
	}
}

func TestAPlainlyBrokenPuzzleIsReportedNotRepaired(t *testing.T) {
	puzzle, _ := dailyPuzzle(t, sudoku.Game, 1)
	broken, _ := puzzle.With(solver.At(solver.Cell{}), 4).With(solver.At(solver.Cell{Col: 8}), 4).(solver.Puzzle)
	r := FromImage(t.Context(), Options{}, vision.Render(broken, solver.Fill{}, false))
	if r.Status != games.Unsolvable || len(solver.Changes(broken, r.Board())) > 0 {
		t.Errorf("%s, with the corrections %v", r.Status, r.Picture.Corrections)
	}
}

func TestAnUnreadablePictureSaysWhy(t *testing.T) {
	puzzle, _ := dailyPuzzle(t, zip.Game, 1)
	picture := vision.Render(puzzle, solver.Fill{}, false)
	cut, _ := picture.SubImage(image.Rect(0, 0, picture.Rect.Dx(), picture.Rect.Dy()*2/3)).(*image.RGBA)
	for want, img := range map[error]*image.RGBA{
		vision.ErrNoBoard:  placed(picture, image.Pt(400, 300), image.Rectangle{}),
		vision.ErrCutOff:   cut,
		vision.ErrTooSmall: placed(picture, image.Pt(80, 80), image.Rect(0, 0, 80, 80)),
	} {
		r := FromImage(t.Context(), Options{}, img)
		if r.Status != games.Unreadable || !errors.Is(r.Err, want) || !strings.Contains(r.Err.Error(), "Mini Sudoku") {
			t.Errorf("%s: %v; want %v", r.Status, r.Err, want)
		}
	}
}

func TestAMarkedBoardIsReadWhereItWasMarked(t *testing.T) {
	puzzle, answer := dailyPuzzle(t, sudoku.Mini, 1)
	picture := vision.Render(puzzle, solver.Fill{}, false)
	box := picture.Rect.Inset(picture.Rect.Dx() * 6 / 112).Add(image.Pt(3, -3))
	r := Marked(t.Context(), Options{Game: sudoku.MiniKind}, picture, vision.FrameIn(box, 6, 6))
	if r.Status != games.Solved || len(r.Solutions()[0].Differences(answer)) > 0 {
		t.Errorf("%s: %v", r.Status, r.Err)
	}
}
