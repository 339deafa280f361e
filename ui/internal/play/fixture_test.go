package play

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/source"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/screen/screentest"
)

// A driver works the screen by its controls, with a clock that moves only when told.
type driver struct {
	*screentest.Desk
	*playScreen
	t    *testing.T
	time time.Time
}

func newDriver(t *testing.T) *driver {
	v := &driver{Desk: screentest.New(t), t: t, time: time.Now()}
	screen.Keep(v.Host, screen.Play, choices{Level: 1, HideEvaluation: true})
	v.restart()
	return v
}

// restart puts a new screen in the window, which shares only the data folder with the last.
func (v *driver) restart() {
	if v.playScreen != nil {
		v.Hidden()
		v.Settle()
	}
	v.playScreen = newScreen(v.Host)
	v.gameView.pace = 0
	v.gameView.lines.nodes = 3000
	v.gameView.now = func() time.Time { return v.time }
	v.Show(v.playScreen)
}

func (v *driver) taps(labels ...string) {
	v.t.Helper()
	for _, label := range labels {
		v.Tap(label)
	}
}

// click clicks squares, and waits for nothing.
func (v *driver) click(squares string) {
	board := v.gameView.board
	rules := v.gameView.match.rules()
	cells := solver.Cells(duel.Size, duel.Size)
	for square := range strings.FieldsSeq(squares) {
		i := slices.IndexFunc(cells, func(c solver.Cell) bool { return rules.Square(c) == square })
		board.Tapped(&fyne.PointEvent{Position: board.PositionOf(cells[i])})
	}
}

func (v *driver) play(squares string) {
	v.click(squares)
	v.Thread.Settle()
}

func (v *driver) press(key fyne.KeyName) {
	v.TypedKey(&fyne.KeyEvent{Name: key})
	v.Thread.Settle()
}

func (v *driver) receive(parcel screen.Parcel) {
	v.Receive(parcel)
	v.Settle()
}

func (v *driver) read(from source.Source) screen.Parcel {
	result := pipeline.First(v.t.Context(), pipeline.Options{Solving: games.Options{Budget: 2000}}, from)
	return screen.Parcel{Result: &result}
}

func (v *driver) paste(text string) {
	v.receive(v.read(source.Bytes("the clipboard", []byte(text))))
}

func (v *driver) file(text string) string {
	path := filepath.Join(v.t.TempDir(), "games.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		v.t.Fatal(err)
	}
	return path
}

func (v *driver) expectMoves(want string) {
	v.t.Helper()
	if got := strings.Join(duel.IDs(v.gameView.match.game.Moves()), " "); got != want {
		v.t.Fatalf("the moves are %q, want %q", got, want)
	}
}

// expectEntries checks the statuses in the history, newest first.
func (v *driver) expectEntries(statuses ...string) []db.Entry {
	v.t.Helper()
	entries := v.Entries()
	if !slices.EqualFunc(entries, statuses, func(e db.Entry, status string) bool { return e.Status == status }) {
		v.t.Fatalf("the history holds %+v, want %v", entries, statuses)
	}
	return entries
}
