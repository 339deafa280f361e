package arena

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// A raceView picks a puzzle, runs the entrants on it in the background, and plays back what they did.
type raceView struct {
	host    *screen.Host
	work    *job.Lane
	content fyne.CanvasObject

	game                  *widget.Select
	pasted, next, chooser *widget.Button
	question              *kit.Text
	banner                *kit.Banner
	pane                  *pane
	track                 *fyne.Container
	lanes                 []*lane
	scoreboard            *scoreboard
	player                *player

	choices choices
	kind    solver.Kind
	current *challenge
	waiting []challenge // the rest of a file
}

// seeds is how many generated puzzles a game offers: few enough for a seed to be typed again.
const seeds = 1_000_000

func newRaceView(host *screen.Host) *raceView {
	v := &raceView{
		host:       host,
		work:       host.Jobs.NewLane(),
		question:   kit.NewText("").Bold().Wrapped(),
		banner:     kit.NewBanner(),
		scoreboard: newScoreboard(),
		choices:    screen.Recall(host, screen.Arena, choices{}),
		kind:       kinds()[0],
	}
	var names []string
	for _, kind := range kinds() {
		names = append(names, games.Name(kind))
	}
	v.game = widget.NewSelect(names, func(name string) {
		v.kind = kinds()[slices.Index(names, name)]
		v.generate()
	})
	v.game.Selected = names[0]
	v.pasted = kit.Quiet("From Solve", theme.ContentPasteIcon(), func() { v.takeFromSolve(host.Solving) })
	v.next = kit.Quiet("Next in file", theme.NavigateNextIcon(), func() { v.queue(v.waiting) })
	v.next.Hide()
	v.chooser = widget.NewButtonWithIcon("Runners", theme.MenuDropDownIcon(), func() {
		kit.DropDown(v.chooser, v.runnerMenu()...)
	})
	v.chooser.IconPlacement = widget.ButtonIconTrailingText
	v.chooser.Disable()
	open := kit.Quiet("Open…", theme.FolderOpenIcon(), func() { host.ChooseFile(v.open) })
	fresh := kit.Primary("New puzzle", nil, v.generate)

	v.track = container.New(&track{}, v.scoreboard.content)
	v.track.Hide()
	v.player = newPlayer(host.Jobs, v.showTime)
	v.pane = newPane(kit.Column(6, v.question, kit.Grow(v.track)), v.player.typedKey)
	v.content = kit.Column(kit.Gap,
		kit.Flow(6, kit.Fixed(140, 0, v.game), fresh, v.chooser, v.pasted, open, v.next),
		v.banner,
		kit.Grow(v.pane),
		v.player.content,
	)
	return v
}

func (v *raceView) shown() {
	_, isGrid := games.DeducedOf(v.host.Solving.Problem)
	kit.EnableIf(isGrid, v.pasted)
	if v.current == nil && !v.work.Running() {
		v.generate()
	}
}

// load runs a job that finds puzzles, and races on the first. If it fails, the last race stays.
func (v *raceView) load(label string, find func(context.Context) ([]challenge, error)) {
	job.Start(v.work, label, find, func(found []challenge, err error) {
		v.showError(err)
		if err == nil && len(found) > 0 {
			v.queue(found)
		}
	})
}

func (v *raceView) generate() {
	kind := v.kind
	v.load("Making a puzzle", func(ctx context.Context) ([]challenge, error) {
		c, err := generated(ctx, kind, rand.Uint64N(seeds))
		return []challenge{c}, err
	})
}

func (v *raceView) open(path string) {
	v.unlessSpoiling(func() {
		v.load("Reading the file", func(ctx context.Context) ([]challenge, error) { return fromFile(ctx, path) })
	})
}

func (v *raceView) takeFromSolve(r pipeline.Result) {
	v.unlessSpoiling(func() {
		v.load("", func(context.Context) ([]challenge, error) {
			c, err := fromResult(r, "from the Solve screen")
			return []challenge{c}, err
		})
	})
}

