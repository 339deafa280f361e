package pipeline

import (
	"context"
	"errors"
	"image"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/reading"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

// ReadCard reads a word game's card: of one kind or, with "", of any. A problem that was read is Pending.
func ReadCard(ctx context.Context, picture *image.RGBA, kind solver.Kind) Result {
	r := Result{Picture: &Picture{Image: picture}}
	found, err := vision.ReadCard(ctx, picture, kind)
	if err == nil {
		r.Problem, err = games.FromCard(found)
	}
	switch {
	case ctx.Err() != nil:
		return resultOf(picture, reading.Choice{}, ctx.Err())
	case err != nil:
		return resultOf(picture, reading.Choice{}, reading.Refusal{Cause: err, OfCard: true})
	}
	r.Picture.Card = &found
	r.Notes = found.Notes
	return r
}

// readLargest reads a picture's card or its board, whichever is larger.
// Cards are looked for first, since that takes a small part of the time.
func readLargest(ctx context.Context, picture *image.RGBA) Result {
	asCard := ReadCard(ctx, picture, "")
	if asCard.HasCard() && !hasRoomForLarger(picture.Rect, asCard.Place(0)) {
		return asCard
	}
	asBoard := readBoard(ctx, picture, "", image.Rectangle{})
	switch {
	case errors.Is(asCard.Err, vision.ErrNoBoard):
		return asBoard
	case !asBoard.HasPicturedBoard():
		return asCard
	case !asCard.HasCard():
		return asBoard
	}
	cardBox, boardBox := asCard.Place(0), asBoard.Place(0)
	if boardBox.Dx() > cardBox.Dx() && !boardBox.Overlaps(cardBox) {
		return asBoard
	}
	return asCard
}

// hasRoomForLarger reports whether a board that is wider than a card would fit beside it, above it or below it.
func hasRoomForLarger(picture, card image.Rectangle) bool {
	beside := min(max(card.Min.X-picture.Min.X, picture.Max.X-card.Max.X), picture.Dy())
	aboveOrBelow := min(max(card.Min.Y-picture.Min.Y, picture.Max.Y-card.Max.Y), picture.Dx())
	return max(beside, aboveOrBelow) > card.Dx()
}
