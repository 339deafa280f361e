package solve

import (
	"errors"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/sample"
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