// unlessSpoiling starts a race on the user's own puzzle, but asks first while answers are held back.
func (v *raceView) unlessSpoiling(race func()) {
	if !v.host.Settings().NoSpoilers {
		race()
		return
	}
	v.work.Cancel() // whose end would take the question away
	reveal := kit.Primary("Reveal", theme.VisibilityIcon(), race)
	cancel := kit.Quiet("Cancel", nil, func() {
		v.showError(nil)
		v.resume()
	})
	v.banner.Say(kit.Gentle, "The race shows your puzzle's answer.", reveal, cancel)
	v.content.Refresh()
}

// resume starts what a question has interrupted, if anything.
func (v *raceView) resume() {
	if v.current == nil {
		v.generate()
	} else if v.player.end == 0 {
		v.run()
	}
}

func (v *raceView) queue(challenges []challenge) {
	v.current, v.waiting = &challenges[0], challenges[1:]
	kit.ShowIf(len(v.waiting) > 0, v.next)
	v.kind = v.current.board.Kind()
	v.game.Selected = games.Name(v.kind) // SetSelected would ask for a new puzzle
	v.chooser.Enable()
	const slowMotion = "The race is replayed in slow motion, on one clock that gathers speed."
	v.scoreboard.notes.SetText(say.Sentence(v.current.source) + " " + slowMotion + " " + v.current.legend)
	v.run()
}

func (v *raceView) run() {
	if v.current == nil {
		v.generate()
		return
	}
	entrants := v.current.entrants
	runners := v.choices.runners(entrants)
	v.lineUp(runners)
	race := func(ctx context.Context) (outcome, error) { return runRace(ctx, runners, entrants) }
	job.Start(v.work, "Running the methods", race, func(o outcome, err error) {
		if err == nil {
			v.playBack(o)
		}
		v.showError(err)
	})
}

// lineUp gives each runner a lane and a bar.
func (v *raceView) lineUp(runners []entrant) {
	for len(v.lanes) < len(runners) {
		v.lanes = append(v.lanes, newLane())
	}
	v.lanes = v.lanes[:len(runners)]
	v.track.Objects = nil
	for i, l := range v.lanes {
		l.enter(runners[i].name, runners[i].about, v.current.board)
		v.track.Objects = append(v.track.Objects, l.content)
	}
	v.track.Objects = append(v.track.Objects, v.scoreboard.content)
	v.track.Show()
	v.scoreboard.enter(runners)
	v.question.SetText(question(v.current.title, runners))
	v.player.load(nil)
	v.content.Refresh()
}

// runRace runs one entrant after another, so that none slows another down.
func runRace(ctx context.Context, runners, entrants []entrant) (o outcome, err error) {
	for i, e := range runners {
		r, err := e.record(ctx)
		if err != nil {
			return outcome{}, err
		}
		o.results = append(o.results, r)
		job.Report(ctx, float64(i+1)/float64(len(runners)))
	}
	o.control.entrant = entrants[slices.IndexFunc(entrants, func(e entrant) bool { return e.role == control })]
	o.control.recording, err = o.control.run(ctx, false)
	return o, err
}

func (v *raceView) playBack(o outcome) {
	for i, r := range o.results {
		v.lanes[i].recording = r.recording
	}
	v.scoreboard.load(o)
	v.player.load(o.results)
	v.player.play()
}

// showTime also scrolls a window that is too small for both: to the boards at the start, and the verdict at the end.
func (v *raceView) showTime(clock, end time.Duration) {
	for _, l := range v.lanes {
		l.showTime(clock)
	}
	v.scoreboard.showTime(clock, end)
	switch {
	case end == 0:
	case clock == 0:
		v.pane.scroll.ScrollToTop()
	case clock == end:
		v.pane.scroll.ScrollToBottom()
	}
}

func (v *raceView) showError(err error) {
	switch {
	case err == nil:
		v.banner.Say(kit.Info, "")
	case errors.Is(err, context.Canceled):
		v.banner.Say(kit.Info, "Stopped.", kit.Quiet("Run again", nil, v.run))
	default:
		v.banner.Say(kit.Alarm, say.Sentence(err.Error())+" Open another file, or press New puzzle.")
	}
	v.content.Refresh()
}
