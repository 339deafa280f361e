package arena

import (
	"context"
	"errors"
	"os"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"puzzle-arena/solver/sudoku"
)

func TestANetworkGoesFromFailingToSolvingAndWritesNothing(t *testing.T) {
	desk, s := open(t)
	folder := t.TempDir()
	t.Chdir(folder)
	v := s.training
	v.seed = 1
	v.pace = 0
	v.patience = time.Hour
	v.game.Selected = "Mini Sudoku"
	desk.Tap("Train")
	desk.Expect("Before training", "Untrained, it solves")

	desk.Tap("Start training")
	desk.Expect("Done. It went from", "rules alone", "Start training")
	first, last := v.trials[0], v.trials[len(v.trials)-1]
	if first.positions != 0 || first.solved > testPuzzles/4 || last.solved != testPuzzles {
		t.Errorf("it solves %d after %d positions, and %d at last", first.solved, first.positions, last.solved)
	}
	if len(v.curve.points) != len(v.trials) || last.puzzle.Verify(last.try.frames[len(last.try.frames)-1].scene.Fill) != nil {
		t.Errorf("the curve is %v, and the last board is %+v", v.curve.points, last.try)
	}
	if files, err := os.ReadDir(folder); err != nil || len(files) > 0 {
		t.Errorf("it left %v, %v", files, err)
	}
}

func TestStopEndsTheTraining(t *testing.T) {
	desk, s := open(t)
	v := s.training
	v.pace = time.Hour // so the job can end only by being stopped
	desk.Tap("Train")
	s.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
	desk.Until(func() bool { return len(v.trials) == 1 })
	desk.Tap("Stop")
	desk.Expect("Stopped.", "Start training")
	if len(v.trials) != 1 || v.work.Running() {
		t.Errorf("it went on to %d tests", len(v.trials))
	}
}

func TestACancelledLearnerTakesNoFurtherStep(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	l, err := newLearner(ctx, sudoku.Mini, 1, time.Hour)
	if err != nil {
		t.Fatal(err)
	}
	var weights []float32
	err = l.train(ctx, func(t trial) {
		if t.number == 2 {
			weights = l.net.Parameter("head.weight")
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || len(weights) == 0 || !slices.Equal(weights, l.net.Parameter("head.weight")) {
		t.Errorf("it ends with %v after %d positions", err, l.positions)
	}
}
