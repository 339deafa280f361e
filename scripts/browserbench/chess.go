package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/notnil/chess"

	"puzzle-arena/internal/labelled"
	"puzzle-arena/internal/unpack"
	"puzzle-arena/solver"
)

var chessGame = game{
	kind:       "chess",
	lay:        layChess,
	anyWidth:   true,
	fillsPhone: true,
	twoSided:   true,
	solveFlags: []string{"--method", "exact", "--budget", "500"}, // the move is not scored
}

// pieceSets are read from Debian's pychess and knights: a folder with a file for each piece, or one sheet.
var pieceSets = []struct{ name, path string }{
	{"cburnett", "/usr/share/pychess/pieces/cburnett/"},
	{"merida", "/usr/share/pychess/pieces/merida/"},
	{"alpha", "/usr/share/pychess/pieces/alpha/"},
	{"leipzig", "/usr/share/pychess/pieces/leipzig/"},
	{"fantasy", "/usr/share/pychess/pieces/fantasy/fantasy.svg"},
	{"plain", "/usr/share/knights/themes/plain.svgz"},
	{"gray", "/usr/share/knights/themes/gray.svgz"},
}

func loadPieces(b *browser) error {
	for _, set := range pieceSets {
		if !strings.HasSuffix(set.path, "/") {
			if err := loadSVG(b, "addSheet", set.name, set.path); err != nil {
				return err
			}
			continue
		}
		for piece := range strings.FieldsSeq("wk wq wr wb wn wp bk bq br bb bn bp") {
			if err := loadSVG(b, "addPiece", set.name+"/"+piece, set.path+piece+".svg"); err != nil {
				return err
			}
		}
	}
	return nil
}

// loadSVG hands a file, which may be packed, to a function of web/page.js.
func loadSVG(b *browser, function, name, path string) error {
	file, err := unpack.Open(path)
	if err != nil {
		return fmt.Errorf("%w; `scripts/system-packages reader` installs the chess pieces", err)
	}
	defer file.Close()

	svg, err := io.ReadAll(file)
	if err == nil {
		err = b.invoke(function, object{"name": name, "svg": string(svg)}, nil)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func layChess(p *page, _ solver.Fill) solver.Fill {
	position, last := playChess(p)
	p.Title = "Chess"
	p.Side = 8
	p.label.Puzzle = labelled.Puzzle{Kind: p.Kind, FEN: position.String()}
	look := chooseChessLook(p)

	var pieces []part
	for _, cell := range p.cells() {
		square := chess.Square((7-cell.Row)*8 + cell.Col)
		if look.flipped {
			square = 63 - square
		}
		shade := either((cell.Row+cell.Col)%2 == 0, " pale", " deep")
		p.add(in(cell, "cell"+shade))
		if square == last.S1() || square == last.S2() {
			p.add(in(cell, "moved"))
		}
		if cell.Col == look.rankCol {
			p.add(in(cell, "rank"+shade).withText(square.Rank().String()))
		}
		if cell.Row == 7 {
			p.add(in(cell, "file"+shade).withText(square.File().String()))
		}

		piece := position.Board().Piece(square)
		if piece == chess.NoPiece {
			continue
		}
		inCheck := last.HasTag(chess.Check) && piece.Type() == chess.King && piece.Color() == position.Turn()
		if inCheck && look.showsCheck {
			p.add(in(cell, "check"))
		}
		figure := in(cell, "piece")
		figure.Piece = look.set + "/" + piece.Color().String() + piece.Type().String()
		pieces = append(pieces, figure)
	}
	p.addFrame()
	p.add(pieces...)
	return solver.Fill{}
}

// A chessLook is what the style sheets leave open.
type chessLook struct {
	set        string
	flipped    bool
	rankCol    int // the column that shows the ranks' numbers
	showsCheck bool
}

func chooseChessLook(p *page) chessLook {
	const frameWidth = 48 // CSS pixels, left and right together

	site := pick(p.rng, "lichess", "lichess", "chesscom", "chesscom", "framed")
	p.Style = site + " " + map[string]string{
		"lichess":  pick(p.rng, "brown", "brown", "brown", "blue", "olive", "purple"),
		"chesscom": pick(p.rng, "green", "green", "green", "brown", "ice"),
		"framed":   pick(p.rng, "grey", "sand", "ice", "wood"),
	}[site]
	if site == "framed" && p.Layout == "phone" {
		p.BoardWidth -= frameWidth
	}

	look := chessLook{set: pick(p.rng, pieceSets...).name, flipped: p.chance(0.5)}
	if site == "lichess" {
		look.rankCol = 7
		look.showsCheck = true
		if p.chance(0.4) {
			look.set = "cburnett"
		}
	}
	p.tag(look.set, either(look.flipped, "black-below", "white-below"))
	return look
}

// playChess plays at random, with a taste for captures and castling, and stops short of the game's end.
func playChess(p *page) (position *chess.Position, last *chess.Move) {
	position = chess.StartingPosition()
	for range 4 + p.rng.IntN(76) {
		moves := position.ValidMoves()
		favoured := slices.DeleteFunc(slices.Clone(moves), func(m *chess.Move) bool {
			return !m.HasTag(chess.Capture | chess.KingSideCastle | chess.QueenSideCastle)
		})
		move := pick(p.rng, either(len(favoured) > 0 && p.chance(0.25), favoured, moves)...)
		next := position.Update(move)
		if len(next.ValidMoves()) == 0 {
			break
		}
		p.Moves = append(p.Moves, chess.AlgebraicNotation{}.Encode(position, move))
		position, last = next, move
	}

	const shownPlies = 20
	first := max(0, len(p.Moves)-shownPlies) &^ 1 // a move of White's
	p.Moves = p.Moves[first:]
	return position, last
}
