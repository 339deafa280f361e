package play

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/shared"
	"puzzle-arena/internal/source"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/screen"
)

func (v *driver) expectRecord(want string) {
	v.t.Helper()
	_, moves, _ := strings.Cut(v.gameView.match.tree.Export(), "\n\n")
	if got := strings.Join(strings.Fields(moves), " "); got != want {
		v.t.Fatalf("the record is %s, want %s", got, want)
	}
}

func (v *driver) editMove(label string) {
	v.t.Helper()
	v.press(fyne.KeyM)
	v.Tap(label)
}

// answer types into the dialog on show, and presses Enter if asked.
func (v *driver) answer(text string, enter bool) {
	entry := v.Host.Window.Canvas().Focused()
	test.Type(entry, text)
	if enter {
		entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	}
	v.Settle()
}

func TestNotesOnAPlayedGameOutliveARestartAndLeaveItsMoves(t *testing.T) {
	v := newDriver(t)
	v.taps("Two people", "Start")
	v.play("e2 e4 c7 c5")
	v.Expect("B20 Sicilian Defense")
	v.Tap("Resign")
	v.play("g1 f3")
	v.press(fyne.KeyHome)
	v.play("d2 d4")
	v.editMove("Good !")
	v.editMove("Comment…")
	v.answer("Solid} 1-0", true)
	v.gameView.drawShape(duel.Shape{Colour: 'G'})
	v.editMove("Promote this line")
	const want = "1. e4 (1. d4! {[%csl Ga8] Solid) 1-0}) 1... c5 (1... c5 2. Nf3) 0-1"
	v.expectRecord(want)

	v.restart()
	v.receive(screen.Parcel{Entry: &v.expectEntries(db.Finished)[0]})
	v.expectRecord(want)
	v.Tap("Take back")
	v.expectRecord(strings.TrimSuffix(want, "0-1") + "*")
}

func TestAPastedGameIsEditedUndoneAndFoundAgain(t *testing.T) {
	const pasted = "1. e4 {Mine.} e5 (1... c5) (1... e6) 2. Nf3 1-0"
	v := newDriver(t)
	v.paste(pasted)
	v.press(fyne.KeyLeft)
	v.press(fyne.KeyUp)
	v.Expect("After 1... e6, in a side line.")
	v.editMove("Promote this line")
	v.expectRecord("1. e4 {Mine.} 1... e6 (1... e5 2. Nf3) (1... c5) 1-0")
	v.Undo()
	v.editMove("Delete from here")
	v.Undo()
	v.Redo()
	const want = "1. e4 {Mine.} 1... e5 (1... c5) 2. Nf3 1-0"
	v.expectRecord(want)

	v.restart()
	v.paste(pasted)
	v.expectRecord(want)
	v.expectEntries(db.Finished)
}

func TestTheEnginesLinesAreClickedThrough(t *testing.T) {
	v := newDriver(t)
	parcel := v.read(source.Bytes("", []byte("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")))
	parcel.Analyse = true
	v.receive(parcel)
	v.Expect("Chess analysis", "Best lines", "White can win in 1 move")
	if lines := v.gameView.lines.lines; len(lines) != 3 || v.gameView.board.Scene().Best == nil {
		t.Fatalf("the lines are %v", lines)
	}
	v.expectEntries()
	v.Tap("1. Ra8#")
	v.expectRecord("1. Ra8# 1-0")
	v.Expect("There is no move to find")
	v.expectEntries(db.Finished)
}

func TestTheEnginesLinesSayWhatIsProved(t *testing.T) {
	for fen, want := range map[string][]string{
		"W:WK27,K23:BK28,12": {"Proved: White wins", "White wins with best play"},
		"B:WK32:BK1":         {"Proved: a draw", "A draw with best play"},
	} {
		v := newDriver(t)
		parcel := v.read(source.Bytes("", []byte(fen)))
		parcel.Analyse = true
		v.receive(parcel)
		v.Expect(want...)
	}
}

func TestMistakesAreRetried(t *testing.T) {
	v := newDriver(t)
	v.paste("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#")
	v.taps("Review", "Retry Black's")
	v.Expect("3... Nf6 was played. Find a better move for Black.")
	v.play("g8 f6")
	v.Expect("Nf6 is what was played.")
	v.play("a7 a6")
	v.Expect("a6 is not good enough.")
	if v.gameView.match.puzzle.Solution[0].Text == "g6" { // the other sound move must do too
		v.play("d8 e7")
	} else {
		v.play("g7 g6")
	}
	v.Expect("You have solved it.")
	v.taps("Analyse", "Back to the review")
	v.Expect("1 blunder")
}

func TestAPasteOfSeveralGamesIsSearched(t *testing.T) {
	v := newDriver(t)
	v.paste(`[Event "Spring"] [White "Ann"] [Black "Bo"] 1. e4 1-0
		[Event "Autumn"] [Date "1999.??.??"] [White "Cy"] [Black "Ann"] 1. d4 0-1
		[Event "Autumn"] [White "Di"] 1. c4 *`)
	v.Tap("1 of 3")
	v.Expect("1. Ann v Bo", "Autumn · 1999 · 0-1", "3 games")
	v.answer("autumn ann", false)
	v.Expect("1 of 3")
	v.answer("", true)
	v.expectMoves("d2d4")
}

