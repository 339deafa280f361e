package render

import (
	"context"
	"fmt"
	"image"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"puzzle-arena/vision/internal/canvas"
)

// A pieceSet holds White's pawn, knight, bishop, rook, queen and king, then
// Black's, each trimmed to its outline and all at one scale.
type pieceSet [12]*image.RGBA

var pieceNames = [6]string{"Pawn", "Knight", "Bishop", "Rook", "Queen", "King"}

const pieceSide = 96 // pixels, as loaded

func loadPieceSets(ctx context.Context) ([]pieceSet, error) {
	svg := func(path string, height int) (*image.RGBA, error) {
		data, err := exec.CommandContext(ctx, "rsvg-convert", fmt.Sprint("--height=", height), path).Output()
		if err != nil {
			return nil, fmt.Errorf("rsvg-convert, from the Debian package librsvg2-bin: %w", err)
		}
		return decode(data)
	}
	named := func(piece int) string { return [2]string{"White", "Black"}[piece/6] + pieceNames[piece%6] }
	sources := []struct {
		asset
		read func(path string) (pieceSet, error)
	}{
		{
			asset{"pychess", "pychess/pieces", strings.Fields("alpha cburnett chessicons chessmonk freestaunton kilfiger kosal leipzig magnetic maya merida merida_new pirat regular")},
			eachPiece(func(folder string, piece int) (*image.RGBA, error) {
				return svg(filepath.Join(folder, fmt.Sprintf("%c%c.svg", "wb"[piece/6], "pnbrqk"[piece%6])), pieceSide)
			}),
		},
		{
			asset{"pychess", "pychess/pieces", strings.Fields("celtic/*.svg eyes/*.svg fantasy/*.svg fantasy_alt/*.svg spatial/*.svg")},
			func(path string) (pieceSet, error) {
				sheet, err := svg(path, 2*pieceSide)
				return fromSheet(sheet, err, 2, [12]int{11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0})
			},
		},
		{
			asset{"scid-data", "scid/img/pieces", []string{"*/*_80.png", "Kingdom/*_80.gif"}},
			func(path string) (pieceSet, error) {
				strip, err := readPicture(path)
				return fromSheet(strip, err, 1, [12]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11})
			},
		},
		{
			asset{"xboard", "games/xboard/themes", []string{"default"}},
			eachPiece(func(folder string, piece int) (*image.RGBA, error) {
				return svg(filepath.Join(folder, named(piece)+".svg"), pieceSide)
			}),
		},
		{asset{"pychess", "pychess/pieces/ttf", []string{"*.ttf"}}, fromChessFont},
	}
	var sets []pieceSet
	for _, source := range sources {
		loaded, err := load([]asset{source.asset}, source.read)
		if err != nil {
			return nil, err
		}
		sets = append(sets, loaded...)
	}
	return sets, nil
}

func eachPiece(read func(path string, piece int) (*image.RGBA, error)) func(string) (pieceSet, error) {
	return func(path string) (set pieceSet, err error) {
		for piece := range set {
			if set[piece], err = read(path, piece); err != nil {
				return set, err
			}
			set[piece] = trimmed(set[piece])
		}
		return set, nil
	}
}

// fromSheet cuts a picture of twelve pieces up; places gives each piece's place, row by row.
func fromSheet(sheet *image.RGBA, err error, rows int, places [12]int) (set pieceSet, _ error) {
	if err != nil {
		return set, err
	}
	cols := len(set) / rows
	width, height := sheet.Rect.Dx()/cols, sheet.Rect.Dy()/rows
	for piece, place := range places {
		set[piece] = trimmed(cut(sheet, image.Rect(0, 0, width, height).Add(image.Pt(place%cols*width, place/cols*height))))
	}
	return set, nil
}

// fromChessFont draws a diagram font's pieces, which are bare outlines, on white bodies.
func fromChessFont(path string) (set pieceSet, err error) {
	font, err := readFont(path)
	if err != nil {
		return set, err
	}
	letters := "pnbrqkomvtwl"
	if filepath.Base(path) == "cheq.ttf" {
		letters = "phbrqkojntwl"
	}
	scale := 1 / font.Text("k", canvas.Point{}, 1).Bounds().Height()
	for piece := range set {
		shape := font.Text(letters[piece:piece+1], canvas.Point{}, scale)
		at := shape.Bounds().Centre()
		page := canvas.Canvas{Image: image.NewRGBA(image.Rect(0, 0, pieceSide, pieceSide)), Origin: canvas.Pt(pieceSide/2, pieceSide/2), Pitch: 0.8 * pieceSide}
		page.Box(page.Area(), canvas.White)
		page.Fill(shape.Moved(-at.X, -at.Y), canvas.Black)
		clearAround(page.Image)
		set[piece] = trimmed(page.Image)
	}
	return set, nil
}

// clearAround makes the white that can be reached from the corner of a black and white picture transparent.
func clearAround(img *image.RGBA) {
	seen := make([]bool, len(img.Pix))
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at < 0 || at >= len(seen) || seen[at] {
			continue
		}
		seen[at] = true
		level := img.Pix[at]
		copy(img.Pix[at:], []uint8{0, 0, 0, 255 - level})
		if level > 200 {
			queue = append(queue, at-4, at+4, at-img.Stride, at+img.Stride)
		}
	}
}

func trimmed(img *image.RGBA) *image.RGBA {
	var box image.Rectangle
	for i := range len(img.Pix) / 4 {
		if x, y := i%img.Rect.Dx(), i/img.Rect.Dx(); img.Pix[4*i+3] > 96 {
			box = box.Union(image.Rect(x-1, y-1, x+2, y+2))
		}
	}
	return cut(img, box)
}

func (set pieceSet) tallest() float64 {
	return float64(slices.MaxFunc(set[:], func(a, b *image.RGBA) int { return a.Rect.Dy() - b.Rect.Dy() }).Rect.Dy())
}
