package render

import (
	"context"
	"fmt"
	"image"
	"os/exec"
	"path/filepath"
	"slices"

	"puzzle-arena/internal/marks/paint"
)

// A pieceSet holds White's pawn, knight, bishop, rook, queen and king, then
// Black's, each trimmed to its outline and all at one scale.
type pieceSet [12]*image.RGBA

var pieceNames = [6]string{"Pawn", "Knight", "Bishop", "Rook", "Queen", "King"}

const pieceSide = 96 // pixels, as loaded

// The free piece sets, by how their files are laid out.
var (
	svgFolders = files("pychess", "pychess/pieces", "alpha cburnett chessicons chessmonk freestaunton kilfiger "+
		"kosal leipzig magnetic maya merida merida_new pirat regular")
	svgSheets = files("pychess", "pychess/pieces",
		"celtic/*.svg eyes/*.svg fantasy/*.svg fantasy_alt/*.svg spatial/*.svg")
	strips       = files("scid-data", "scid/img/pieces", "*/*_80.png Kingdom/*_80.gif")
	xboardFolder = files("xboard", "games/xboard/themes", "default")
	diagramFonts = files("pychess", "pychess/pieces/ttf", "*.ttf")
	// bookFonts are those of them that follow the old printers' types.
	bookFonts = files("pychess", "pychess/pieces/ttf",
		"cases.ttf cheq.ttf condal.ttf kingdom.ttf leipzig.ttf lucena.ttf merida.ttf usual.ttf")
)

func loadPieceSets(ctx context.Context) ([]pieceSet, error) {
	sources := []struct {
		asset
		read func(path string) (pieceSet, error)
	}{
		{svgFolders, func(folder string) (pieceSet, error) { return fromSVGFolder(ctx, folder, shortName) }},
		{svgSheets, func(path string) (pieceSet, error) { return fromSVGSheet(ctx, path) }},
		{strips, fromStrip},
		{xboardFolder, func(folder string) (pieceSet, error) { return fromSVGFolder(ctx, folder, longName) }},
		{diagramFonts, fromChessFont},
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

func loadBookPieces() ([]pieceSet, error) { return load([]asset{bookFonts}, fromChessFont) }

func readSVG(ctx context.Context, path string, height int) (*image.RGBA, error) {
	data, err := exec.CommandContext(ctx, "rsvg-convert", fmt.Sprint("--height=", height), path).Output()
	if err != nil {
		return nil, fmt.Errorf("rsvg-convert, from the Debian package librsvg2-bin: %w", err)
	}
	return decode(data)
}

func shortName(piece int) string { return fmt.Sprintf("%c%c.svg", "wb"[piece/6], "pnbrqk"[piece%6]) }

func longName(piece int) string {
	return [2]string{"White", "Black"}[piece/6] + pieceNames[piece%6] + ".svg"
}

// fromSVGFolder reads a file for each piece.
func fromSVGFolder(ctx context.Context, folder string, name func(piece int) string) (pieceSet, error) {
	var set pieceSet
	for piece := range set {
		picture, err := readSVG(ctx, filepath.Join(folder, name(piece)), pieceSide)
		if err != nil {
			return set, err
		}
		set[piece] = trimmed(picture)
	}
	return set, nil
}

// fromSVGSheet reads two rows of pieces, which run from Black's king to White's pawn.
func fromSVGSheet(ctx context.Context, path string) (pieceSet, error) {
	sheet, err := readSVG(ctx, path, 2*pieceSide)
	if err != nil {
		return pieceSet{}, err
	}
	set := cutSheet(sheet, 2)
	slices.Reverse(set[:])
	return set, nil
}

// fromStrip reads one row of pieces.
func fromStrip(path string) (pieceSet, error) {
	strip, err := readPicture(path)
	if err != nil {
		return pieceSet{}, err
	}
	return cutSheet(strip, 1), nil
}

// cutSheet cuts a picture of twelve pieces up, row by row.
func cutSheet(sheet *image.RGBA, rows int) pieceSet {
	var set pieceSet
	cols := len(set) / rows
	tile := image.Rect(0, 0, sheet.Rect.Dx()/cols, sheet.Rect.Dy()/rows)
	for i := range set {
		corner := image.Pt(i%cols*tile.Dx(), i/cols*tile.Dy())
		set[i] = trimmed(paint.Crop(sheet, tile.Add(corner)))
	}
	return set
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
	scale := 1 / font.Text("k", paint.Point{}, 1).Bounds().Height()
	for piece := range set {
		shape := font.Text(letters[piece:piece+1], paint.Point{}, scale)
		at := shape.Bounds().Center()
		img := image.NewRGBA(image.Rect(0, 0, pieceSide, pieceSide))
		page := paint.Upright(img, paint.Pt(pieceSide/2, pieceSide/2), 0.8*pieceSide)
		page.Box(paint.Around(paint.Point{}, 2, 2), paint.White)
		page.Fill(shape.Moved(-at.X, -at.Y), paint.Black)
		clearAround(img)
		set[piece] = trimmed(img)
	}
	return set, nil
}

// clearAround makes the white that can be reached from the corner of a black and white picture transparent.
func clearAround(img *image.RGBA) {
	const white = 200 // a darker pixel is on an outline, where the flood stops
	seen := make([]bool, len(img.Pix))
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at < 0 || at >= len(seen) || seen[at] {
			continue
		}
		seen[at] = true
		level := img.Pix[at]
		copy(img.Pix[at:], []uint8{0, 0, 0, 255 - level})
		if level > white {
			queue = append(queue, at-4, at+4, at-img.Stride, at+img.Stride)
		}
	}
}

// trimmed cuts a picture down to its piece, with a pixel to spare.
func trimmed(img *image.RGBA) *image.RGBA {
	const solid = 96 // a fainter pixel is taken for a shadow or a soft edge
	var box image.Rectangle
	for i := range len(img.Pix) / 4 {
		if img.Pix[4*i+3] > solid {
			x := i % img.Rect.Dx()
			y := i / img.Rect.Dx()
			box = box.Union(image.Rect(x-1, y-1, x+2, y+2))
		}
	}
	return paint.Crop(img, box)
}

func (set pieceSet) tallest() float64 {
	height := 0
	for _, piece := range set {
		height = max(height, piece.Rect.Dy())
	}
	return float64(height)
}
