package pipeline

import (
	"image"
	"image/draw"
	"slices"
	"strings"
	"testing"

	xdraw "golang.org/x/image/draw"

	"puzzle-arena/internal/card"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/sample"
	"puzzle-arena/vision"
)

func pinpointPicture(bands int, tried []string, clues ...string) *image.RGBA {
	c := card.Card{Kind: "pinpoint", Rows: make([]card.Row, bands), Tried: tried}
	for i, clue := range clues {
		c.Rows[i].Clue.Text = clue
	}
	return vision.RenderCard(c, false)
}

func TestEveryWordGamesSampleIsAnswered(t *testing.T) {
	for _, game := range games.OnCards() {
		for seed := range uint64(4) {
			picture, err := sample.Picture(t.Context(), game.Kind, seed)
			if err != nil {
				t.Fatal(err)
			}
			r := FromImage(t.Context(), Options{}, picture)
			if r.Kind() != game.Kind || r.Status != games.Answered || len(r.Report().Board) != 4 {
				t.Errorf("%s %d is %s, as %q: %v", game.Kind, seed, r.Status, r.Kind(), r.Err)
			}
		}
	}
}

func TestAGuessThatThePictureShowsAsTriedIsLeftOut(t *testing.T) {
	guesses := func(tried ...string) (words []string) {
		r := FromImage(t.Context(), Options{}, pinpointPicture(5, tried, "Kettle", "Ear", "Steel"))
		for _, guess := range r.Answer.(games.PinpointGuesses) {
			words = append(words, guess.Word)
		}
		return words
	}
	if before := guesses(); !slices.Contains(before, "drum") {
		t.Fatalf("the guesses are %v", before)
	}
	for _, tried := range []string{"drums", "types of drum"} {
		if after := guesses("corn", tried); slices.Contains(after, "drum") {
			t.Errorf("after %q the guesses are %v", tried, after)
		}
	}
}

func TestACardWithoutAPuzzleIsRefusedWithItsCause(t *testing.T) {
	for want, picture := range map[string]*image.RGBA{
		"one to five clues, not 6": pinpointPicture(6, nil, "Ant", "Bee", "Cow", "Dog", "Eel", "Fox"),
		"no clue in words yet":     pinpointPicture(5, nil),
	} {
		r := FromImage(t.Context(), Options{}, picture)
		if r.Status != games.Unreadable || !strings.Contains(r.Err.Error(), want) {
			t.Errorf("%s: %v; want %q", r.Status, r.Err, want)
		}
	}
}

func TestOfACardAndABoardTheWiderIsRead(t *testing.T) {
	board, err := sample.Picture(t.Context(), "tango", 1)
	if err != nil {
		t.Fatal(err)
	}
	clues := pinpointPicture(5, nil, "Kettle", "Ear")
	for width, want := range map[int]string{400: "pinpoint", 900: "tango"} {
		both := image.NewRGBA(image.Rect(0, 0, 1600, 1000))
		draw.Draw(both, both.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(both, clues.Rect, clues, image.Point{}, draw.Src)
		height := width * board.Rect.Dy() / board.Rect.Dx()
		xdraw.BiLinear.Scale(both, image.Rect(650, 20, 650+width, 20+height), board, board.Rect, draw.Src, nil)
		if r := readLargest(t.Context(), both); string(r.Kind()) != want {
			t.Errorf("beside a board of %d pixels, %q is read: %v", width, r.Kind(), r.Err)
		}
	}
}
