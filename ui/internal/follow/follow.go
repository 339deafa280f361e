// Package follow watches a puzzle in another program's window, and reports the player's entries as they change.
package follow

import (
	"bytes"
	"context"
	"errors"
	"image"
	"time"

	"puzzle-arena/ui/internal/capture"
	"puzzle-arena/vision"
)

// ErrGone says that the board is no longer on the screen.
var ErrGone = errors.New("the board is no longer on the screen")

// Interval is the usual time between two samples of the board: a move is seen within two of them.
const Interval = 200 * time.Millisecond

// Waits, in samples.
const (
	longestAnimation = 10 // a board that never comes to rest is read all the same
	longestAbsence   = 12 // a menu or a tooltip may lie over the board for a moment
)

// surround is how much is read round the board, in cells. Word lengths stand under a board, two cells deep.
const surround = 2.5

// jitter is how far a board may seem to move, in cells, and be sampled where it was.
// Its frame is found a pixel off now and then, and a sample taken elsewhere would pass for a change.
const jitter = 0.2

// A Sight is what became of one look at the board.
type Sight struct {
	// Covered says that the app's own window hides the board. Nothing else is set then.
	Covered bool
	Shot    capture.Shot
	Reading vision.Reading // of the puzzle that is followed, in the shot
}

// A Follower follows one puzzle.
type Follower struct {
	Puzzle   Puzzle
	Frame    vision.Frame // where on the screen the board was last seen
	Window   uintptr      // the app's own
	Interval time.Duration
}

// Run reports the board now, and each time that it has changed and come to rest. It ends with ErrGone,
// the context's error, or the display's.
func (f Follower) Run(ctx context.Context, display capture.Display, report func(Sight)) error {
	sample := func() ([]byte, error) { return sampleOf(display, f.Frame.Bounds(0)) }
	look := func() (Sight, error) { return f.look(ctx, display) }
	return watch(ctx, f.Interval, sample, look, report)
}

// watch takes a cheap sample at each interval, and a look when the samples have changed and come to rest.
func watch[S Sight | CardSight](
	ctx context.Context, interval time.Duration,
	takeSample func() ([]byte, error), look func() (S, error), report func(S),
) error {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()

	var previous, read []byte // the last sample, and the one at the last look
	var moving, absent int    // for how many samples the board has been so
	for {
		sample, err := takeSample()
		if err != nil {
			return err
		}
		if bytes.Equal(sample, previous) {
			moving = 0
		} else {
			moving++
		}
		previous = sample
		if absent > 0 {
			absent++
		}

		atRest := moving%longestAnimation == 0
		lastChance := absent > longestAbsence
		if lastChance || (atRest && !bytes.Equal(sample, read)) {
			read = sample
			sight, err := look()
			switch {
			case err == nil:
				absent = 0
				report(sight)
			case lastChance || !errors.Is(err, ErrGone):
				return err
			default:
				absent = max(absent, 1)
			}
		}

		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-ticker.C:
		}
	}
}

func sampleOf(display capture.Display, area image.Rectangle) ([]byte, error) {
	bounds, err := display.Bounds()
	if err != nil {
		return nil, err
	}
	board := area.Intersect(bounds)
	if board.Empty() { // its monitor was unplugged
		return nil, ErrGone
	}
	return display.Sample(board)
}

// look reads the board where it was or else, as after scrolling, anywhere on the screen.
func (f *Follower) look(ctx context.Context, display capture.Display) (Sight, error) {
	shot, err := capture.Snap(display, f.Frame.Bounds(surround), f.Window)
	if err != nil {
		return Sight{}, err
	}
	if shot.Own.Overlaps(f.Frame.Bounds(0)) {
		return Sight{Covered: true}, nil
	}
	reading, found := f.Puzzle.find(ctx, shot.Image)
	if !found {
		reading, found = f.Puzzle.readAt(shot.Image, Moved(f.Frame, shot.Corner.Mul(-1)))
	}

	if !found {
		shot, err = capture.SnapAll(display, f.Window)
		if err != nil {
			return Sight{}, err
		}
		reading, found = f.Puzzle.find(ctx, shot.Image)
	}
	if !found {
		return Sight{}, ErrGone
	}

	f.Puzzle.Played = reading.Entries
	seen := Moved(reading.Frame, shot.Corner)
	if !seen.Bounds(0).In(f.Frame.Bounds(jitter)) || !f.Frame.Bounds(0).In(seen.Bounds(jitter)) {
		f.Frame = seen
	}
	if shot.Own.Overlaps(f.Frame.Bounds(0)) {
		return Sight{Covered: true}, nil
	}
	return Sight{Shot: shot, Reading: reading}, nil
}

// Moved returns a frame in a shot as it lies on the screen, given the shot's corner.
func Moved(frame vision.Frame, by image.Point) vision.Frame {
	for i := range frame.Corners {
		frame.Corners[i].X += float64(by.X)
		frame.Corners[i].Y += float64(by.Y)
	}
	return frame
}
