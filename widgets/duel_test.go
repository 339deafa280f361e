package widgets

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"puzzle-arena/internal/marks"
	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
)

// A duelDriver plays on a DuelBoard whose owner accepts every move.
type duelDriver struct {
	*DuelBoard
	t        *testing.T
	window   fyne.Window
	played   []string
	refusals int
}

func newDuelDriver(t *testing.T, rules *duel.Rules, fen string) *duelDriver {
	test.NewTempApp(t)
	position, _, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	d := &duelDriver{DuelBoard: NewDuelBoard(), t: t}
	d.window = test.NewTempWindow(t, d.DuelBoard)
	d.window.Resize(fyne.NewSize(260, 240))
	d.SetScene(DuelScene{Position: position, Moves: position.Moves(), Labels: true})
	d.OnRefused = func() { d.refusals++ }
	d.OnMove = func(move duel.Move) {
		scene := d.Scene()
		scene.Position = scene.Position.After(move)
		scene.Last = move
		scene.Moves = scene.Position.Moves()
		d.played = append(d.played, move.ID)
		d.SetScene(scene)
	}
	return d
}

func (d *duelDriver) place(square string) fyne.Position {
	cells := solver.Cells(duel.Size, duel.Size)
	rules := d.scene.Position.Rules()
	at := slices.IndexFunc(cells, func(c solver.Cell) bool { return rules.Square(c) == square })
	return d.PositionOf(cells[at])
}

func (d *duelDriver) tap(squares ...string) {
	for _, square := range squares {
		d.Tapped(&fyne.PointEvent{Position: d.place(square)})
	}
}

func (d *duelDriver) pull(from, to fyne.Position) {
	d.Dragged(dragEvent(from, to))
	d.DragEnd()
}

func (d *duelDriver) press(keys ...fyne.KeyName) {
	for _, name := range keys {
		d.TypedKey(&fyne.KeyEvent{Name: name})
	}
}

// expect checks the moves made, and that each piece has one sprite, at rest on its square.
func (d *duelDriver) expect(moves ...string) {
	d.t.Helper()
	if !slices.Equal(d.played, moves) {
		d.t.Fatalf("played %v, want %v", d.played, moves)
	}
	standing, _ := d.pieces()
	shown := map[solver.Cell]duel.Piece{}
	for _, s := range d.view.sprites {
		if s.at == marks.Center(s.cell) {
			shown[s.cell] = s.piece
		}
	}
	if !maps.Equal(shown, standing) || len(d.view.sprites) != len(standing) {
		d.t.Fatalf("the sprites show %v, want %v", shown, standing)
	}
}

func TestADuelMoveIsMadeByClicksADragOrKeys(t *testing.T) {
	d := newDuelDriver(t, chess.Rules, chess.Rules.Start().FEN())
	d.tap("g1", "e2", "e4")
	d.pull(d.place("e7"), d.place("e5"))
	d.expect("e2e4", "e7e5")

	d.pull(d.place("g1"), d.place("g3"))
	d.pull(d.place("g1"), fyne.NewPos(-50, 900))
	d.tap("a1")
	d.expect("e2e4", "e7e5")
	if d.refusals != 3 {
		t.Errorf("%d tries were refused, want 3", d.refusals)
	}

	scene := d.Scene()
	scene.Flipped = true
	d.SetScene(scene)
	if d.place("a1").Y > d.place("a8").Y {
		t.Error("a flipped board still has White at the bottom")
	}
	d.press(fyne.KeyDown, fyne.KeySpace, fyne.KeyDown, fyne.KeySpace)
	d.expect("e2e4", "e7e5", "a2a3")
}

func TestAnUnsteadyClickOnATargetStillMoves(t *testing.T) {
	d := newDuelDriver(t, chess.Rules, chess.Rules.Start().FEN())
	for _, square := range []string{"d2", "d4"} {
		d.pull(d.place(square), d.place(square).AddXY(3, 3))
	}
	d.expect("d2d4")
}

