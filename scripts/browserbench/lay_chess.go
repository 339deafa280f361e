package main

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/notnil/chess"

	"puzzle-arena/solver"
)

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
		function, files := "addSheet", map[string]string{set.name: set.path}
		if strings.HasSuffix(set.path, "/") {
			function, files = "addPiece", map[string]string{}
			for piece := range strings.FieldsSeq("wk wq wr wb wn wp bk bq br bb bn bp") {
				files[set.name+"/"+piece] = set.path + piece + ".svg"
			}
		}
		for name, path := range files {
			svg, err := readSVG(path)
			if err != nil {
				return fmt.Errorf("%w; `scripts/system-packages reader` installs the chess pieces", err)
			}
			if err := b.invoke(function, object{"name": name, "svg": string(svg)}, nil); err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
		}
	}
	return nil
}

func readSVG(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var text io.Reader = file
	if strings.HasSuffix(path, ".svgz") {
		if text, err = gzip.NewReader(file); err != nil {
			return nil, err
		}
	}
	return io.ReadAll(text)
}

func layChess(p *page, _ solver.Fill) solver.Fill {
	position, last := playChess(p)
	p.Title, p.Side, p.label.Puzzle = "Chess", 8, puzzle{Kind: p.Kind, FEN: position.String()}
	site := pick(p.rng, "lichess", "lichess", "chesscom", "chesscom", "framed")
	p.Style = site + " " + map[string]string{
		"lichess":  pick(p.rng, "brown", "brown", "brown", "blue", "olive", "purple"),
		"chesscom": pick(p.rng, "green", "green", "green", "brown", "ice"),
		"framed":   pick(p.rng, "grey", "sand", "ice", "wood"),
	}[site]
	if site == "framed" && p.Layout == "phone" {
		p.BoardWidth -= 48
	}
	set, flipped := pick(p.rng, pieceSets...).name, p.chance(0.5)
	if site == "lichess" && p.chance(0.4) {
		set = "cburnett"
	}
	p.tag(set, either(flipped, "black-below", "white-below"))
	var pieces []part
	for _, cell := range p.cells() {
		square := chess.Square((7-cell.Row)*8 + cell.Col)
		if flipped {
			square = 63 - square
		}
		shade := either((cell.Row+cell.Col)%2 == 0, " pale", " deep")
		p.add(in(cell, "cell"+shade))
		if square == last.S1() || square == last.S2() {
			p.add(in(cell, "moved"))
		}
		if cell.Col == either(site == "lichess", 7, 0) {
			p.add(in(cell, "rank"+shade).saying(square.Rank().String()))
		}
		if cell.Row == 7 {
			p.add(in(cell, "file"+shade).saying(square.File().String()))
		}
		if piece := position.Board().Piece(square); piece != chess.NoPiece {
			if site == "lichess" && last.HasTag(chess.Check) && piece.Type() == chess.King && piece.Color() == position.Turn() {
				p.add(in(cell, "check"))
			}
			figure := in(cell, "piece")
			figure.Piece = set + "/" + piece.Color().String() + piece.Type().String()
			pieces = append(pieces, figure)
		}
	}
	p.frame()
	p.add(pieces...)
	return solver.Fill{}
}

// playChess plays at random, with a taste for captures and castling, and stops short of the game's end.
func playChess(p *page) (position *chess.Position, last *chess.Move) {
	position = chess.StartingPosition()
	for range 4 + p.rng.IntN(76) {
		moves := position.ValidMoves()
		keen := slices.DeleteFunc(slices.Clone(moves), func(m *chess.Move) bool {
			return !m.HasTag(chess.Capture | chess.KingSideCastle | chess.QueenSideCastle)
		})
		move := pick(p.rng, either(len(keen) > 0 && p.chance(0.25), keen, moves)...)
		next := position.Update(move)
		if len(next.ValidMoves()) == 0 {
			break
		}
		p.Moves = append(p.Moves, chess.AlgebraicNotation{}.Encode(position, move))
		position, last = next, move
	}
	p.Moves = p.Moves[max(0, len(p.Moves)-20)&^1:]
	return position, last
}
