package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
)

// A DuelScene is all that a DuelBoard shows. Its cells are those of a board with White at the bottom.
type DuelScene struct {
	Position duel.Position
	Last     duel.Move   // the move that led to the position, if any
	Moves    []duel.Move // what the user may play; none leaves the board to be looked at
	Flipped  bool        // Black is at the bottom
	Labels   bool        // coordinates or square numbers

	Lit       []solver.Cell
	Good, Bad []solver.Cell // an arrow each
	Best      []solver.Cell // a fainter arrow
	Shapes    []duel.Shape

	// Early says that Moves are those of the side that is not to move: premoves.
	Early   bool
	Planned []solver.Cell // the path of the premove that was chosen
}

// A DuelBoard is a board of a two-player game. It knows no rules: it offers the
// scene's moves, reports the one chosen, and slides its pieces to each new scene.
type DuelBoard struct {
	widget.BaseWidget
	OnMove func(duel.Move)
	// OnJump is told when a capture has been begun that has further jumps, and when it is given up.
	OnJump func()
	// OnRefused is told of a try at a move that is not on offer.
	OnRefused func()
	// OnAmbiguous is told of a click on a square where several captures end.
	OnAmbiguous func([]duel.Move)
	// OnUnplan is told when the planned move is given up.
	OnUnplan func()
	// OnShape gets each arrow or circle that is drawn with the right button.
	OnShape func(duel.Shape)
	// OnKey gets the keys that the board has no use for.
	OnKey func(*fyne.KeyEvent)

	scene      DuelScene
	path       []solver.Cell // the piece picked, then each square that it has jumped to
	promotions []duel.Move   // on offer in the picker
	cursor     solver.Cell
	focused    bool
	drag       *duelDrag
	sketch     *duel.Shape // being drawn
	view       *duelView
}

// NewDuelBoard returns a blank board.
func NewDuelBoard() *DuelBoard {
	b := &DuelBoard{
		OnMove:      func(duel.Move) {},
		OnJump:      func() {},
		OnRefused:   func() {},
		OnAmbiguous: func([]duel.Move) {},
		OnUnplan:    func() {},
		OnShape:     func(duel.Shape) {},
		OnKey:       func(*fyne.KeyEvent) {},
		cursor:      solver.Cell{Row: duel.Size - 2, Col: duel.Size / 2},
	}
	b.view = newDuelView(b)
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *DuelBoard) CreateRenderer() fyne.WidgetRenderer { return b.view }

// Scene returns what the board shows.
func (b *DuelBoard) Scene() DuelScene { return b.scene }

// SetScene shows a scene. A move that is half made survives if it is still on offer in the same position.
func (b *DuelBoard) SetScene(scene DuelScene) {
	pickedEarly := b.scene.Early && len(b.path) == 1 // the reply must not take a piece out of the hand
	moved := b.scene.Position != scene.Position
	b.scene = scene
	if moved && !pickedEarly || len(b.movesAlong(b.path)) == 0 {
		b.path, b.promotions = nil, nil
		if b.drag != nil {
			b.drag.holding = false
		}
	}
	b.view.update()
}

// Jumping reports whether a capture is half made.
func (b *DuelBoard) Jumping() bool { return len(b.path) > 1 && b.promotions == nil }

// movesAlong lists the moves on offer that begin with a path.
func (b *DuelBoard) movesAlong(path []solver.Cell) []duel.Move {
	return slices.DeleteFunc(slices.Clone(b.scene.Moves), func(move duel.Move) bool {
		return len(move.Path) < len(path) || !slices.Equal(move.Path[:len(path)], path)
	})
}

func (b *DuelBoard) canPick(cell solver.Cell) bool {
	if len(b.path) > 1 {
		return b.Jumping() && cell == gesture.Last(b.path)
	}
	return len(b.movesAlong([]solver.Cell{cell})) > 0
}

// click is a click on a square, by the pointer or the keyboard.
func (b *DuelBoard) click(cell solver.Cell) {
	if len(b.scene.Moves) == 0 {
		return
	}
	if b.scene.Planned != nil {
		b.OnUnplan()
	}
	if b.promotions != nil {
		b.promote(cell)
		return
	}
	advanced := b.advance(cell)
	switch {
	case advanced:
	case b.Jumping():
		if cell != gesture.Last(b.path) {
			b.OnRefused()
		}
	case b.canPick(cell) && !slices.Contains(b.path, cell):
		b.follow([]solver.Cell{cell})
	default:
		tried := !slices.Contains(b.path, cell) && (b.path != nil || b.isOwn(cell))
		b.follow(nil)
		if tried {
			b.OnRefused()
		}
	}
}

