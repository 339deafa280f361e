package widgets

import (
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
)

const (
	slideTime         = 200 * time.Millisecond // for each leg of a move
	takenTranslucency = 0.6                    // of a piece that a half-made capture has jumped
)

// A sprite is a piece on show.
type sprite struct {
	*canvas.Raster
	rules *duel.Rules
	piece duel.Piece
	cell  solver.Cell
	at    paint.Point // its middle just now, on the upright board
	route paint.Line  // what it slides along; nil at rest
	gone  bool        // it fades out
}

func (v *duelView) newSprite(piece duel.Piece, cell solver.Cell) *sprite {
	s := &sprite{rules: v.board.scene.Position.Rules(), piece: piece, cell: cell, at: marks.Center(cell)}
	s.Raster = canvas.NewRaster(func(side, _ int) image.Image { return v.art.picture(s.rules, s.piece, side) })
	return s
}

// arrange compares the sprites with the board's pieces and slides them there, so
// that castling, a take-back and a leap through the move list need no code of their own.
func (v *duelView) arrange() {
	b := v.board
	standing, taken := b.pieces()
	var resting, loose, fading []*sprite
	changed := false
	for _, s := range v.sprites {
		switch {
		case b.scene.Position == nil || s.rules != b.scene.Position.Rules():
		case s.gone:
			fading = append(fading, s)
		case standing[s.cell] != s.piece:
			loose = append(loose, s)
			changed = true
		default:
			delete(standing, s.cell)
			resting = append(resting, s)
			held := b.drag != nil && b.drag.holding && b.drag.from == s.cell
			if !held && s.route == nil && s.at != marks.Center(s.cell) { // it was dropped where it cannot go
				s.route = paint.Line{s.at, marks.Center(s.cell)}
				changed = true
			}
		}
	}
	moving, loose := v.arrivals(standing, loose)
	for _, s := range loose {
		s.gone = true
		s.route = nil
	}
	v.sprites = slices.Concat(fading, loose, resting, moving)

	for _, s := range resting {
		s.Translucency = 0
		if slices.Contains(taken, s.cell) {
			s.Translucency = takenTranslucency
		}
	}
	v.placeSprites()
	if changed {
		v.slide()
	}
}

// arrivals makes a sprite for each piece that has none. It starts
// from one of the loose sprites where it can; those left over are returned.
func (v *duelView) arrivals(pieces map[solver.Cell]duel.Piece, loose []*sprite) (arriving, leftOver []*sprite) {
	for _, cell := range solver.Cells(duel.Size, duel.Size) {
		piece, wanted := pieces[cell]
		if !wanted {
			continue
		}
		s := v.newSprite(piece, cell)
		if i := v.board.source(loose, piece, cell); i >= 0 {
			s.route = v.board.route(loose[i], cell)
			s.at = s.route[0]
			loose = slices.Delete(loose, i, i+1)
		}
		arriving = append(arriving, s)
	}
	return arriving, loose
}

// source returns which of the loose sprites has become a piece on a square, or -1.
func (b *DuelBoard) source(loose []*sprite, piece duel.Piece, to solver.Cell) int {
	best, path := -1, b.scene.Last.Path
	distance := func(i int) float64 { return marks.Center(loose[i].cell).Sub(marks.Center(to)).Len() }
	for i, s := range loose {
		if s.piece.Side == piece.Side && slices.Contains(path, s.cell) && gesture.Last(path) == to {
			return i // whether it was promoted or not
		}
		if s.piece == piece && (best < 0 || distance(i) < distance(best)) {
			best = i
		}
	}
	return best
}

// route goes through each square of a capture, unless the piece has been carried by hand.
func (b *DuelBoard) route(s *sprite, to solver.Cell) paint.Line {
	route, path := paint.Line{s.at}, b.scene.Last.Path
	from := slices.Index(path, s.cell)
	onPath := from >= 0 && from < len(path)-1 && gesture.Last(path) == to
	if onPath && s.at == marks.Center(s.cell) {
		for _, cell := range path[from+1 : len(path)-1] {
			route = append(route, marks.Center(cell))
		}
	}
	return append(route, marks.Center(to))
}

func (v *duelView) slide() {
	v.sliding.Stop()
	legs := 1
	for _, s := range v.sprites {
		if s.route != nil && s.route[0] != s.at { // caught on its way
			s.route = paint.Line{s.at, marks.Center(s.cell)}
		}
		legs = max(legs, len(s.route)-1)
	}
	if !fyne.CurrentApp().Settings().ShowAnimations() {
		v.slideTo(1)
		return
	}
	v.sliding = fyne.NewAnimation(time.Duration(legs)*slideTime, v.slideTo)
	v.sliding.Start()
}

func (v *duelView) slideTo(progress float32) {
	done := float64(progress)
	for _, s := range v.sprites {
		switch {
		case s.gone:
			s.Translucency = max(s.Translucency, done*done)
		case s.route != nil && done >= 1:
			s.at = marks.Center(s.cell)
			s.route = nil
		case s.route != nil:
			along := done * float64(len(s.route)-1)
			leg := int(along)
			s.at = s.route[leg].Towards(s.route[leg+1], along-float64(leg))
		}
	}
	v.placeSprites()
	if done >= 1 {
		v.sprites = slices.DeleteFunc(v.sprites, func(s *sprite) bool { return s.gone })
		canvas.Refresh(v.hover) // asks for one more frame
	}
}

// carry puts the piece of a square under the pointer, in front of the others.
func (v *duelView) carry(cell solver.Cell, to fyne.Position) {
	i := slices.IndexFunc(v.sprites, func(s *sprite) bool { return s.cell == cell && !s.gone })
	if i < 0 {
		return
	}
	s := v.sprites[i]
	at := v.pointAt(to)
	s.at = paint.Pt(min(max(at.X, 0), duel.Size), min(max(at.Y, 0), duel.Size))
	s.route = nil
	v.sprites = append(slices.Delete(v.sprites, i, i+1), s)
	v.placeSprites()
}

func (v *duelView) placeSprites() {
	size := fyne.NewSquareSize(float32(v.pitch))
	for _, s := range v.sprites {
		s.Move(positionOf(v.squareAround(s.at).Min))
		s.Resize(size)
	}
}
