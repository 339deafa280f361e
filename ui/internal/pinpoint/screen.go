// Package pinpoint is the screen where clues are typed or read, and their link is guessed.
package pinpoint

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/say"
	guesser "puzzle-arena/pinpoint"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/pictured"
	"puzzle-arena/ui/internal/screen"
)

// Spec puts the screen on the rail.
var Spec = screen.Spec{
	Name:  "Pinpoint",
	Icon:  kit.IconPinpoint,
	New:   func(host *screen.Host) screen.Screen { return newScreen(host) },
	Takes: func(p screen.Parcel) bool { return p.Holds(guesser.Kind) },
}

const (
	narrowWidth   = 600
	formWidth     = 250
	widestPage    = 1000
	pictureHeight = 160
)

type pinpointScreen struct {
	host              *screen.Host
	guessing, pasting *job.Lane

	form    *form
	pane    *pictured.Pane
	list    *guessList
	content *fyne.Container

	round   round
	outcome outcome
}

// An outcome is what the guesser made of the fields.
type outcome struct {
	puzzle  guesser.Puzzle
	answer  guesser.Answer
	elapsed time.Duration
}

func newScreen(host *screen.Host) *pinpointScreen {
	s := &pinpointScreen{
		host:     host,
		guessing: host.Jobs.NewLane(),
		pasting:  host.Jobs.NewLane(),
		round:    newRound(host, 0),
	}
	s.pane = pictured.NewPane(host, pictureHeight, s.takeCard)
	s.form = newForm(s)
	s.list = newGuessList(s)

	body := container.NewStack()
	scroll := container.NewVScroll(container.NewStack())
	// Side by side, each scrolls alone; one above the other, they scroll together.
	arrange := func(narrow bool) {
		var page fyne.CanvasObject = scroll
		if narrow {
			scroll.Content = kit.Inset(kit.Margin, kit.Margin, kit.Column(kit.Margin, s.form.content, s.list.content))
		} else {
			scroll.Content = kit.Inset(kit.Margin, kit.Margin, s.list.content)
			fields := container.NewVScroll(kit.Inset(kit.Margin, kit.Margin, kit.Fixed(formWidth, 0, s.form.content)))
			page = container.NewBorder(nil, nil, fields, nil, scroll)
		}
		body.Objects = []fyne.CanvasObject{kit.Page(widestPage, page)}
		body.Refresh()
	}
	arrange(false)
	s.content = kit.Responsive(narrowWidth, arrange, body)
	host.OnChange(s.show)
	s.show()
	return s
}

// Content implements screen.Screen.
func (s *pinpointScreen) Content() fyne.CanvasObject { return s.content }

// Shown implements screen.Visitor.
func (s *pinpointScreen) Shown() { s.form.focusFirstEmpty() }

// Hidden implements screen.Visitor.
func (s *pinpointScreen) Hidden() {
	s.pasting.Cancel()
	s.pane.Leave()
}

// Receive implements screen.Receiver.
func (s *pinpointScreen) Receive(parcel screen.Parcel) {
	s.pane.Receive(parcel)
	if parcel.Entry == nil && parcel.Result.HasCard() {
		s.takeCard(*parcel.Result)
		s.round.isSample = parcel.Sample
		return
	}
	if parcel.Entry == nil {
		s.takePaste(parcel.Result.Problem.(games.PinpointClues))
		return
	}
	clues, reopened, err := reopen(s.host, *parcel.Entry)
	if err != nil {
		s.host.Warn(err)
		return
	}
	s.putAway()
	s.round = reopened
	s.form.doubts.Forget()
	s.form.fill(clues)
	s.guess()
}

// takePaste goes on with the puzzle on show if the clues add to it, and otherwise starts another.
func (s *pinpointScreen) takePaste(clues []string) {
	shown := s.outcome.puzzle.Clues
	adds := len(shown) > 0 && len(clues) > len(shown) && slices.Equal(clues[:len(shown)], shown)
	if !adds {
		s.putAway()
		s.begin(clues)
		return
	}
	s.round.unsaved = true
	s.form.fill(clues)
	s.guess()
}

// takeCard is takePaste for a picture. The clues that an earlier picture had stay as they are in
// their fields, so that a mended one stays mended. The guesses that it shows as tried are struck out.
func (s *pinpointScreen) takeCard(read pipeline.Result) {
	seen := read.Problem.(games.PinpointRound)
	clues := s.form.texts()
	if s.round.goesOnIn(clues, seen.PinpointClues) {
		clues = slices.Concat(clues, seen.PinpointClues[min(len(clues), len(seen.PinpointClues)):])
	} else {
		s.putAway()
		s.round = newRound(s.host, 0)
		s.form.doubts.Forget()
		clues = seen.PinpointClues
	}

	for _, guess := range seen.Tried {
		isNew := !slices.Contains(s.round.pictured.Tried, guess) // or else the player has brought it back
		if isNew && !slices.Contains(s.round.Wrong, guess) {
			s.round.Wrong = append(s.round.Wrong, guess)
		}
	}
	s.round.pictured = seen
	s.round.unsaved = true
	s.form.doubts.Add(*read.Picture.Card)
	s.form.fill(clues)
	s.guess()
}

