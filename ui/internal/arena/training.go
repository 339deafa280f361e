package arena

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
)

// A trainingView trains a network from random weights while the user watches.
type trainingView struct {
	content fyne.CanvasObject
	jobs    *job.Runner
	work    *job.Lane

	game           *widget.Select
	toggle         *widget.Button
	pane           *pane
	score, remarks *kit.Text
	lane           *lane
	curve          *chart

	seed       uint64
	pace       time.Duration // the least time for which a test is on show
	patience   time.Duration
	trials     []trial
	training   bool
	stopReplay func()
}

const (
	usualPace = 2400 * time.Millisecond
	// A try is replayed in so many beats, and its ending stays on show for the rest of the pace.
	replayBeats = 12
	replayBeat  = 110 * time.Millisecond
)

func newTrainingView(jobs *job.Runner) *trainingView {
	const (
		opening = "A new network starts from random numbers. Watch it learn a game in about a minute."
		method  = "It practises on fresh puzzles whose answers it is shown. Between times it is tested on %d others, " +
			"with no answers and no going back. It waits while you watch each test. Nothing is saved."
	)
	v := &trainingView{
		jobs:       jobs,
		work:       jobs.NewLane(),
		score:      kit.NewText("").Bold().Wrapped(),
		remarks:    kit.NewText("").Wrapped(),
		lane:       newLane(),
		curve:      newChart("positions practised"),
		seed:       rand.Uint64(),
		pace:       usualPace,
		patience:   usualPatience,
		stopReplay: func() {},
	}
	var names []string
	for _, game := range games.Deduced {
		names = append(names, game.Name)
	}
	v.game = widget.NewSelect(names, func(string) { v.preview() })
	v.game.Selected = names[0]
	v.toggle = kit.Primary("", nil, v.startOrStop)
	v.setTraining(false)

	results := surface(kit.Column(2, v.score, v.remarks, kit.Grow(v.curve)))
	v.pane = newPane(kit.Column(6,
		kit.NewText(opening).Bold().Wrapped(),
		kit.Grow(pair(v.lane.content, results)),
		kit.Caption(fmt.Sprintf(method, testPuzzles)+" "+heatLegend).Wrapped(),
	), v.typedKey)
	v.content = kit.Column(kit.Gap, kit.Row(6, kit.Fixed(140, 0, v.game), kit.Fixed(150, 0, v.toggle)), kit.Grow(v.pane))
	return v
}

func (v *trainingView) typedKey(key fyne.KeyName) {
	if key == fyne.KeySpace || key == fyne.KeyEscape && v.training {
		v.startOrStop()
	}
}

func (v *trainingView) shown() {
	if len(v.trials) == 0 && !v.work.Running() {
		v.preview()
	}
}

func (v *trainingView) chosenGame() solver.Game { return games.Deduced[v.game.SelectedIndex()] }

// preview shows the first test of the network that the button will train.
func (v *trainingView) preview() {
	v.setTraining(false)
	game, seed, patience := v.chosenGame(), v.seed, v.patience
	job.Start(v.work, "", func(ctx context.Context) (trial, error) {
		l, err := newLearner(ctx, game, seed, patience)
		if err != nil {
			return trial{}, err
		}
		return l.test(ctx)
	}, func(t trial, err error) {
		if err != nil {
			v.finish(err)
			return
		}
		v.showTrial(t)
	})
}

func (v *trainingView) startOrStop() {
	if v.training {
		v.work.Cancel()
		v.finish(context.Canceled)
		return
	}
	v.setTraining(true)
	v.trials = nil
	game, seed, patience, pace := v.chosenGame(), v.seed, v.patience, v.pace
	v.seed++ // the next network is another
	job.Start(v.work, "Training a network", func(ctx context.Context) (struct{}, error) {
		l, err := newLearner(ctx, game, seed, patience)
		if err != nil {
			return struct{}{}, err
		}
		return struct{}{}, l.train(ctx, v.pacedReporter(ctx, pace))
	}, func(_ struct{}, err error) { v.finish(err) })
}

// pacedReporter hands trials to the UI thread, each once the one before has had its time on show.
func (v *trainingView) pacedReporter(ctx context.Context, pace time.Duration) func(trial) {
	var due time.Time
	return func(t trial) {
		select {
		case <-ctx.Done():
		case <-time.After(time.Until(due)):
		}
		due = time.Now().Add(pace)
		job.Post(ctx, func() { v.showTrial(t) })
		job.Report(ctx, float64(t.number+1)/(lastTest+1))
	}
}

func (v *trainingView) setTraining(training bool) {
	v.training = training
	if training {
		v.toggle.Text = "Stop"
		v.toggle.SetIcon(theme.MediaStopIcon())
	} else {
		v.toggle.Text = "Start training"
		v.toggle.SetIcon(theme.MediaPlayIcon())
	}
}

func (v *trainingView) showTrial(t trial) {
	v.trials = append(v.trials[:t.number], t)
	var points []point
	for _, t := range v.trials {
		points = append(points, point{step: float64(t.positions), value: float64(t.solved)})
	}
	const firstPositions = 100 // that the axis spans
	v.curve.reach = point{step: firstPositions, value: testPuzzles}
	v.curve.reference = &reference{name: "the rules alone", value: float64(t.byRules)}
	v.curve.set("test puzzles solved", points)

	name := fmt.Sprint("Test ", t.number)
	v.score.SetText(fmt.Sprintf("It now solves %d of %d.", t.solved, testPuzzles))
	if t.number == 0 {
		name = "Before training"
		v.score.SetText(fmt.Sprintf("Untrained, it solves %d of %d.", t.solved, testPuzzles))
	}
	v.remarks.SetText(fmt.Sprintf("The rules alone solve %d, by forced moves.", t.byRules))
	v.lane.enter(name, "The network tries one of the test puzzles", t.puzzle)
	v.lane.recording = t.try
	v.stopReplay()
	v.replay(0)
	v.content.Refresh()
}

func (v *trainingView) replay(beat int) {
	v.lane.show(len(v.lane.recording.frames) * beat / replayBeats)
	if beat < replayBeats {
		v.stopReplay = v.jobs.After(replayBeat, func() { v.replay(beat + 1) })
	}
}

func (v *trainingView) finish(err error) {
	v.setTraining(false)
	stopped := errors.Is(err, context.Canceled)
	switch {
	case err != nil && !stopped:
		v.score.SetText("The training failed.")
		v.remarks.SetText(say.Sentence(err.Error()))
	case len(v.trials) > 0:
		lead := "Done."
		if stopped {
			lead = "Stopped."
		}
		first, last := v.trials[0], v.trials[len(v.trials)-1]
		v.score.SetText(fmt.Sprintf("%s It went from %d to %d of %d in %s of practice.",
			lead, first.solved, last.solved, testPuzzles, formatDuration(last.practice)))
		v.remarks.SetText(againstRules(last))
	}
	v.content.Refresh()
}

func againstRules(t trial) string {
	switch {
	case t.solved > t.byRules:
		return fmt.Sprintf("That beats the rules alone, which solve %d.", t.byRules)
	case t.solved == t.byRules:
		return "The rules alone solve as many, with no training."
	}
	return fmt.Sprintf("The rules alone do better: they solve %d.", t.byRules)
}
