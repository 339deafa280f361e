package arena

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"puzzle-arena/internal/contest"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/source"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/screen/screentest"
	"puzzle-arena/ui/internal/settings"
	"puzzle-arena/widgets"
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

func paste(t *testing.T, text string) pipeline.Result {
	return pipeline.First(t.Context(), pipeline.Options{}, source.Bytes("paste", []byte(text)))
}

func raceOn(t *testing.T, desk *screentest.Desk, s *arenaScreen, text string) pipeline.Result {
	pasted := paste(t, text)
	s.Receive(screen.Parcel{Result: &pasted})
	desk.Settle()
	return pasted
}

func laneNames(s *arenaScreen) (names []string) {
	for _, l := range s.race.lanes {
		names = append(names, l.name.String())
	}
	return names
}

func toggleRunner(desk *screentest.Desk, name string) {
	desk.Tap("Runners")
	desk.Tap(name)
}

func TestAPastedPuzzleIsRacedAndCanBeScrubbed(t *testing.T) {
	desk, s := open(t)
	desk.Expect("Who solves this Queens", "Generated here")
	pasted := raceOn(t, desk, s, sparseMini)
	desk.Expect("Mini Sudoku", "From the Solve screen")

	press(desk, s, fyne.KeyHome)
	if desk.Says("Verified") || desk.Says("solved it") {
		t.Error("the verdict is on show before the race")
	}
	network := s.race.lanes[slices.Index(laneNames(s), "Looped network")]
	for network.onShow == 0 {
		s.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
	}
	if scene := network.board.Scene(); len(scene.Fill.Marks) != 1 || slices.Max(scene.Heat) < 0.5 {
		t.Errorf("after one step the network shows %v with the heat %v", scene.Fill, scene.Heat)
	}
	press(desk, s, fyne.KeyLeft)
	if marks := network.board.Scene().Fill.Marks; len(marks) != 0 {
		t.Errorf("a step back, the network shows %v", marks)
	}
	s.race.player.slider.SetValue(beats)
	desk.Expect("Verified", "The rules alone solved it, so this puzzle needs no network.")
	if differing := network.board.Scene().Fill.Differences(pasted.Fill()); len(differing) > 0 {
		t.Errorf("the network ends wrong at %v", differing)
	}
}

func TestRunnersFinishInTheOrderOfTheirTimesAndNotOfTheirSteps(t *testing.T) {
	desk, s := open(t)
	board := paste(t, sparseMini).Board()
	run := func(e entrant, steps int, elapsed time.Duration) result {
		frames := slices.Repeat([]frame{{scene: widgets.Scene{Board: board}}}, steps)
		return result{e, recording{frames: frames, passed: true, ending: "Verified", elapsed: elapsed}}
	}
	s.race.lineUp([]entrant{exactEntrant, loopedEntrant})
	s.race.playBack(outcome{results: []result{
		run(exactEntrant, 500, time.Millisecond), run(loopedEntrant, 5, 100*time.Millisecond),
	}})
	s.race.player.slider.SetValue(beats / 2)
	if fast, slow := s.race.lanes[0].ending.String(), s.race.lanes[1].ending.String(); fast != "Verified" || slow != "Working" {
		t.Errorf("half way, the fast one is %q and the slow one %q", fast, slow)
	}
	press(desk, s, fyne.KeyEnd)
	bars := s.race.scoreboard.bars
	if fast, slow := bars[0].bar.Size().Width, bars[1].bar.Size().Width; slow < 200 || math.Abs(float64(fast-max(slow/100, leastBar))) > 0.1 {
		t.Errorf("times of 1 to 100 have bars of %v and %v", fast, slow)
	}
}

