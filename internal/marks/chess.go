package marks

import (
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
)

var chessLook = look{
	ground:   drawChessGround,
	figures:  drawPosition,
	swatch:   drawPieceSwatch,
	overlay:  overlayMoves,
	gestures: chessGestures,
	pieces: Pieces{
		Roles:      []duel.Role{duel.Pawn, duel.Knight, duel.Bishop, duel.Rook, duel.Queen, duel.King},
		Promotions: []duel.Role{duel.Queen, duel.Knight, duel.Rook, duel.Bishop},
		draw:       drawChessPiece,
	},
}

func drawChessGround(s *Sheet) {
	label := s.chequer()
	for _, cell := range s.cells() {
		name := s.board.(chess.Setup).Square(cell)
		if cell.Col == 0 {
			label(cell, paint.Pt(-1, -1), name[1:])
		}
		if cell.Row == s.rows-1 {
			label(cell, paint.Pt(1, 1), name[:1])
		}
	}
}

var (
	pieceBase   = paint.Path("M23 89V85C23 81 26 79 30 79H70C74 79 77 81 77 85V89Z")
	piecePlinth = paint.Path("M29 79C29 74 31 71 35 71H65C69 71 71 74 71 79Z")
)

var chessFigures = [...]figure{
	chess.WhitePawn: {parts: []paint.Shape{
		paint.Path("M43 51C43 64 39 73 32 79H68C61 73 57 64 57 51Z"),
		ball(50, 33, 13),
		paint.Around(paint.Pt(50, 48.5), 29, 8).Rounded(4),
		paint.Path("M27 89V85C27 81 30 79 34 79H66C70 79 73 81 73 85V89Z"),
	}},
	chess.WhiteKnight: {parts: []paint.Shape{
		paint.Path("M31 79C31 68 37 63 43 57C46 54 48 50 48 46C44 50 39 51 35 53C32 55 31 59 27 60" +
			"C23 61 17 57 16 53C15 49 19 45 22 40C25 35 26 30 31 25C33 23 35 22 37 21L38 11" +
			"C43 12 47 15 50 19C68 21 77 38 76 58C76 66 75 73 72 79Z"),
		pieceBase,
	}, details: paint.Path("M34 35L36.5 32.5M23 51M55 28C64 33 68 46 67.5 62")},
	chess.WhiteBishop: {parts: []paint.Shape{
		paint.Path("M41 69C41 74 37 77 32 79H68C63 77 59 74 59 69Z"),
		paint.Path("M50 20C61 29 69 38 69 49C69 56 65 61 61 64H39C35 61 31 56 31 49C31 38 39 29 50 20Z"),
		ball(50, 16, 5.5),
		paint.Around(paint.Pt(50, 66), 33, 8).Rounded(4),
		pieceBase,
	}, details: paint.Path("M57.5 36L49 48")},
	chess.WhiteRook: {parts: []paint.Shape{
		paint.Path("M36 39L33 71H67L64 39Z"),
		paint.Path("M27 17H37V25H45V17H55V25H63V17H73V33L65 40H35L27 33Z"),
		piecePlinth, pieceBase,
	}},
	chess.WhiteQueen: {parts: []paint.Shape{
		paint.Path("M32 71L16 32L34 51L33 23L45 48L50 19L55 48L67 23L66 51L84 32L68 71Z"),
		ball(15, 30, 5), ball(32.5, 20, 5), ball(50, 16, 5), ball(67.5, 20, 5), ball(85, 30, 5),
		piecePlinth, pieceBase,
	}},
	chess.WhiteKing: {parts: []paint.Shape{
		paint.Path("M46.5 7H53.5V13H60V20H53.5V30H46.5V20H40V13H46.5Z"),
		paint.Path("M50 28C57 28 60 33 59 39C58 46 53 52 50 60C47 52 42 46 41 39C40 33 43 28 50 28Z"),
		paint.Path("M50 71V56C54 44 61 37 70 37C79 37 85 43 84 51C83 60 73 64 68 71Z"),
		paint.Path("M50 71V56C46 44 39 37 30 37C21 37 15 43 16 51C17 60 27 64 32 71Z"),
		piecePlinth, pieceBase,
	}},
}

// drawChessPiece draws a piece, numbered as in a chess.Setup, to fill the cell centred on a point.
func drawChessPiece(c paint.Canvas, at paint.Point, piece int) {
	if piece > chess.WhiteKing {
		chessFigures[piece-chess.WhiteKing].draw(c, at, 1, ebony)
	} else {
		chessFigures[piece].draw(c, at, 1, ivory)
	}
}
