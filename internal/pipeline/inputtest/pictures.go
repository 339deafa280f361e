package inputtest

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/draw"
	"golang.org/x/image/tiff"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/vision"
)

// Board returns a picture of the Sudoku.
func Board(t *testing.T) *image.RGBA {
	puzzle, err := sudoku.Game.Parse([]byte(sudokuJSON))
	if err != nil {
		t.Fatal(err)
	}
	return vision.Render(puzzle, solver.Fill{}, false)
}

// pictures returns the cases that are picture files, or name one.
// The tests of package vision have more of each format's variants.
func pictures(t *testing.T) []Case {
	board := Board(t)
	plain := PNG(board)
	path := filepath.Join(t.TempDir(), "my shot.txt")
	if err := os.WriteFile(path, []byte(plain), 0o600); err != nil {
		t.Fatal(err)
	}
	uri := (&url.URL{Scheme: "file", Path: path}).String()
	side := board.Rect.Dx()
	return []Case{
		reads("PNG", plain, solved),
		reads("JPEG", encoded(board, writeJPEG), solved),
		reads("BMP", encoded(board, bmp.Encode), solved),
		reads("TIFF", encoded(board, func(w io.Writer, m image.Image) error { return tiff.Encode(w, m, nil) }), solved),
		reads("GIF", encoded(board, func(w io.Writer, m image.Image) error {
			return gif.Encode(w, m, &gif.Options{NumColors: 256, Drawer: draw.Src})
		}), solved),
		reads("16-bit PNG", PNG(copied(board, image.NewRGBA64(board.Rect))), solved),
		reads("grey PNG", PNG(copied(board, image.NewGray(board.Rect))), solved),
		reads("rotated JPEG", rotatedJPEG(board), solved),
		reads("clear margins", PNG(onScreen(board, side, side+90, side+90, color.Transparent)), solved),
		reads("see-through, dark ink", PNG(recoloured(board, darkInk)), solved),
		reads("see-through, light ink", PNG(recoloured(board, lightInk)), solved),
		reads("night light", PNG(recoloured(board, nightLight)), solved),
		reads("125%", PNG(onScreen(board, side*5/4, 2*side, 2*side, color.White)), solved),
		reads("300% on a 5K desktop", PNG(onScreen(board, 3*side, 5120, 2880, color.Gray{230})), solved),
		reads("a phone", PNG(onScreen(board, 1000, 1080, 2400, color.White)), solved),

		reads("copied file", uri+"\r\n", solved),
		reads("copied files", "copy\n"+uri+"\nfile:///tmp/other.png", solved.saying("first")),
		reads("quoted path", `"`+path+`"`, solved),
		refuses("copied folder", filepath.Dir(path), "folder"),

		refuses("HEIC", "\x00\x00\x00\x18ftypheic\x00\x00\x00\x00",
			"HEIC is not supported; save it as PNG or take a screenshot"),
		refuses("AVIF", "\x00\x00\x00\x1cftypavif\x00\x00\x00\x00", "AVIF is not supported"),
		refuses("PDF", "%PDF-1.7\n", "PDF is not supported"),
		refuses("SVG", "<?xml version=\"1.0\"?>\n<!-- a board -->\n<svg xmlns=\"http://www.w3.org/2000/svg\"/>",
			"SVG is not supported"),
		refuses("cut-off PNG", plain[:len(plain)/2], "cut off"),
		refuses("a claim of 30,000² pixels", claiming(plain, 30_000), "30000×30000"),

		reads("no board", PNG(image.NewGray(board.Rect)), unreadable("no puzzle board")),
		reads("a cut board", PNG(board.SubImage(image.Rect(0, 0, side, side*7/10))), unreadable("cut off")),
		reads("a tiny board", PNG(onScreen(board, 115, 200, 200, color.White)), unreadable("too small")),
	}
}

func unreadable(cause string) Outcome { return Outcome{Status: games.Unreadable, Says: cause} }

// PNG returns a picture's file.
func PNG(picture image.Image) string {
	return encoded(picture, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode)
}

func encoded(picture image.Image, encode func(io.Writer, image.Image) error) string {
	var file bytes.Buffer
	_ = encode(&file, picture) // a failure shows as an unreadable case
	return file.String()
}

func writeJPEG(w io.Writer, picture image.Image) error { return jpeg.Encode(w, picture, nil) }

func copied(from image.Image, to draw.Image) image.Image {
	draw.Draw(to, to.Bounds(), from, image.Point{}, draw.Src)
	return to
}

func darkInk(c color.RGBA) color.Color { return color.NRGBA{A: 255 - c.G} }

func lightInk(c color.RGBA) color.Color { return color.NRGBA{R: 255, G: 255, B: 255, A: 255 - c.G} }

func nightLight(c color.RGBA) color.Color {
	return color.RGBA{R: c.R, G: c.G - c.G/6, B: c.B - c.B/3, A: 255}
}

func recoloured(board *image.RGBA, change func(color.RGBA) color.Color) image.Image {
	out := image.NewNRGBA(board.Rect)
	for y := range board.Rect.Dy() {
		for x := range board.Rect.Dx() {
			out.Set(x, y, change(board.RGBAAt(x, y)))
		}
	}
	return out
}

func onScreen(board image.Image, side, width, height int, background color.Color) image.Image {
	screen := image.NewRGBA(image.Rect(0, 0, width, height))
	copied(image.NewUniform(background), screen)
	scaler := draw.ApproxBiLinear
	if side < board.Bounds().Dx() {
		scaler = draw.BiLinear
	}
	place := image.Rect(0, 0, side, side).Add(image.Pt((width-side)/2, (height-side)/3))
	scaler.Scale(screen, place, board, board.Bounds(), draw.Src, nil)
	return screen
}

// rotatedJPEG stores the board on its side, with the tag that says to turn it clockwise.
func rotatedJPEG(board *image.RGBA) string {
	const exif = "\xFF\xE1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08" +
		"\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	width, height := board.Rect.Dx(), board.Rect.Dy()
	lying := image.NewRGBA(image.Rect(0, 0, height, width))
	for y := range height {
		for x := range width {
			lying.SetRGBA(y, width-1-x, board.RGBAAt(x, y))
		}
	}
	file := encoded(lying, writeJPEG)
	return file[:2] + exif + file[2:]
}

// claiming rewrites the size in a PNG's header.
func claiming(file string, side uint32) string {
	be := binary.BigEndian
	header := append(be.AppendUint32(be.AppendUint32([]byte("IHDR"), side), side), file[24:29]...)
	header = be.AppendUint32(header, crc32.ChecksumIEEE(header))
	return file[:12] + string(header) + file[33:]
}
