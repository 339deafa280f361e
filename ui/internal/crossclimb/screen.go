// Package crossclimb is the screen where a ladder's clues are typed or read, and its words are found.
package crossclimb

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	game "puzzle-arena/internal/crossclimb"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/say"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/pictured"
	"puzzle-arena/ui/internal/screen"
)

// Spec puts the screen on the rail.
var Spec = screen.Spec{
	Name:  "Crossclimb",
	Icon:  kit.IconCrossclimb,
	New:   func(host *screen.Host) screen.Screen { return newScreen(host) },
	Takes: func(p screen.Parcel) bool { return p.Holds(game.Kind) },
}

const (
	narrowWidth   = 720
	formWidth     = 330
	widestPage    = 1000
	pictureHeight = 190
)

type climbScreen struct {
	host    *screen.Host
	solving *job.Lane

	form    *form
	pane    *pictured.Pane
	board   *board
	content *fyne.Container

	round   round
	outcome outcome
}

func newScreen(host *screen.Host) *climbScreen {
	s := &climbScreen{host: host, solving: host.Jobs.NewLane(), round: round{record: host.NewRecord(0)}}
	s.pane = pictured.NewPane(host, pictureHeight, s.takeCard)
	s.form = newForm(s)
	s.board = newBoard(s)

	body := container.NewStack()
	// Side by side, each scrolls alone; one above the other, they scroll together.
	arrange := func(narrow bool) {
		padded := func(content fyne.CanvasObject) *container.Scroll {
			return container.NewVScroll(kit.Inset(kit.Margin, kit.Margin, content))
		}
		var page fyne.CanvasObject
		if narrow {
			page = padded(kit.Column(kit.Margin, s.form.content, s.board.content))
		} else {
			fields := padded(kit.Fixed(formWidth, 0, s.form.content))
			page = container.NewBorder(nil, nil, fields, nil, padded(s.board.content))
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
func (s *climbScreen) Content() fyne.CanvasObject { return s.content }

// Shown implements screen.Visitor.
func (s *climbScreen) Shown() { s.form.focusFirstEmpty() }

// Hidden implements screen.Visitor.
func (s *climbScreen) Hidden() {
	s.putAway()
	s.pane.Leave()
}

// Receive implements screen.Receiver.
func (s *climbScreen) Receive(parcel screen.Parcel) {
	s.pane.Receive(parcel)
	if parcel.Entry == nil && parcel.Result.HasCard() {
		if parcel.Sample || s.round.isSample { // neither is joined to a real puzzle
			s.begin(game.Puzzle{Length: s.form.length}, 0)
		}
		s.takeCard(*parcel.Result)
		s.round.isSample = parcel.Sample
		return
	}
	if parcel.Entry == nil {
		s.take(parcel.Result.Problem.(games.CrossclimbClues).Puzzle)
		return
	}
	puzzle, err := game.ParseJSON(parcel.Entry.Puzzle)
	if err != nil {
		s.host.Warn(fmt.Errorf("this entry cannot be opened: %w", err))
		return
	}
	s.begin(puzzle, parcel.Entry.ID)
	s.round.saved = puzzle
}

func (s *climbScreen) pasteText(text string) {
	puzzle, _, err := game.ParseText(text, s.form.length)
	if strings.HasPrefix(text, "{") {
		puzzle, err = game.ParseJSON([]byte(text))
	}
	switch {
	case err == nil:
		s.take(puzzle)
	case len(puzzle.Rows) == 0 && puzzle.Ends != "":
		s.form.clues[game.Rows].SetText(puzzle.Ends)
	default:
		s.board.note.Say(kit.Alarm, say.Sentence(err.Error()))
		s.show()
	}
}

// take adds clues and letters to the puzzle on show if they can belong to it, and otherwise starts another.
func (s *climbScreen) take(puzzle game.Puzzle) {
	shown, slotOf := s.form.read()
	joined, adds := shown.Add(puzzle)
	if adds && !s.form.isEmpty() {
		hints := s.round.hints
		clear(s.round.hints[:game.Rows])
		for row, slot := range slotOf { // filling closes the gaps between the lines
			s.round.hints[row] = hints[slot]
		}
		s.round.pictured = game.Layout{}
		s.form.fill(joined)
		s.solve()
	} else {
		s.pane.Clear()
		s.begin(puzzle, 0)
	}
	s.round.saveDue = true
}

// takeCard is take for a picture, whose rows keep their places.
func (s *climbScreen) takeCard(read pipeline.Result) {
	seen := game.LayoutOf(*read.Picture.Card)
	joined, from, adds := s.form.layout().Join(s.round.pictured, seen)
	if adds && !s.form.isEmpty() {
		hints := s.round.hints
		for slot, held := range from {
			s.round.hints[slot] = hints[held]
		}
		s.form.fill(game.Puzzle(joined))
		s.solve()
	} else {
		s.begin(game.Puzzle(seen), 0)
	}
	s.form.doubts.Add(*read.Picture.Card)
	s.round.pictured = seen
	s.round.saveDue = true
}

// putAway saves what was only typed.
func (s *climbScreen) putAway() {
	if s.round.changed && s.outcome.isAnswered() {
		s.round.save(s.outcome)
	}
}

// begin shows another puzzle, which has the entry with that ID, or with 0 none yet.
func (s *climbScreen) begin(puzzle game.Puzzle, id int64) {
	s.putAway()
	s.round = round{record: s.host.NewRecord(id)}
	s.outcome = outcome{}
	s.form.doubts.Forget()
	s.form.fill(puzzle)
	s.show()
	s.solve()
}

func (s *climbScreen) clear() {
	s.pane.Clear()
	s.begin(game.Puzzle{Length: s.form.length}, 0)
}

// solve answers what the form now holds.
func (s *climbScreen) solve() {
	var o outcome
	o.puzzle, o.slotOf = s.form.read()
	if len(o.puzzle.Rows) == 0 {
		s.solving.Cancel()
		s.takeOutcome(o, nil)
		return
	}
	job.Start(s.solving, "", func(ctx context.Context) (_ outcome, err error) {
		start := time.Now()
		o.answer, err = game.Solve(ctx, o.puzzle)
		o.elapsed = time.Since(start)
		return o, err
	}, s.takeOutcome)
}

func (s *climbScreen) takeOutcome(o outcome, err error) {
	if errors.Is(err, context.Canceled) {
		return
	}
	if !s.round.continuesWith(o.puzzle) {
		s.round = round{record: s.host.NewRecord(0)}
	}
	s.outcome = o
	s.round.changed = !reflect.DeepEqual(o.puzzle, s.round.saved)
	switch {
	case err != nil:
		s.board.note.Say(kit.Alarm, say.Sentence(err.Error()))
	case !o.isAnswered() && !s.form.isEmpty():
		s.board.note.Say(kit.Info, "The ends follow from the five words between them. Add their clues.")
	default:
		s.board.note.Say(kit.Gentle, o.answer.Remark)
	}
	if s.round.saveDue && o.isAnswered() {
		s.round.save(o)
	}
	s.show()
}

func (s *climbScreen) show() {
	s.board.show(s.outcome, &s.round, s.heldBack())
	s.form.doubts.Show()
	kit.EnableIf(!s.form.isEmpty(), s.form.clear)
	s.content.Refresh()
}

func (s *climbScreen) heldBack() bool { return s.host.Settings().NoSpoilers != s.round.revealToggled }

// enter writes a word into a slot's letters, which solves again.
func (s *climbScreen) enter(slot int, word string) {
	s.round.saveDue = true
	s.form.letters[slot].SetText(word)
}

func (s *climbScreen) strike(slot int, word string) {
	struck := s.form.struck(slot)
	*struck = append(without(*struck, word), word)
	s.round.saveDue = true
	s.solve()
}

func (s *climbScreen) restore(slot int, word string) {
	struck := s.form.struck(slot)
	*struck = without(*struck, word)
	s.round.saveDue = true
	s.solve()
}

func (s *climbScreen) giveLetter(slot int) {
	s.round.hints[slot]++
	s.show()
}

// Hint implements screen.Hinter: one more letter of a word that is held back, or the order.
func (s *climbScreen) Hint() {
	if give := s.round.nextHint(s.outcome); give != nil && s.heldBack() {
		give()
		s.show()
	}
}

// Commands implements screen.Commander.
func (s *climbScreen) Commands() map[screen.Command]func() {
	return map[screen.Command]func(){screen.Reveal: s.toggleReveal, screen.Follow: s.pane.ToggleFollowing}
}

func (s *climbScreen) toggleReveal() {
	s.round.revealToggled = !s.round.revealToggled
	s.show()
}
