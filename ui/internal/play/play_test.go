package play

import (
	"compress/gzip"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"puzzle-arena/db"
	"puzzle-arena/internal/source"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/screen"
)

func TestAGameIsPlayedReviewedCopiedAndReopened(t *testing.T) {
	v := newDriver(t)
	v.taps("Two people", "Start")
	v.play("f2 f3 e7 e5 g2 g4 d8 h4")
	v.Expect("Black wins by checkmate.")

	v.gameView.startReview()
	v.Tap("Stop")
	v.Tap("Review")
	v.Expect("White: accuracy ", "%, 1 blunder", "Black: accuracy ", "%, no mistakes")
	v.Tap("g4??")
	v.Expect("2. g4: A blunder. This allows mate in 1. The answer is 2... Qh4#. Better was 2. ")
	if scene := v.gameView.board.Scene(); scene.Good == nil || scene.Bad == nil {
		t.Errorf("the blunder's scene is %+v, want both arrows", scene)
	}
	v.Host.Window.Canvas().Capture()

	v.Copy()
	if copied := fyne.CurrentApp().Clipboard().Content(); !strings.Contains(copied, "2. g4??") {
		t.Errorf("copied %q", copied)
	}

	v.restart()
	v.Expect("Play chess or checkers")
	entry := v.expectEntries(db.Finished)[0]
	v.receive(screen.Parcel{Entry: &entry})
	v.Expect("Black wins by checkmate.", "1 blunder", "White's lead after each move")
	v.press(fyne.KeyLeft)
	v.Expect("2. g4: A blunder.")
}

func TestAHintAgreesWithTheReview(t *testing.T) {
	v := newDriver(t)
	v.taps("Two people", "Start")
	v.play("f2 f3 e7 e5 g2 g4 d8 h4")
	v.Tap("Review")
	v.Expect("1 blunder")
	for ply := range 3 {
		v.gameView.goTo(ply)
		v.Hint()
		v.Settle()
		v.Expect("Best is ", "("+v.gameView.graph.points[ply].score.String()+").")
	}
}

func TestAGameAgainstTheComputerIsTakenBackResumedAndResigned(t *testing.T) {
	v := newDriver(t)
	v.taps("Black", "Start")
	v.Expect("Your move.")
	if !v.gameView.board.Scene().Flipped {
		t.Error("Black's board is not flipped")
	}
	shortened := v.gameView.match.game.Moves()[0].ID
	v.play("g8 f6")
	moves := strings.Join(v.expectEntries(db.Playing)[0].Moves, " ")
	v.Tap("Take back")
	v.expectMoves(shortened)
	v.Redo()
	v.expectMoves(moves)

	v.restart()
	v.expectMoves(moves)
	v.Tap("Offer draw")
	v.Expect("declines")
	v.Tap("Resign")
	v.Expect("White wins by resignation.")
	v.expectEntries(db.Lost)
	v.Tap("Take back")
	v.expectMoves(moves)
	v.taps("Resign", "Rematch")
	v.play("e2 e4")
	v.expectEntries(db.Playing, db.Lost)
}

func TestAMoveTakenBackGetsNoReply(t *testing.T) {
	v := newDriver(t)
	v.gameView.pace = time.Hour // so that only being stopped ends the engine's turn
	v.Tap("Start")
	v.click("e2 e4")
	v.Expect("Black is thinking")
	v.Undo()
	v.Settle()
	v.expectMoves("")
}