func TestTheChosenRunnersAreKeptAndTheRulesAreStillTried(t *testing.T) {
	desk, s := open(t)
	raceOn(t, desk, s, sparseMini)
	for _, name := range laneNames(s) {
		if name != "Looped network" {
			toggleRunner(desk, name)
		}
	}
	press(desk, s, fyne.KeyEnd)
	desk.Expect("Can the looped network solve", "The rules alone, tried off screen, solved it")
	if !slices.ContainsFunc(s.race.runnerMenu(), func(item *fyne.MenuItem) bool { return item.Disabled }) {
		t.Error("the last runner can be taken out")
	}
	toggleRunner(desk, "Untrained")

	again := newScreen(desk.Host)
	desk.Show(again)
	if names := laneNames(again); !slices.Equal(names, []string{"Untrained", "Looped network"}) {
		t.Errorf("the next time, the runners are %v", names)
	}
}

func TestThePublishedNetworkRunsInEveryGame(t *testing.T) {
	for _, game := range games.Deduced {
		c, err := generated(t.Context(), game.Kind, 1)
		if err != nil {
			t.Fatal(err)
		}
		at := slices.IndexFunc(c.entrants, func(e entrant) bool { return e.key == publishedEntrant.key })
		puzzle := c.board.(solver.Puzzle)
		want := gridCamera{puzzle: puzzle}
		_, wantErr := contest.Network.Run(t.Context(), puzzle, contest.Terms{Design: games.Conv, Watch: want.watch})
		got, err := c.entrants[at].run(t.Context(), true)
		if err := errors.Join(err, wantErr); err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(got.frames[0].scene.Heat, want.frames[0].scene.Heat) {
			t.Errorf("%s: the lane shows another network's confidence", game.Kind)
		}
	}
}

func TestTheRulesAloneGetStuckWhereNothingIsForced(t *testing.T) {
	desk, s := open(t)
	raceOn(t, desk, s, `{"kind":"queens","grid":["AAAA","BBBB","CCCC","DDDD"]}`)
	press(desk, s, fyne.KeyEnd)
	desk.Expect("Stuck", "The exact solver")
}

func TestTheBoardsFillTheWindow(t *testing.T) {
	for _, room := range []fyne.Size{{Width: 328, Height: 0}, {Width: 690, Height: 420}, {Width: 1800, Height: 860}} {
		for count := 1; count <= 7; count++ {
			var objects []fyne.CanvasObject
			for range count + 1 {
				box := canvas.NewRectangle(nil)
				box.SetMinSize(fyne.NewSize(100, 150))
				objects = append(objects, box)
			}
			layout := &track{}
			layout.Layout(objects, room)
			room := room.Max(layout.MinSize(objects))
			layout.Layout(objects, room)

			var area float32
			for _, object := range objects {
				size := object.Size()
				area += size.Width * size.Height
				corner := object.Position().Add(size)
				if size.Width < leastLane || corner.X > room.Width+1 || corner.Y > room.Height+1 {
					t.Errorf("%d lanes in %v: one is %v at %v", count, room, size, object.Position())
				}
			}
			if share := area / room.Width / room.Height; share < 0.7 || share > 1 {
				t.Errorf("%d lanes cover %.2f of %v", count, share, room)
			}
		}
	}
}

func TestTheLowestLaneHoldsAllItsParts(t *testing.T) {
	desk, s := open(t)
	raceOn(t, desk, s, sparseMini)
	const lowest = leastBoard + laneTextHeight
	if needed := s.race.lanes[0].content.MinSize().Height; needed > lowest {
		t.Errorf("a lane needs a height of %v, and may get only %v", needed, lowest)
	}
}

