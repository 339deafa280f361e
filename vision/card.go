package vision

import (
	"context"
	"errors"
	"image"
	"slices"

	"puzzle-arena/internal/card"
	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/cards"
	"puzzle-arena/vision/internal/readers"
)

// ReadCard reads the widest card of a word game in a picture: of one kind or, with "", of any.
// It returns [ErrNoBoard] if there is none. Any other error says why a card that is there cannot be read.
func ReadCard(ctx context.Context, img *image.RGBA, kind solver.Kind) (card.Card, error) {
	wanted := cardReaders(kind)
	if len(wanted) == 0 {
		return card.Card{}, ErrNoBoard
	}
	found, err := cards.Find(ctx, img, wanted)
	if errors.Is(err, cards.ErrNoCard) {
		err = ErrNoBoard
	}
	return found, err
}

// RenderCard draws a card as a screenshot of its game would show it. It panics if the game has no card.
func RenderCard(c card.Card, dark bool) *image.RGBA { return cardReaders(c.Kind)[0].Draw(c, dark) }

func cardReaders(kind solver.Kind) []cards.Reader {
	isOther := func(r cards.Reader) bool { return kind != "" && r.Kind != kind }
	return slices.DeleteFunc(slices.Clone(readers.Cards), isOther)
}