func TestAHintComesInTwoStepsAndTheBarCanBeShown(t *testing.T) {
	v := newDriver(t)
	v.paste("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
	v.taps("Start", "Hint")
	v.Expect("Look at the rook on a1.")
	v.Tap("Show the move")
	v.Expect("Play Ra8#.")
	v.gameView.showMenu()
	v.Tap("Evaluation bar")
	v.Expect("#1", "White can win in 1 move")
	if v.gameView.bar.share < 0.99 {
		t.Errorf("the bar shows %v for a mate", v.gameView.bar.share)
	}
	v.play("a1 a8")
	v.Expect("You win by checkmate.")
	v.expectEntries(db.Won)
}

func TestClocksRunStandAndFall(t *testing.T) {
	v := newDriver(t)
	v.choices.Clock = timeControl{Minutes: 3, Increment: 2}
	v.taps("Two people", "Start")
	v.play("e2 e4")
	v.time = v.time.Add(10 * time.Second)
	v.play("e7 e5")
	v.Expect("3:02", "2:52")

	v.time = v.time.Add(2 * time.Second)
	v.restart()
	v.time = v.time.Add(time.Hour)
	v.Tap("Resume")
	v.Expect("3:00", "2:52")

	v.time = v.time.Add(time.Hour)
	v.play("d2 d4")
	v.Expect("Black wins on time.", "0:00")
	v.Undo()
	v.expectMoves("e2e4 e7e5")
	v.expectEntries(db.Finished)
}

func TestCheckersCapturesAreCompulsoryAndGoJumpByJump(t *testing.T) {
	v := newDriver(t)
	v.paste("B:W6:B2")
	v.Tap("New game")
	v.Expect("Play chess or checkers")
	v.paste("B:W6,14,32:B2,12")
	v.taps("Two people", "Start")
	v.Expect("Black to move. A capture is compulsory.")
	v.play("12")
	v.Expect("When you can capture, you must.")
	v.play("2 9")
	v.Expect("Keep jumping")
	v.play("18")
	v.expectMoves("2x9x18")
	if captured := v.gameView.playerBars[0].captured.Pieces(); len(captured) != 2 {
		t.Errorf("Black's tray holds %v", captured)
	}
	v.taps("Offer draw", "Accept")
	v.Expect("Draw by agreement.")
}

func TestTwoPlayersAreWatched(t *testing.T) {
	v := newDriver(t)
	v.paste("B:WK29:BK1,K2,K3,K4")
	v.Tap("Watch")
	v.chooser.rivals[0].SetText("search:depth=4")
	v.chooser.rivals[1].SetText("level:9")
	v.Tap("Start")
	v.Expect("White: a level is from 1 to 8")
	v.chooser.rivals[1].SetText("uci:no-such-engine")
	v.Tap("Start")
	v.Expect("no-such-engine cannot move", "Resume")
	v.Tap("Play on from here")
	v.chooser.rivals[1].SetText("random")
	v.Tap("Start")
	v.Expect("search:depth=4", "random", "Rematch")
	v.expectEntries(db.Finished, db.Playing)
}

func TestAPasteLeavesAGameInProgressAndPlayingOnLeavesThePaste(t *testing.T) {
	const pasted = `[White "A"] [Black "B"] 1. d4 d5 2. c4 1-0`
	v := newDriver(t)
	position := v.read(source.Bytes("", []byte(chess.Rules.Start().FEN())))
	game := v.read(source.Bytes("", []byte(pasted)))
	if Spec.Takes(position) || !Spec.Takes(game) {
		t.Error("Play should take a game, and no position")
	}
	v.taps("Two people", "Start")
	v.play("e2 e4")
	v.paste(pasted)
	v.paste(pasted)
	v.Expect("White wins as recorded. Best is 2... ")
	if v.gameView.board.Scene().Good == nil {
		t.Error("the best move has no arrow")
	}
	v.Tap("Back to your game")
	v.play("e7 e5")
	v.expectMoves("e2e4 e7e5")

	v.receive(screen.Parcel{Entry: &v.expectEntries(db.Finished, db.Playing)[0]})
	v.taps("d4", "Play on from here", "Start")
	v.play("g8 f6")
	v.expectMoves("d2d4 g8f6")
	entry := v.expectEntries(db.Playing, db.Finished, db.Playing)[1]
	if len(entry.Moves) != 3 || !strings.HasPrefix(entry.Text, "A v B") {
		t.Errorf("the pasted game has become %+v", entry)
	}
}

func TestPuzzlesFromALichessTable(t *testing.T) {
	v := newDriver(t)
	v.receive(v.read(source.File(v.file(`PuzzleId,FEN,Moves,Rating
one,2r3k1/p4ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 1,a7a6 e2e8 c8e8 e1e8,900
bad,6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1,g8g1 a1a8,500
two,6k1/1p3ppp/8/8/8/8/8/R3K3 b - - 0 1,b7b6 a1a8,600
`))))
	v.Expect("Find mate in 2 for White.", "1 of 2 · rated 900", "1 could not be read, such as line 3")
	v.play("e2 e7")
	v.Expect("Re7 is not the move.")
	v.play("e2 e8")
	v.Expect("That is right.")
	v.play("e1 e8")
	v.Expect("You have solved it.")
	v.taps("Next puzzle", "Reveal")
	v.Expect("The solution is 2. Ra8#")
	v.expectEntries(db.Finished, db.Finished)
}

func TestAPackedPuzzleTableIsCutToTheLimit(t *testing.T) {
	var packed strings.Builder
	packer := gzip.NewWriter(&packed)
	const row = "id,6k1/1p3ppp/8/8/8/8/8/R3K3 b - - 0 1,b7b6 a1a8,600\n"
	_, writeErr := io.WriteString(packer, strings.Repeat(row, maxFromFile+1))
	if err := errors.Join(writeErr, packer.Close()); err != nil {
		t.Fatal(err)
	}
	opened, err := readCollection(t.Context(), source.File((&driver{t: t}).file(packed.String())))
	if err != nil || len(opened.puzzles) != maxFromFile || !strings.Contains(opened.omissions(), "Only the first") {
		t.Fatalf("got %v; want a full collection of puzzles, and a word on the rest", err)
	}
}

func TestAFileOfSeveralGames(t *testing.T) {
	v := newDriver(t)
	path := v.file("1. 11-15 22-18 *\n\n1. 9-13 *\n")
	second := v.read(source.Bytes(path+":3", []byte("1. 9-13 *"))) // as Solve passes on one from the history
	v.receive(second)
	v.Expect("2 of 2")
	v.openFile(path)
	v.Settle()
	v.expectMoves("11-15 22-18")
	v.Commands()[screen.Another]()
	v.Settle()
	v.expectMoves("9-13")

	v.openFile(v.file("1. e4 e5 2. Ke3"))
	v.Settle()
	v.Expect("Ke3")
	v.expectMoves("9-13")
}

func TestAnEntryCannotNameAProgramToRunOrAnIllegalMove(t *testing.T) {
	v := newDriver(t)
	players := [2]player{"uci:no-such-engine", person}
	entry, err := newMatch(duel.NewGame(chess.Rules.Start()), players, duel.Clock{}).entry()
	if err != nil {
		t.Fatal(err)
	}
	v.receive(screen.Parcel{Entry: &entry})
	if v.gameView.running() || v.Says("cannot move") {
		t.Error("the entry's program was started")
	}
	entry.UID, entry.Moves = "other", []string{"e2e5"}
	v.receive(screen.Parcel{Entry: &entry})
	v.Expect("This game cannot be reopened")
}

func TestALevelShowsItsRatingInTheChosenGame(t *testing.T) {
	v := newDriver(t)
	strength := v.chooser.strength
	strength.SetSelectedIndex(3)
	inChess := strength.Selected
	v.Tap("Checkers")
	if inChess != "Level 4 · Club · about 1800" || strength.Selected != "Level 4 · Club · about 1400" {
		t.Errorf("the level is %q in chess, and %q in checkers", inChess, strength.Selected)
	}
}
