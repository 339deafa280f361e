package play

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/source"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/screen/screentest"
)

const mateInOne = "6k1/1p3ppp/8/8/8/8/8/R3K3 b - - 0 1,b7b6 a1a8"

// solve plays the solver's moves of the puzzle on show.
func (v *driver) solve() {
	m := v.gameView.match
	for m.open() {
		v.gameView.moved(m.puzzle.Solution[m.played()])
		v.Settle()
	}
}

func TestTheRatingAndFailedPuzzlesAreKeptAcrossARestart(t *testing.T) {
	rules := games.Duels[len(games.Duels)-1] // whose table is the quicker to read
	v := newDriver(t)
	v.Tap(rules.Name + " puzzles")
	v.Expect("Your rating 1200", "about 1")
	failed := v.gameView.match.puzzle.ID
	v.Tap("Hint")
	lowered := v.choices.progress(rules).Rating()
	v.solve()
	v.Expect(fmt.Sprintf("Your rating %d (-%d)", lowered, 1200-lowered), "It will come again.")

	v.restart()
	v.Tap(rules.Name + " puzzles")
	v.Expect(fmt.Sprint("Your rating ", lowered))
	for range 5 {
		v.solve()
		v.Expect("(+")
		v.Tap("Next puzzle")
	}
	v.Expect("You missed this one before.")
	if got := v.gameView.match.puzzle.ID; got != failed {
		t.Errorf("the puzzle is %s, want %s", got, failed)
	}
	if other := v.choices.progress(games.Duels[0]); other.Tries != 0 {
		t.Errorf("the other game's progress is %+v", other)
	}
}

func TestAWrongMoveCountsOnceAndASkipNotAtAll(t *testing.T) {
	v := newDriver(t)
	v.paste("PuzzleId,FEN,Moves,Rating\na," + mateInOne + ",1200\nb," + mateInOne + ",1200\n")
	v.Tap("Next puzzle")
	v.play("a1 a2")
	v.play("a1 a3")
	v.play("a1 a8")
	v.Expect("Your rating 1120 (-80)", "You have solved it. It will come again.")
}

func TestACopiedFileOfPuzzlesOpensAsPuzzles(t *testing.T) {
	v := newDriver(t)
	v.paste(v.file("a," + mateInOne + ",900\nb," + mateInOne + ",700\n"))
	v.Expect("Find mate in 1", "1 of 2 · rated 900")
}

func TestStoredProgressThatMakesNoSenseIsHarmless(t *testing.T) {
	v := newDriver(t)
	screen.Keep(v.Host, screen.Play, map[string]any{"puzzle": 250, "progress": map[string]any{
		"chess": map[string]int{"rating": -7, "tries": -5}, "checkers": nil,
	}})
	v.restart()
	v.paste("PuzzleId,FEN,Moves,Rating\na," + mateInOne + ",1200\nb," + mateInOne + ",1200\n")
	v.play("a1 a8")
	v.Expect("Your rating 1280 (+80)")
}

func TestAFileIsFilteredBeyondItsFirstPuzzles(t *testing.T) {
	v := newDriver(t)
	v.openFile(v.file("Themes,Rating,PuzzleId,FEN,Moves\n" +
		"fork,900,a," + mateInOne + "\nbackRankMate,1900,b," + mateInOne + "\nbackRankMate,700,c," + mateInOne + "\n"))
	v.Settle()
	v.Tap("Filter")
	v.answer("high", true)
	v.Expect(`A rating is a number such as 1500, not "high".`)
	screentest.All[*kit.Select](v.Desk)[0].TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	if v.Says("Filter the puzzles") {
		t.Error("Esc in the list of themes leaves the dialog open")
	}
	v.Tap("Filter")
	screentest.All[*kit.Select](v.Desk)[0].SetSelected("Back rank mate")
	v.answer("800", true)
	v.Expect("1 of 1 · rated 1900")
	v.Tap("Filtered")
	v.answer("9", true)
	v.Expect("No puzzle has that theme and rating.", "1 of 1 · rated 1900")

	rows := strings.Repeat("a,"+mateInOne+",900,80,90,100,fork\n", 2*maxFromFile)
	rows += "z," + mateInOne + ",900,80,90,100,pin\n"
	from := table{source: source.Bytes("", []byte(rows)), filter: duel.PuzzleFilter{Highest: 900, Theme: "pin"}}
	found, err := from.read(t.Context())
	if err != nil || found.size() != 1 || found.puzzles[0].ID != "z" {
		t.Errorf("a file without a header gives %v", err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := from.read(stopped); err == nil {
		t.Error("the reading cannot be stopped")
	}
}
