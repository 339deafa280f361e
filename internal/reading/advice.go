package reading

import (
	"errors"
	"fmt"

	"puzzle-arena/internal/games"
	"puzzle-arena/vision"
)

// An unreadable is the error of a picture in which no board could be read. It says what to do next.
type unreadable struct {
	flaw error // one of vision's reasons
}

func (u unreadable) Unwrap() error { return u.flaw }

func (u unreadable) Error() string {
	advice := "take a screenshot that shows the whole board, large enough to read"
	if errors.Is(u.flaw, vision.ErrTooSmall) {
		advice = "zoom in and take the screenshot again"
	}
	message := fmt.Sprintf("%v: %s. %s boards can be read", u.flaw, advice, games.Nouns(games.Pictured(), "and"))
	for _, game := range games.InFreeText() {
		message += fmt.Sprintf("; %s's clues are typed", game.Noun)
	}
	return message
}
