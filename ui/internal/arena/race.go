package arena

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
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

	game         *widget.Select
	pasted, next *widget.Button
	control      *widget.Select
	source       *kit.Text
	banner       *kit.Banner
	lanes        [laneCount]*lane
	player       *player

	kind    solver.Kind
	current *challenge
	waiting []challenge // the rest of a file
}

// seeds is how many generated puzzles a game offers: few enough for a seed to be typed again.
const seeds = 1_000_000

func newRaceView(host *screen.Host) *raceView {
	v := &raceView{
		host:   host,
		work:   host.Jobs.NewLane(),
		source: kit.Muted("").Wrapped(),
		banner: kit.NewBanner(),
		kind:   kinds()[0],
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
	v.control = widget.NewSelect(nil, func(string) { v.run() })
	control := kit.Row(kit.Gap, container.NewCenter(kit.Muted("Control")), kit.Fixed(170, 0, v.control))

	track := container.New(&laneLayout{})
	for i := range v.lanes {
		v.lanes[i] = newLane()
		track.Add(v.lanes[i].content)
	}
	v.player = newPlayer(host.Jobs, v.showStep)
	open := kit.Quiet("Open…", theme.FolderOpenIcon(), func() { host.ChooseFile(v.open) })
	fresh := kit.Primary("New puzzle", nil, v.generate)
	const legend = "The larger the square in a cell, the surer the network is of it. " +
		"Red stripes mark a move taken back."
	v.content = kit.Column(kit.Gap,
		kit.Flow(6, kit.Fixed(140, 0, v.game), fresh, v.pasted, open, control, v.next),
		v.banner,
		v.source,
		kit.Grow(track),
		v.player.content,
		kit.Caption(legend).Wrapped(),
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
	} else if v.player.steps == 0 {
		v.run()
	}
}

func (v *raceView) queue(challenges []challenge) {
	v.current, v.waiting = &challenges[0], challenges[1:]
	kit.ShowIf(len(v.waiting) > 0, v.next)
	v.kind = v.current.board.Kind()
	v.game.Selected = games.Name(v.kind) // SetSelected would ask for a new puzzle
	v.offerControls()
	v.source.SetText(pipeline.OfBoard(v.current.board).Title() + " · " + v.current.source)
	v.run()
}

// offerControls keeps the chosen control if this game has it too.
func (v *raceView) offerControls() {
	v.control.Options = nil
	for _, control := range v.current.controls {
		v.control.Options = append(v.control.Options, control.name)
	}
	if v.control.SelectedIndex() < 0 {
		v.control.Selected = v.control.Options[0]
	}
}

func (v *raceView) run() {
	if v.current == nil {
		return
	}
	entrants := append(v.current.runners[:], v.current.controls[v.control.SelectedIndex()])
	for i, l := range v.lanes {
		l.enter(entrants[i], v.current.board)
	}
	v.player.load(0, 0)
	v.content.Refresh()
	job.Start(v.work, "Running the methods", func(ctx context.Context) (recordings [laneCount]recording, err error) {
		for i, e := range entrants {
			recordings[i], err = e.run(ctx)
			if err != nil {
				break
			}
			job.Report(ctx, float64(i+1)/laneCount)
		}
		return recordings, err
	}, func(recordings [laneCount]recording, err error) {
		v.showError(err)
		if err == nil {
			v.playBack(recordings)
		}
	})
}

func (v *raceView) playBack(recordings [laneCount]recording) {
	steps := 0
	for i, r := range recordings {
		v.lanes[i].recording = r
		steps = max(steps, len(r.frames))
	}
	v.player.load(steps, len(recordings[0].frames))
	v.player.play()
}

func (v *raceView) showStep(step int) {
	for _, l := range v.lanes {
		l.show(step)
	}
}

func (v *raceView) showError(err error) {
	switch {
	case err == nil:
		v.banner.Say(kit.Info, "")
	case errors.Is(err, context.Canceled):
		v.banner.Say(kit.Info, "Stopped.", kit.Quiet("Run again", nil, v.run))
	default:
		v.banner.Say(kit.Alarm, kit.Sentence(err.Error())+" Open another file, or press New puzzle.")
	}
	v.content.Refresh()
}
