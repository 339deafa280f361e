package arena

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/source"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/screen/screentest"
	"puzzle-arena/ui/internal/settings"
)

const (
	sparseMini = `{"kind":"minisudoku","grid":[".61...","..3..2","....61","41....","1..3..","...14."]}`
	smallZip   = `{"kind":"zip","rows":2,"cols":2,"numbers":[[0,0],[1,0]],"walls":[]}`
)

func open(t *testing.T) (*screentest.Desk, *arenaScreen) {
	desk := screentest.New(t)
	s := newScreen(desk.Host)
	desk.Show(s)
	return desk, s
}

func press(desk *screentest.Desk, s *arenaScreen, key fyne.KeyName) {
	s.TypedKey(&fyne.KeyEvent{Name: key})
	desk.Settle()
}

func TestAPastedPuzzleIsRacedAndCanBeScrubbed(t *testing.T) {
	desk, s := open(t)
	desk.Expect("Queens", "generated here")
	pasted := pipeline.First(t.Context(), pipeline.Options{}, source.Bytes("paste", []byte(sparseMini)))
	s.Receive(screen.Parcel{Result: &pasted})
	desk.Settle()

	press(desk, s, fyne.KeyHome)
	press(desk, s, fyne.KeyRight)
	desk.Expect("Mini Sudoku", "from the Solve screen", "1 position tried")
	network := s.race.lanes[0].board
	if scene := network.Scene(); len(scene.Fill.Marks) != 1 || slices.Max(scene.Heat) < 0.5 {
		t.Errorf("after one step the network shows %v with the heat %v", scene.Fill, scene.Heat)
	}
	s.race.player.slider.SetValue(5)
	if marks := network.Scene().Fill.Marks; len(marks) != 5 {
		t.Errorf("scrubbed to 5, the network shows %v", marks)
	}
	press(desk, s, fyne.KeyEnd)
	desk.Expect("Verified")
	if differing := network.Scene().Fill.Differences(pasted.Fill()); len(differing) > 0 {
		t.Errorf("the network ends wrong at %v", differing)
	}
}

func TestTheRulesAloneAreTheControlUntilAnotherIsChosen(t *testing.T) {
	const twoAnswers = `{"kind":"queens","grid":["AAAA","BBBB","CCCC","DDDD"]}`
	desk, s := open(t)
	pasted := pipeline.First(t.Context(), pipeline.Options{}, source.Bytes("paste", []byte(twoAnswers)))
	s.Receive(screen.Parcel{Result: &pasted})
	desk.Settle()
	press(desk, s, fyne.KeyEnd)
	desk.Expect("Eliminates, never guesses", "Stuck")
	s.race.control.SetSelected("Untrained")
	desk.Settle()
	desk.Expect(untrainedAlone)
}

func TestMovesTakenBackAreShown(t *testing.T) {
	const hopeless = `{"kind":"queens","grid":["ABCC","CCCC","DDDD","DDDD"]}`
	c, err := fromResult(pipeline.First(t.Context(), pipeline.Options{}, source.Bytes("paste", []byte(hopeless))), "")
	if err != nil {
		t.Fatal(err)
	}
	r, err := c.controls[len(c.controls)-1].run(t.Context())
	striped := func(f frame) bool { return len(f.scene.Clashes) > 0 && f.takenBack > 0 }
	if err != nil || r.passed || !slices.ContainsFunc(r.frames, striped) {
		t.Errorf("the control's search gives %+v, %v", r, err)
	}
}

func TestAChessPuzzleIsRaced(t *testing.T) {
	desk, s := open(t)
	path := filepath.Join(t.TempDir(), "mate.csv.gz")
	const table = "PuzzleId,FEN,Moves,Rating,Themes\nrook,6k1/p4ppp/8/8/8/8/8/1R4K1 b - - 0 1,a7a6 b1b8,600,mate\n"
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write([]byte(table))
	if err := errors.Join(err, packer.Close(), os.WriteFile(path, packed.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	s.race.open(path)
	desk.Settle()
	press(desk, s, fyne.KeyEnd)
	desk.Expect("White to move", "Material", "Solved")
}

func TestAFileIsPlayedThroughAndABadOneLosesNothing(t *testing.T) {
	desk, s := open(t)
	path := filepath.Join(t.TempDir(), "two.jsonl")
	if err := os.WriteFile(path, []byte(smallZip+"\n"+sparseMini+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.race.open(path)
	desk.Settle()
	desk.Expect("Zip 2×2", "from two.jsonl")
	desk.Until(func() bool { return s.race.player.stop == nil })
	if p := s.race.player; p.steps == 0 || p.step != p.steps {
		t.Errorf("playing stops at step %d of %d", p.step, p.steps)
	}
	desk.Tap("Next in file")
	s.race.open(path + ".missing")
	desk.Settle()
	desk.Expect("cannot be opened", "Mini Sudoku")
}

func TestEveryModelIsCharted(t *testing.T) {
	desk, s := open(t)
	desk.Tap("Models")
	desk.Expect("puzzle-arena train queens", "solved alone", "Loss is how far")
	var labels []string
	for _, text := range screentest.All[*canvas.Text](desk) {
		labels = append(labels, text.Text)
	}
	for _, axis := range []string{"training steps", "loss (lower is better)", "solved alone (higher is better)"} {
		if !slices.Contains(labels, axis) {
			t.Errorf("no axis is labelled %q", axis)
		}
	}
	for i, m := range s.models.manifests {
		s.models.model.SetSelectedIndex(i)
		if len(s.models.loss.points) != len(m.Curve) || len(m.Validation) > 0 && len(s.models.validation.points) == 0 {
			t.Errorf("the curves of %s are not charted", m.Name)
		}
	}
}

func TestTheChartsFitANarrowWindow(t *testing.T) {
	desk, s := open(t)
	desk.Tap("Models")
	if width := s.models.content.MinSize().Width; width > 340 {
		t.Errorf("they need a width of %v", width)
	}
}

func TestTicksAreRoundAndSpanTheValues(t *testing.T) {
	if got := ticks(0, 2400); !slices.Equal(got, []float64{0, 500, 1000, 1500, 2000, 2500}) {
		t.Errorf("got %v", got)
	}
	if got := ticks(0, 0); len(got) != 2 {
		t.Errorf("a flat line gets %v", got)
	}
}

func TestWithNoSpoilersItAsksBeforeRacingOnThePuzzleFromSolve(t *testing.T) {
	desk, s := open(t)
	desk.Host.Change(func(v *settings.Values) { v.NoSpoilers = true })
	desk.Host.Solving = pipeline.First(t.Context(), pipeline.Options{}, source.Bytes("paste", []byte(sparseMini)))
	s.Shown()
	desk.Tap("From Solve")
	desk.Tap("Cancel")
	if desk.Says("from the Solve screen") {
		t.Fatal("the race began unasked")
	}
	desk.Tap("From Solve")
	desk.Tap("Reveal")
	desk.Expect("from the Solve screen")
}
