package widgets

import (
	"image"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver/duel"
)

func drawPiece(c paint.Canvas, middle paint.Point, rules *duel.Rules, piece duel.Piece) {
	marks.PiecesOf(rules.Kind).Draw(c, middle, piece)
}

// pieceCache keeps the pictures of one game's pieces at one size.
type pieceCache struct {
	rules    *duel.Rules
	side     int
	pictures map[duel.Piece]*image.RGBA
}

func (a *pieceCache) picture(rules *duel.Rules, piece duel.Piece, side int) *image.RGBA {
	side = max(side, 1)
	if rules != a.rules || side != a.side {
		*a = pieceCache{rules: rules, side: side, pictures: map[duel.Piece]*image.RGBA{}}
	}
	if a.pictures[piece] == nil {
		a.pictures[piece] = image.NewRGBA(image.Rect(0, 0, side, side))
		c := paint.Upright(a.pictures[piece], paint.Point{}, float64(side))
		drawPiece(c, paint.Pt(0.5, 0.5), rules, piece)
	}
	return a.pictures[piece]
}