func (b *DuelBoard) isOwn(cell solver.Cell) bool {
	if !cell.In(duel.Size, duel.Size) {
		return false
	}
	piece := b.scene.Position.At(cell)
	return piece.Role != "" && piece.Side == b.mover()
}

func (b *DuelBoard) mover() duel.Side {
	if b.scene.Early {
		return b.scene.Position.Turn().Other()
	}
	return b.scene.Position.Turn()
}

// destination returns where the picked piece goes if a square is clicked. That is another square where
// the rules read a move onto one's own piece, as chess reads the king onto its rook.
func (b *DuelBoard) destination(clicked solver.Cell) solver.Cell {
	position := b.scene.Position
	if len(b.path) != 1 || b.scene.Early || !b.isOwn(clicked) {
		return clicked
	}
	move, err := position.Parse(position.Rules().Square(b.path[0]) + position.Rules().Square(clicked))
	if err != nil {
		return clicked
	}
	return gesture.Last(move.Path)
}

// advance takes the picked piece to a square, and reports whether that has been dealt with.
// The last square of a capture will do for all its jumps if only one capture ends there.
func (b *DuelBoard) advance(to solver.Cell) bool {
	if b.path == nil {
		return false
	}
	to = b.destination(to)
	path := append(slices.Clone(b.path), to)
	moves := b.movesAlong(path)
	if len(moves) == 0 {
		endsElsewhere := func(move duel.Move) bool { return gesture.Last(move.Path) != to }
		moves = slices.DeleteFunc(b.movesAlong(b.path), endsElsewhere)
		if len(moves) == 0 || to == gesture.Last(b.path) {
			return false
		}
		if len(moves) > 1 {
			b.view.update()
			b.OnAmbiguous(moves)
			return true
		}
		path = moves[0].Path
	}
	switch {
	case len(moves[0].Path) > len(path):
		b.follow(path)
	case len(moves) > 1:
		order := marks.PiecesOf(b.scene.Position.Rules().Kind).Promotions
		slices.SortStableFunc(moves, func(x, y duel.Move) int {
			return slices.Index(order, x.Promotion) - slices.Index(order, y.Promotion)
		})
		b.promotions = moves
		b.cursor = to
		b.follow(path)
	default:
		b.play(moves[0])
	}
	return true
}

// promotionCell returns where the picker shows its i-th piece: in a file from the promotion square inwards.
func (b *DuelBoard) promotionCell(i int) solver.Cell {
	cell := gesture.Last(b.path)
	if cell.Row > 0 {
		i = -i
	}
	return solver.Cell{Row: cell.Row + i, Col: cell.Col}
}

func (b *DuelBoard) promote(cell solver.Cell) {
	for i, move := range b.promotions {
		if b.promotionCell(i) == cell {
			b.play(move)
			return
		}
	}
	b.follow(nil)
}

// play leaves the pieces where they are until the owner has answered, so that an accepted move slides on from there.
func (b *DuelBoard) play(move duel.Move) {
	b.path, b.promotions = nil, nil
	b.OnMove(move)
	b.view.update()
}

// follow makes a path the half-made move; nil gives the move up.
func (b *DuelBoard) follow(path []solver.Cell) {
	was := b.Jumping()
	b.path = path
	if path == nil {
		b.promotions = nil
	}
	b.view.update()
	if b.Jumping() != was {
		b.OnJump()
	}
}

// pieces returns what stands where with the half-made move, and the squares that it has captured on.
func (b *DuelBoard) pieces() (standing map[solver.Cell]duel.Piece, taken []solver.Cell) {
	standing = map[solver.Cell]duel.Piece{}
	if b.scene.Position == nil {
		return standing, nil
	}
	for _, cell := range solver.Cells(duel.Size, duel.Size) {
		if piece := b.scene.Position.At(cell); piece.Role != "" {
			standing[cell] = piece
		}
	}
	if len(b.path) > 1 {
		piece := standing[b.path[0]]
		captures := b.movesAlong(b.path)[0].Captures
		delete(standing, b.path[0])
		standing[gesture.Last(b.path)], taken = piece, captures[:min(len(b.path)-1, len(captures))]
	}
	return standing, taken
}
