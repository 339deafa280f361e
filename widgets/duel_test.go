package widgets

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"puzzle-arena/internal/marks"
	"puzzle-arena/solver"
	"puzzle-arena/solver/checkers"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
)

// A duelist plays on a DuelBoard whose owner accepts every move.
type duelist struct {
	*DuelBoard
	t       *testing.T
	window  fyne.Window
	played  []string
	refusal int
}

func newDuelist(t *testing.T, rules *duel.Rules, fen string) *duelist {
	test.NewTempApp(t)
	position, _, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	d := &duelist{DuelBoard: NewDuelBoard(), t: t}
	d.window = test.NewTempWindow(t, d.DuelBoard)
	d.window.Resize(fyne.NewSize(260, 240))
	d.SetScene(DuelScene{Position: position, Moves: position.Moves(), Labels: true})
	d.OnRefused = func() { d.refusal++ }
	d.OnMove = func(move duel.Move) {
		scene := d.Scene()
		scene.Position, scene.Last = scene.Position.After(move), move
		scene.Moves, d.played = scene.Position.Moves(), append(d.played, move.ID)
		d.SetScene(scene)
	}
	return d
}

func (d *duelist) place(square string) fyne.Position {
	cells := solver.Cells(duel.Size, duel.Size)
	return d.PositionOf(cells[slices.IndexFunc(cells, func(c solver.Cell) bool { return d.scene.Position.Rules().Square(c) == square })])
}

func (d *duelist) tap(squares ...string) {
	for _, square := range squares {
		d.Tapped(&fyne.PointEvent{Position: d.place(square)})
	}
}

func (d *duelist) pull(from, to fyne.Position) {
	d.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
	d.DragEnd()
}

func (d *duelist) press(keys ...fyne.KeyName) {
	for _, name := range keys {
		d.TypedKey(&fyne.KeyEvent{Name: name})
	}
}

// expect checks the moves made, and that each piece has one sprite, at rest on its square.
func (d *duelist) expect(moves ...string) {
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
	d := newDuelist(t, chess.Rules, chess.Rules.Start().FEN())
	d.tap("g1", "e2", "e4")
	d.pull(d.place("e7"), d.place("e5"))
	d.expect("e2e4", "e7e5")

	d.pull(d.place("g1"), d.place("g3"))
	d.pull(d.place("g1"), fyne.NewPos(-50, 900))
	d.tap("a1")
	if d.expect("e2e4", "e7e5"); d.refusal != 3 {
		t.Errorf("%d tries were refused, want 3", d.refusal)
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
	d := newDuelist(t, chess.Rules, chess.Rules.Start().FEN())
	for _, square := range []string{"d2", "d4"} {
		d.pull(d.place(square), d.place(square).AddXY(3, 3))
	}
	d.expect("d2d4")
}

func TestThePromotionPicker(t *testing.T) {
	d := newDuelist(t, chess.Rules, "1r5k/P7/8/8/8/8/6p1/K7 w - - 0 1")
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
	d := newDuelist(t, checkers.Rules, twoWays)
	d.tap("2", "18")
	d.expect()
	d.tap("2", "11", "9")
	if d.expect(); !d.Jumping() {
		t.Fatal("a stray click gave the capture up")
	}
	d.press(fyne.KeyEscape)
	d.pull(d.place("2"), d.place("9"))
	d.pull(d.place("9"), d.place("18"))
	d.expect("2x9x18")

	d = newDuelist(t, checkers.Rules, "B:W6,14,32:B2")
	d.tap("2", "18")
	d.expect("2x9x18")
}

func TestRandomDuelGesturesKeepTheSpritesTrue(t *testing.T) {
	for _, rules := range []*duel.Rules{chess.Rules, checkers.Rules} {
		d, rng := newDuelist(t, rules, rules.Start().FEN()), rand.New(rand.NewPCG(1, 2))
		for step := 0; step < 1500 && len(d.scene.Moves) > 0; step++ {
			path := d.scene.Moves[rng.IntN(len(d.scene.Moves))].Path
			places := []fyne.Position{d.PositionOf(path[0]), d.PositionOf(path[1]), fyne.NewPos(rng.Float32()*300-20, rng.Float32()*300-20)}
			switch a, b := places[rng.IntN(3)], places[rng.IntN(3)]; rng.IntN(8) {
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
