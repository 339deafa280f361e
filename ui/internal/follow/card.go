package follow

import (
	"context"
	"errors"
	"image"
	"time"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/capture"
	"puzzle-arena/vision"
)

// A CardSight is what became of one look at a word game.
type CardSight struct {
	// Covered says that the app's own window hides the card. Nothing else is set then.
	Covered bool
	Shot    capture.Shot
	Result  pipeline.Result // a refusal while the card shows nothing to read, as between two clues
}

// A CardFollower follows the card of one word game, whichever puzzle it shows.
type CardFollower struct {
	Kind     solver.Kind
	Box      image.Rectangle // where on the screen the card was last seen
	Window   uintptr         // the app's own
	Interval time.Duration
}

// Run is [Follower.Run] for a card.
func (f CardFollower) Run(ctx context.Context, display capture.Display, report func(CardSight)) error {
	sample := func() ([]byte, error) { return sampleOf(display, f.reach()) }
	look := func() (CardSight, error) { return f.look(ctx, display) }
	return watch(ctx, f.Interval, sample, look, report)
}

// reach returns where the card's text may come to stand: it grows downwards, with a longer clue or more guesses.
// It goes by the card's width alone, which does not change, lest a new box pass for a change.
func (f *CardFollower) reach() image.Rectangle {
	width := f.Box.Dx()
	return image.Rect(f.Box.Min.X-width/5, f.Box.Min.Y-width/10, f.Box.Max.X+width/5, f.Box.Min.Y+2*width)
}

// look reads the card where it was or else, as after scrolling, anywhere on the screen.
func (f *CardFollower) look(ctx context.Context, display capture.Display) (CardSight, error) {
	shot, err := capture.Snap(display, f.reach(), f.Window)
	if err != nil {
		return CardSight{}, err
	}
	if shot.Own.Overlaps(f.Box) {
		return CardSight{Covered: true}, nil
	}
	result := pipeline.ReadCard(ctx, shot.Image, f.Kind)
	if errors.Is(result.Err, vision.ErrNoBoard) || result.HasCard() && f.hasLeft(result.Place(0).Add(shot.Corner)) {
		shot, err = capture.SnapAll(display, f.Window)
		if err != nil {
			return CardSight{}, err
		}
		result = pipeline.ReadCard(ctx, shot.Image, f.Kind)
	}
	if errors.Is(result.Err, vision.ErrNoBoard) {
		return CardSight{}, ErrGone
	}

	if result.HasCard() {
		seen := result.Place(0).Add(shot.Corner)
		if f.hasLeft(seen) {
			f.Box = seen
		}
		if shot.Own.Overlaps(seen) {
			return CardSight{Covered: true}, nil
		}
	}
	return CardSight{Shot: shot, Result: result}, nil
}

// hasLeft reports whether a box is farther from the card's last place than its text can move it.
func (f *CardFollower) hasLeft(seen image.Rectangle) bool {
	slack := f.Box.Dx() / 12
	return !seen.Min.In(image.Rectangle{Min: f.Box.Min, Max: f.Box.Min}.Inset(-slack))
}