func TestMovesTakenBackAreShown(t *testing.T) {
	const hopeless = `{"kind":"queens","grid":["ABCC","CCCC","DDDD","DDDD"]}`
	c, err := fromResult(paste(t, hopeless), "")
	if err != nil {
		t.Fatal(err)
	}
	r, err := c.entrants[len(c.entrants)-1].record(t.Context())
	striped := func(f frame) bool { return len(f.scene.Clashes) > 0 && f.takenBack > 0 }
	if err != nil || r.passed || !slices.ContainsFunc(r.frames, striped) {
		t.Errorf("the untrained search gives %+v, %v", r, err)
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
	desk.Expect("puzzle for White", "Counting pieces", "Solved", "needs no network")
}

func TestAFileIsPlayedThroughAndABadOneLosesNothing(t *testing.T) {
	desk, s := open(t)
	path := filepath.Join(t.TempDir(), "two.jsonl")
	if err := os.WriteFile(path, []byte(smallZip+"\n"+sparseMini+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.race.open(path)
	desk.Settle()
	desk.Expect("Zip 2×2", "From two.jsonl")
	s.race.player.slider.SetValue(beats - 3)
	press(desk, s, fyne.KeySpace)
	desk.Until(func() bool { return s.race.player.stop == nil })
	if p := s.race.player; p.end == 0 || p.clock != p.end {
		t.Errorf("playing stops at %v of %v", p.clock, p.end)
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
	for i, m := range s.models.models {
		s.models.list.Select(i)
		desk.Expect(m.title, m.about)
		if m.manifest == nil {
			if s.models.charts.Visible() {
				t.Errorf("%s has another's charts", m.name)
			}
			continue
		}
		validated := len(m.manifest.Validation) > 0
		if len(s.models.loss.points) != len(m.manifest.Curve) || validated && len(s.models.validation.points) == 0 {
			t.Errorf("the curves of %s are not charted", m.name)
		}
	}
}

// Whatever the train command builds has a manifest in a folder of resources, beside what is embedded.
func TestEveryEmbeddedModelIsExplained(t *testing.T) {
	models, err := catalogue()
	if err != nil {
		t.Fatal(err)
	}
	paths, _ := filepath.Glob("../../../resources/*/*.json") // the pattern is well formed
	manifests := 0
	for _, path := range paths {
		var manifest struct{ Name, Command string }
		data, err := os.ReadFile(path)
		if err := errors.Join(err, json.Unmarshal(data, &manifest)); err != nil {
			t.Fatal(err)
		}
		if manifest.Command == "" {
			continue
		}
		manifests++
		if !slices.ContainsFunc(models, func(m model) bool { return m.name == manifest.Name && m.about != "" }) {
			t.Errorf("%s has no explanation: add one to described, in catalogue.go or its game's file", manifest.Name)
		}
	}
	if manifests != len(models) {
		t.Errorf("there are %d manifests and %d models", manifests, len(models))
	}
}

func TestEveryTabFitsANarrowWindow(t *testing.T) {
	desk, s := open(t)
	desk.Host.Window.Resize(fyne.NewSize(360, 640))
	for _, tab := range []string{"Race", "Train", "Models"} {
		desk.Tap(tab)
		if need := s.content.MinSize(); need.Width > 360 || need.Height > 420 {
			t.Errorf("%s needs %v", tab, need)
		}
	}
}

func TestTheBarsStayOnTheScoreboardWhenANarrowWindowIsWidened(t *testing.T) {
	desk, s := open(t)
	for _, width := range []float32{360, 1900} {
		desk.Host.Window.Resize(fyne.NewSize(width, 900))
		desk.Settle()
	}
	bottom := func(object fyne.CanvasObject) float32 {
		return fyne.CurrentApp().Driver().AbsolutePositionForObject(object).Y + object.Size().Height
	}
	board := s.race.scoreboard
	if bars, card := bottom(board.rows), bottom(board.content); bars > card {
		t.Errorf("the bars end at %v, and their card at %v", bars, card)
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
	desk.Host.Solving = paste(t, sparseMini)
	s.Shown()
	desk.Tap("From Solve")
	desk.Tap("Cancel")
	if desk.Says("From the Solve screen") {
		t.Fatal("the race began unasked")
	}
	desk.Tap("From Solve")
	desk.Tap("Reveal")
	desk.Expect("From the Solve screen")
}