func TestAPremoveIsPlayedOnlyIfItIsLegal(t *testing.T) {
	for premove, plies := range map[string]int{"g1 f3": 4, "e4 d5": 2} {
		v := newDriver(t)
		v.paste("7k/3p3p/7P/6P1/8/8/4P3/K5N1 w - - 0 1")
		v.Tap("Start")
		v.click("e2 e4 " + premove)
		v.gameView.thinking.Cancel()
		reply, _ := v.gameView.match.game.Position().Parse("d6")
		if v.gameView.board.Scene().Planned == nil {
			t.Fatalf("%s is not on show", premove)
		}
		v.gameView.reply(reply)
		v.Settle()
		if game := v.gameView.match.game; game.Plies() != plies || v.gameView.board.Scene().Planned != nil {
			t.Errorf("%s gives %v", premove, duel.IDs(game.Moves()))
		}
	}
}

func TestAClockOfOnesOwnIsKeptMoveByMove(t *testing.T) {
	v := newDriver(t)
	v.chooser.clock.usual.SetSelected("Your own")
	v.chooser.clock.minutes.SetText("0")
	v.taps("Two people", "Start")
	v.Expect("A clock has 1 to 180 minutes")
	v.chooser.clock.minutes.SetText("7")
	v.chooser.clock.increment.SetText("4")
	v.Tap("Start")
	for _, move := range []string{"e2 e4", "e7 e5", "g1 f3"} {
		v.play(move)
		v.time = v.time.Add(10 * time.Second)
	}
	v.Tap("Resign")

	v.restart()
	v.receive(screen.Parcel{Entry: &v.expectEntries(db.Finished)[0]})
	v.expectRecord("1. e4 {[%clk 0:07:04]} 1... e5 {[%clk 0:06:54]} 2. Nf3 {[%clk 0:06:58]} 1-0")
	v.Tap("e4")
	v.Expect("7:04", "7:00")
	if tag := v.gameView.match.game.Tag("TimeControl"); tag != "420+4" || !v.chooser.clock.isOwn() {
		t.Errorf("the time control is %q", tag)
	}
}

func TestTheEvaluationWaitsForTheEndOfOnesOwnGame(t *testing.T) {
	v := newDriver(t)
	v.choices.HideEvaluation = false
	v.Tap("Start")
	v.play("e2 e4")
	during := v.gameView.bar.Visible()
	v.Tap("Resign")
	if during || !v.gameView.bar.Visible() {
		t.Errorf("on show: %v during the game, %v after it", during, v.gameView.bar.Visible())
	}
}

func TestTwoCapturesWithOneEndAskWhichWay(t *testing.T) {
	v := newDriver(t)
	v.paste("B:W6,7,14,15:B2")
	v.taps("Two people", "Start")
	v.play("2 18")
	v.Expect("Go by 9 or 11.")
	v.play("11 18")
	v.expectMoves("2x11x18")
}

var (
	tagPattern     = regexp.MustCompile(`\[\w+ "(?:[^"\\]|\\.)*"\]`)
	commentPattern = regexp.MustCompile(`\{[^}]*\}`)
	markPattern    = regexp.MustCompile(`\$\d+|[!?]+`)
)

// inventory lists what a record says besides its moves, without the help of the reader: the words
// of its comments, and a token for each side line and mark.
func inventory(record string) []string {
	var found []string
	record = tagPattern.ReplaceAllString(record, "")
	for _, comment := range commentPattern.FindAllString(record, -1) {
		found = append(found, strings.Fields(strings.NewReplacer("{", "", "}", "", "][", "] [").Replace(comment))...)
	}
	record = commentPattern.ReplaceAllString(record, "")
	found = append(found, slices.Repeat([]string{"side line"}, strings.Count(record, "("))...)
	found = append(found, slices.Repeat([]string{"mark"}, len(markPattern.FindAllString(record, -1)))...)
	slices.Sort(found)
	return found
}

func TestEverySharedGameSurvivesImportTheHistoryAndExport(t *testing.T) {
	pgn, _ := filepath.Glob(filepath.Join(shared.Path(t, "chess/pgn"), "*.pgn"))
	pdn, _ := filepath.Glob(filepath.Join(shared.Path(t, "checkers/pdn"), "*.pdn"))
	v := newDriver(t)
	refused := 0
	for _, path := range slices.Concat(pgn, pdn) {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, original := range strings.Split(string(data), `[Event "`)[1:] {
			if !v.survives(`[Event "` + original) {
				refused++
			}
		}
	}
	const illegal = 5 // each has a move or a position that breaks the rules
	if len(pgn) == 0 || len(pdn) == 0 || refused != illegal {
		t.Errorf("%d games were refused, want %d", refused, illegal)
	}
}

// survives takes one game through the history, and reports whether it could be read at all.
func (v *driver) survives(original string) bool {
	opened, err := readCollection(v.t.Context(), source.Bytes("", []byte(original)))
	if err != nil {
		return false
	}
	m, err := opened.match(0)
	if err != nil {
		v.t.Fatal(err)
	}
	entry, err := m.entry()
	if err != nil {
		v.t.Fatal(err)
	}
	id, saveErr := v.Store().Save(v.t.Context(), entry)
	entry, err = v.Store().Get(v.t.Context(), id)
	if saveErr != nil || err != nil {
		v.t.Fatal(saveErr, err)
	}
	again, err := restore(entry)
	if err != nil {
		v.t.Fatal(err)
	}

	exported := again.tree.Export()
	want := inventory(original)
	position, _ := games.PositionOf(opened.games[0].Problem)
	runOn := len(opened.games[0].Notes) > 0 // letters that are joined to a move become a comment
	if exported != m.tree.Export() || again.game.Position().FEN() != position.FEN() ||
		!runOn && !slices.Equal(inventory(exported), want) {
		v.t.Errorf("this game:\n%s\ncomes back as:\n%s", original, exported)
	}
	return true
}
