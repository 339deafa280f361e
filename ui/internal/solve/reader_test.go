package solve

import (
	"errors"
	"image"
	"testing"

	"golang.org/x/image/draw"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/sample"
	"puzzle-arena/solver"
)

func TestEachSampleSolvesAndNoneIsKept(t *testing.T) {
	f := newFixture(t)
	for _, game := range games.Grids {
		f.Tap(game.Name)
		f.Expect(game.Name, "solved · verified")
		f.do(f.screen.close)
	}
	if entries := f.Entries(); len(entries) > 0 {
		t.Errorf("the history has %d samples", len(entries))
	}
}

func TestAnUnreadPictureIsMarkedAndRead(t *testing.T) {
	f := newFixture(t)
	picture, err := sample.Picture(t.Context(), "tango", 1)
	if err != nil {
		t.Fatal(err)
	}
	truth := pipeline.FromImage(t.Context(), pipeline.Options{}, picture)
	if truth.Board() == nil {
		t.Fatal(truth.Err)
	}
	f.paste(pipeline.Result{
		Picture: &pipeline.Picture{Image: picture},
		Outcome: games.Failure(games.Unreadable, errors.New("no board was found")),
	})
	f.Tap("Mark the board myself")
	marker := f.screen.marker
	marker.game.SetSelected("Tango")
	marker.resize(truth.Board().Size())
	if !marker.read.Disabled() {
		t.Error("a board can be read before it is marked")
	}
	f.dragBox(truth.Picture.Frame.Bounds(0))
	f.Tap("Read this board")
	f.Expect("solved · verified")
	f.expectFill(truth.Fill())
	f.onlyEntry()
}

func TestAnotherBoardOfThePictureIsAClickAway(t *testing.T) {
	f := newFixture(t)
	both := image.NewRGBA(image.Rect(0, 0, 1500, 760))
	draw.Draw(both, both.Rect, image.White, image.Point{}, draw.Src)
	for kind, place := range map[solver.Kind]image.Rectangle{
		"queens": image.Rect(0, 0, 760, 760),
		"tango":  image.Rect(860, 80, 1440, 660),
	} {
		picture, err := sample.Picture(t.Context(), kind, 1)
		if err != nil {
			t.Fatal(err)
		}
		draw.ApproxBiLinear.Scale(both, place, picture, picture.Rect, draw.Src, nil)
	}
	f.paste(pipeline.FromImage(t.Context(), pipeline.Options{}, both).Pending())
	f.Expect("Queens", "1 more board")
	f.Tap("Solve the other")
	f.Expect("Tango", "solved · verified", "1 more board")
}