// putAway saves clues that were only typed, before others take their place.
func (s *pinpointScreen) putAway() {
	if len(s.outcome.answer.Guesses) > 0 && !slices.Equal(s.round.saved, s.outcome.puzzle.Clues) {
		s.round.save(s.outcome)
	}
}

// begin starts a new puzzle. One that comes whole is saved, as every paste is.
func (s *pinpointScreen) begin(clues []string) {
	s.pane.Clear()
	s.form.doubts.Forget()
	s.round = newRound(s.host, 0)
	s.round.unsaved = len(clues) > 0
	s.form.fill(clues)
	s.guess()
}

// guess answers what the fields now hold.
func (s *pinpointScreen) guess() {
	texts := s.form.texts()
	if len(texts) == 0 {
		s.guessing.Cancel()
		s.takeOutcome(outcome{}, nil)
		return
	}
	wrong := games.PinpointRound{Tried: s.round.Wrong}.RuledOut()
	job.Start(s.guessing, "", func(ctx context.Context) (o outcome, err error) {
		start := time.Now()
		o.puzzle, err = readFields(texts)
		if err != nil {
			return o, err
		}
		o.answer, err = guesser.Solve(ctx, o.puzzle, wrong...)
		o.elapsed = time.Since(start)
		return o, err
	}, s.takeOutcome)
}

func (s *pinpointScreen) takeOutcome(o outcome, err error) {
	if !s.round.continuesWith(o.puzzle.Clues) {
		s.round = newRound(s.host, 0)
		s.guess() // again, without the last puzzle's wrong words
		return
	}
	s.outcome = o
	switch {
	case len(o.answer.Unknown) > 0:
		unknown := strings.Join(o.answer.Unknown, ", ")
		s.form.note.Say(kit.Gentle, "Not known, and left out: "+unknown+". Check the spelling.")
	case err != nil && !errors.Is(err, context.Canceled):
		s.form.note.Say(kit.Alarm, say.Sentence(err.Error()))
	case len(o.puzzle.Clues) > len(s.form.texts()):
		s.form.note.Say(kit.Info, "Read as "+say.Count(len(o.puzzle.Clues), "clue")+": "+
			strings.Join(o.puzzle.Clues, " · ")+". Enter gives each a field.")
	default:
		s.form.note.Say(kit.Info, "")
	}
	if s.round.unsaved && len(o.answer.Guesses) > 0 {
		s.round.save(o)
	}
	s.show()
}

func (s *pinpointScreen) show() {
	s.list.show(s.outcome, &s.round, s.heldBack())
	s.form.doubts.Show()
	kit.EnableIf(len(s.form.texts()) > 0, s.form.clear)
	s.content.Refresh()
}

func (s *pinpointScreen) heldBack() bool {
	return s.host.Settings().NoSpoilers != s.round.revealToggled && s.round.Right == ""
}

// mark changes the player's verdicts, and saves them with the guesses that follow.
func (s *pinpointScreen) mark(change func(*marks)) {
	change(&s.round.marks)
	s.round.unsaved = true
	s.guess()
}

func (s *pinpointScreen) strike(word string) {
	if !slices.Contains(s.round.Wrong, word) {
		s.mark(func(m *marks) { m.Wrong = append(m.Wrong, word) })
	}
}

func (s *pinpointScreen) restore(word string) {
	s.mark(func(m *marks) { m.Wrong = slices.DeleteFunc(m.Wrong, func(wrong string) bool { return wrong == word }) })
}

// accept marks a word as the answer; an empty one takes that back.
func (s *pinpointScreen) accept(word string) {
	s.mark(func(m *marks) {
		m.Right = word
		m.Clues = len(s.outcome.puzzle.Clues)
	})
}

// Hint implements screen.Hinter: one more letter of a guess that is held back.
func (s *pinpointScreen) Hint() {
	if s.heldBack() {
		s.round.hints++
		s.show()
	}
}

// Commands implements screen.Commander.
func (s *pinpointScreen) Commands() map[screen.Command]func() {
	return map[screen.Command]func(){screen.Reveal: s.toggleReveal, screen.Follow: s.pane.ToggleFollowing}
}

func (s *pinpointScreen) toggleReveal() {
	s.round.revealToggled = !s.round.revealToggled
	s.show()
}
