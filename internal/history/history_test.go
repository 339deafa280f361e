package history

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"reflect"
	"testing"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/home"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/vision"
)

var boardColour, private = color.RGBA{10, 200, 90, 255}, color.RGBA{255, 0, 0, 255}

// pasted returns the result of a board that was read off a screen with other things on it.
func pasted(t *testing.T, board solver.Board) pipeline.Result {
	rows, cols := board.Size()
	screen := image.NewRGBA(image.Rect(0, 0, 600, 500))
	box := image.Rect(100, 50, 100+30*cols, 50+30*rows)
	draw.Draw(screen, screen.Rect, image.NewUniform(private), image.Point{}, draw.Src)
	draw.Draw(screen, box.Inset(-8), image.NewUniform(boardColour), image.Point{}, draw.Src)
	slot := board.Slots()[1]
	read := pipeline.OfBoard(board)
	read.Input = "shots/today.png"
	read.Notes = []string{"A note."}
	read.Picture = &pipeline.Picture{
		Image:       screen,
		Frame:       vision.FrameIn(box, rows, cols),
		Look:        vision.Look{Cells: []color.RGBA{boardColour}},
		Odds:        solver.Odds{slot: {{Value: 1, Chance: 0.6}, {Value: 0, Chance: 0.4}}},
		Corrections: []solver.Change{{Slot: slot, From: 1}},
		Uncertain:   []solver.Slot{slot},
	}
	return pipeline.Solve(t.Context(), games.Options{Method: games.Exact, Budget: 50_000}, read)
}

func openTemporary(t *testing.T) *db.Store {
	t.Setenv(home.Variable, t.TempDir())
	store, err := Open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	return store
}

func throughHistory(t *testing.T, store *db.Store, r pipeline.Result) pipeline.Result {
	t.Helper()
	id, recordErr := Record(t.Context(), store, 0, r)
	entry, getErr := store.Get(t.Context(), id)
	restored, err := Restore(entry)
	if err := errors.Join(recordErr, getErr, err); err != nil {
		t.Fatalf("%s: %v", r.Title(), err)
	}
	return restored
}

func TestAPasteComesBackCroppedAndOtherwiseWhole(t *testing.T) {
	store := openTemporary(t)
	setup, _ := chess.ParseSetup("r3k3/8/8/8/8/8/4P3/4K2R b Kq - 0 1")
	boards := []solver.Board{setup, setup.Flipped()}
	for _, game := range games.Grids {
		puzzle, _, err := game.Generate(t.Context(), rand.New(rand.NewPCG(1, 1)), solver.Order{})
		if err != nil {
			t.Fatal(err)
		}
		boards = append(boards, puzzle)
	}
	for i, board := range boards {
		r := pasted(t, board)
		_, seen := Seen(t.Context(), store, r)
		if seen != (i == 1) {
			t.Errorf("%s: seen before is %v", r.Title(), seen)
		}
		back := throughHistory(t, store, r)
		got, want := back.Report(), r.Report()
		copy(got.Board[:2], want.Board[:2]) // the crop has moved its corner
		if !r.Status.HasAnswer() || !reflect.DeepEqual(got, want) {
			t.Errorf("got  %+v\nwant %+v", got, want)
		}
		sameOdds := reflect.DeepEqual(back.Picture.Odds, r.Picture.Odds)
		sameLook := reflect.DeepEqual(back.Picture.Look, r.Picture.Look)
		if len(solver.Changes(board, back.Board())) > 0 || !sameOdds || !sameLook {
			t.Errorf("%s: the reading differs", r.Title())
		}
		kept := back.Picture.Image
		first := kept.RGBAAt(0, 0)
		last := kept.RGBAAt(kept.Rect.Dx()-1, kept.Rect.Dy()-1)
		if first != boardColour || last != boardColour || !back.Picture.Frame.Bounds(0).In(kept.Rect) {
			t.Errorf("%s: the picture kept, %v, is not the board alone", r.Title(), kept.Rect)
		}
	}
}

func TestAClashComesBackWithItsCells(t *testing.T) {
	blank, _ := sudoku.Game.Blank(9, 9)
	r := pasted(t, blank.With(solver.At(solver.Cell{}), 4).With(solver.At(solver.Cell{Col: 5}), 4))
	back := throughHistory(t, openTemporary(t), r)
	clash, ok := errors.AsType[*solver.Clash](back.Err)
	if !ok || len(clash.Cells) != 2 || back.Status != games.Unsolvable {
		t.Errorf("got %s, %#v", back.Status, back.Err)
	}
}
