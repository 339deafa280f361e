package vision

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"reflect"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/internal/card"
	"puzzle-arena/vision/internal/imaging"
)

func pinpointCard(bands int, tried []string, clues ...string) card.Card {
	c := card.Card{Kind: "pinpoint", Rows: make([]card.Row, bands), Tried: tried}
	for i, clue := range clues {
		c.Rows[i].Clue.Text = clue
	}
	return c
}

func ladderCard(length, selected int, clue string, letters ...string) card.Card {
	c := card.Card{Kind: "crossclimb", Length: length, Rows: make([]card.Row, len(letters))}
	for i, row := range letters {
		c.Rows[i].Letters.Text = row
	}
	c.Rows[selected].Clue.Text = clue
	return c
}

// textOf leaves of a card what was drawn of it.
func textOf(c card.Card) card.Card {
	bare := card.Card{Kind: c.Kind, Length: c.Length, Tried: c.Tried}
	for _, row := range c.Rows {
		row.Clue.Unsure = nil
		row.Letters.Unsure = nil
		bare.Rows = append(bare.Rows, row)
	}
	return bare
}

func onDesktop(picture *image.RGBA) *image.RGBA {
	desktop := image.NewRGBA(image.Rect(0, 0, 1600, 900))
	draw.Draw(desktop, desktop.Rect, image.NewUniform(color.Gray{Y: 120}), image.Point{}, draw.Src)
	draw.Draw(desktop, picture.Rect.Add(image.Pt(733, 91)), picture, image.Point{}, draw.Src)
	return desktop
}

// The cards are drawn in the Go fonts, which the line reader has not trained on.
func TestACardIsReadAsItWasDrawn(t *testing.T) {
	const ends = "The top + bottom rows = A two-word phrase for a place where logs are kept."
	for _, want := range []card.Card{
		pinpointCard(5, []string{"kitchen tools", "wheat"}, "Kettle", "Oil (55 gallons)", "Iodine"),
		pinpointCard(5, nil, "Poker", "Clues", "Clock", "Roman numeral", "Fish & chips"),
		ladderCard(4, 2, `Opposite of "won't"`, "", "BULL", "W...", "", "BILL", "", ""),
		ladderCard(6, 5, "Great white ___", "", "", "", "", "", "", ""),
		ladderCard(5, 0, ends, "ST...", "STORE", "STARE", "SPARE", "SPARK", "SHARK", ""),
	} {
		light, dark := RenderCard(want, false), RenderCard(want, true)
		for name, picture := range map[string]*image.RGBA{
			"light":            light,
			"dark, on a page":  onDesktop(dark),
			"small, as a JPEG": imaging.Recompress(imaging.Resize(light, light.Rect.Size().Mul(2).Div(3)), 75),
		} {
			got, err := ReadCard(t.Context(), picture, "")
			if err != nil || !reflect.DeepEqual(textOf(got), want) {
				t.Errorf("%s:\n got %v, %v\nwant %v", name, textOf(got), err, want)
			}
		}
	}
}

func TestAMarkOutOfPlaceIsNoLetter(t *testing.T) {
	picture := RenderCard(ladderCard(4, 1, "Thin rope", "", "", "N...", "", "", "", ""), false)
	letter := image.Rect(140, 156, 170, 190)
	draw.Draw(picture, letter.Add(image.Pt(120, 62)), picture, letter.Min, draw.Src)
	got, err := ReadCard(t.Context(), picture, "")
	if err != nil || got.Rows[2].Letters.Text != "N..." || got.Rows[3].Letters.Text != "" {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestTheGamesInstructionIsNoClue(t *testing.T) {
	const instruction = "Middle rows complete! Now complete the top & bottom rows."
	picture := RenderCard(ladderCard(4, 0, instruction, "", "WORD", "CORD", "CARD", "CARE", "FARE", ""), false)
	got, err := ReadCard(t.Context(), picture, "")
	if err != nil || slices.ContainsFunc(got.Rows, func(row card.Row) bool { return row.Clue.Text != "" }) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestASmudgedWordIsUnsure(t *testing.T) {
	picture := RenderCard(pinpointCard(5, nil, "Electric current"), false)
	word := image.Rect(305, 40, 420, 78)
	draw.Draw(picture, word, imaging.Blur(picture, 4.5), word.Min, draw.Src)
	got, err := ReadCard(t.Context(), picture, "")
	if err != nil {
		t.Fatal(err)
	}
	clue := got.Rows[0].Clue
	if clue.Text != "Electric current" && len(clue.Unsure) == 0 || !strings.HasPrefix(clue.Text, "Electric") {
		t.Errorf("read as %+v", clue)
	}
}

func TestACardThatCannotBeReadSaysWhy(t *testing.T) {
	whole := RenderCard(pinpointCard(5, nil, "Kettle", "Ear"), false)
	cut := imaging.Resize(whole.SubImage(image.Rect(0, 0, 600, 300)).(*image.RGBA), image.Pt(600, 300))
	for want, picture := range map[string]*image.RGBA{
		"cut off":         cut,
		"4 and 5 letters": RenderCard(ladderCard(5, 3, "Thin rope", "", "CORD", "STORE", "", "", "", ""), false),
	} {
		_, err := ReadCard(t.Context(), picture, "")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOtherBandsWithTextAreNoCard(t *testing.T) {
	figures := RenderCard(pinpointCard(5, nil, "120", "340", "560", "780", "990"), false)
	reds := RenderCard(pinpointCard(5, nil, "Monday", "Tuesday", "Wednesday", "Thursday", "Friday"), false)
	for i := 0; i < len(reds.Pix); i += 4 {
		reds.Pix[i], reds.Pix[i+2] = reds.Pix[i+2], reds.Pix[i]
	}
	ruled := RenderCard(pinpointCard(5, nil, "Monday", "Tuesday", "Wednesday", "Thursday", "Friday"), false)
	for y := 24; y < 400; y += 69 {
		rule := image.Rect(24, y, ruled.Rect.Dx(), y+1) // as of a table's first column, with more cells to its right
		draw.Draw(ruled, rule, image.NewUniform(color.Gray{Y: 200}), image.Point{}, draw.Src)
	}

	for name, picture := range map[string]*image.RGBA{"figures": figures, "reds": reds, "a table": ruled} {
		if got, err := ReadCard(t.Context(), picture, ""); !errors.Is(err, ErrNoBoard) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}
