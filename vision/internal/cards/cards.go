// Package cards finds a word game's card in a picture by its plain bars of colour, and reads the text on it.
// No text is read until the bars have a game's own arrangement.
package cards

import (
	"cmp"
	"context"
	"errors"
	"image"

	"puzzle-arena/internal/card"
	"puzzle-arena/solver"
)

// ErrNoCard says that a picture has no card of the games asked for.
var ErrNoCard = errors.New("no card was found in the picture")

// A Reader knows one game's card.
type Reader struct {
	Kind solver.Kind
	// read returns ErrNoCard unless the card is in the stack. Any other error says why that card cannot be read.
	read func(stack) (card.Card, error)
	// Draw paints a card plainly, for samples and tests.
	Draw func(c card.Card, dark bool) *image.RGBA
}

// Find reads the widest card of some games.
func Find(ctx context.Context, img *image.RGBA, readers []Reader) (card.Card, error) {
	var flaw error
	for _, e := range barExtents(img) {
		if err := ctx.Err(); err != nil {
			return card.Card{}, err
		}
		s := newStack(img, e)
		for _, reader := range readers {
			found, err := reader.read(s)
			switch {
			case err == nil:
				found.Kind = reader.Kind
				return found, nil
			case !errors.Is(err, ErrNoCard):
				flaw = cmp.Or(flaw, err)
			}
		}
	}
	return card.Card{}, cmp.Or(flaw, ErrNoCard)
}

var errTooSmall = errors.New("the card's text is too small to read")

// minAscent is the height in pixels of the tall letters in the smallest type that training has.
const minAscent = 5