func TestThePromotionPicker(t *testing.T) {
	d := newDuelDriver(t, chess.Rules, "1r5k/P7/8/8/8/8/6p1/K7 w - - 0 1")
	d.tap("a7", "b8", "e4")
	d.expect()
	d.tap("a7", "b8", "b7")
	d.pull(d.place("g2"), d.place("g1"))
	d.window.Canvas().Capture()
	d.tap("g1")
	d.expect("a7b8n", "g2g1q")
}

func TestACaptureGoesJumpByJump(t *testing.T) {
	const twoWays = "B:W6,7,14,15:B2"
	d := newDuelDriver(t, checkers.Rules, twoWays)
	d.tap("2", "18")
	d.expect()
	d.tap("11", "9") // the piece is still in hand
	d.expect()
	if !d.Jumping() {
		t.Fatal("a stray click gave the capture up")
	}
	d.press(fyne.KeyEscape)
	d.pull(d.place("2"), d.place("9"))
	d.pull(d.place("9"), d.place("18"))
	d.expect("2x9x18")

	d = newDuelDriver(t, checkers.Rules, "B:W6,14,32:B2")
	d.tap("2", "18")
	d.expect("2x9x18")
}

func TestRandomDuelGesturesKeepTheSpritesTrue(t *testing.T) {
	for _, rules := range []*duel.Rules{chess.Rules, checkers.Rules} {
		d := newDuelDriver(t, rules, rules.Start().FEN())
		rng := rand.New(rand.NewPCG(1, 2))
		for step := 0; step < 1500 && len(d.scene.Moves) > 0; step++ {
			path := d.scene.Moves[rng.IntN(len(d.scene.Moves))].Path
			anywhere := fyne.NewPos(rng.Float32()*300-20, rng.Float32()*300-20)
			places := []fyne.Position{d.PositionOf(path[0]), d.PositionOf(path[1]), anywhere}
			a := places[rng.IntN(3)]
			b := places[rng.IntN(3)]
			switch rng.IntN(8) {
			case 0:
				d.TappedSecondary(nil)
			case 1, 2, 3:
				d.pull(a, b)
			default:
				d.Tapped(&fyne.PointEvent{Position: a})
			}
			d.expect(d.played...)
		}
		if len(d.played) < 20 {
			t.Errorf("%s: only %d moves were made", rules.Name, len(d.played))
		}
	}
}

func TestAKingCastlesOntoItsRook(t *testing.T) {
	d := newDuelDriver(t, chess.Rules, "r3k2r/8/8/8/8/8/8/R3K2R w Kq - 0 1")
	d.tap("e1", "a1", "e1", "h1")
	d.pull(d.place("e8"), d.place("a8"))
	d.expect("e1g1", "e8c8")
}

func TestTheRightButtonDrawsUnlessItGivesAMoveUp(t *testing.T) {
	d := newDuelDriver(t, chess.Rules, chess.Rules.Start().FEN())
	var drawn []duel.Shape
	d.OnShape = func(shape duel.Shape) { drawn = append(drawn, shape) }
	draw := func(from, to string, held fyne.KeyModifier) {
		event := &desktop.MouseEvent{Button: desktop.MouseButtonSecondary, Modifier: held}
		event.Position = d.place(from)
		d.MouseDown(event)
		event.Position = d.place(to)
		d.MouseMoved(event)
		d.MouseUp(event)
		d.TappedSecondary(&event.PointEvent)
	}
	d.tap("e2")
	draw("a4", "a4", 0)
	draw("a8", "b8", 0)
	draw("a8", "a8", fyne.KeyModifierShift)
	if !slices.Equal(drawn, []duel.Shape{{To: solver.Cell{Col: 1}, Colour: 'G'}, {Colour: 'R'}}) {
		t.Errorf("drew %v", drawn)
	}
}
