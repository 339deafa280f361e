package reading

import (
	"errors"
	"fmt"

	"puzzle-arena/internal/games"
	"puzzle-arena/vision"
)

// A Refusal is the error of a picture in which no board could be read.
type Refusal struct {
	Cause  error // one of vision's reasons, or what is wrong with a card
	OfCard bool  // a word game's card was looked for
}

func (r Refusal) Unwrap() error { return r.Cause }

func (r Refusal) Error() string { return fmt.Sprintf("%v: %s", r.Cause, r.Advice()) }

// Advice says what to do next.
func (r Refusal) Advice() string {
	advice := "take a screenshot that shows the whole board, large enough to read"
	switch {
	case r.OfCard:
		return "take a screenshot that shows the whole card with a clue, or type the clues"
	case errors.Is(r.Cause, vision.ErrTooSmall):
		advice = "zoom in and take the screenshot again"
	case errors.Is(r.Cause, vision.ErrUnclear):
		advice = "take a sharper picture, or mark the board and correct it"
	case errors.Is(r.Cause, vision.ErrVariant):
		return "only the usual rules are solved"
	}
	return advice + fmt.Sprintf(". %s boards can be read, and the clues of %s",
		games.Nouns(games.Pictured(), "and"), games.Nouns(games.OnCards(), "and"))
}
