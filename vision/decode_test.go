package vision

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
)

// flagColours are the quarters, row by row, of the 32×24 picture that every file in testdata/formats holds.
var flagColours = []color.RGBA{{200, 40, 40, 255}, {40, 160, 60, 255}, {40, 60, 200, 255}, {255, 255, 255, 255}}

func formatSamples(t testing.TB) map[string][]byte {
	paths, _ := filepath.Glob("testdata/formats/*")
	files := make(map[string][]byte)
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files[filepath.Base(path)] = file
	}
	if len(files) == 0 {
		t.Fatal("testdata/formats is empty")
	}
	return files
}

func wantQuarters(t *testing.T, name string, file []byte, size image.Point, quarters ...color.RGBA) {
	t.Helper()
	picture, err := Decode(file)
	if err != nil || picture.Rect != (image.Rectangle{Max: size}) || !picture.Opaque() {
		t.Errorf("%s: not an opaque picture of %v: %v", name, size, err)
		return
	}
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 10 }
	for i, want := range quarters {
		got := picture.RGBAAt(size.X*(1+i%2*2)/4, size.Y*(1+i/2*2)/4)
		if !near(got.R, want.R) || !near(got.G, want.G) || !near(got.B, want.B) {
			t.Errorf("%s: quarter %d is %v, want %v", name, i, got, want)
		}
	}
}

func asPNG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, picture)
	return file.Bytes()
}

func TestDecodeReadsEveryFormat(t *testing.T) {
	for name, file := range formatSamples(t) {
		wantQuarters(t, name, file, image.Pt(32, 24), flagColours...)
	}
	grey := image.NewGray(image.Rect(0, 0, 8, 8))
	draw.Draw(grey, grey.Rect, image.NewUniform(color.Gray{90}), image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = jpeg.Encode(&file, grey, nil)
	wantQuarters(t, "grey JPEG", file.Bytes(), image.Pt(8, 8), color.RGBA{90, 90, 90, 255})
	wantQuarters(t, "grey PNG", asPNG(grey), image.Pt(8, 8), color.RGBA{90, 90, 90, 255})
}

func TestADeepPNGIsNarrowedAsItIsDecoded(t *testing.T) {
	deep := image.NewNRGBA64(image.Rect(0, 0, 300, 200))
	rng := rand.New(rand.NewPCG(1, 1))
	for y := range deep.Rect.Dy() { // slopes with noise, for which the encoder takes several filters
		for x := range deep.Rect.Dx() {
			level := func(slope int) uint16 { return uint16(slope + rng.IntN(1+y*y)) }
			deep.SetNRGBA64(x, y, color.NRGBA64{R: level(200 * x), G: level(300 * y), B: level(x * y), A: 0xFFFF})
		}
	}
	decoded, err := decodePNG(asPNG(deep))
	narrowed, ok := decoded.(*image.RGBA)
	if err != nil || !ok || !bytes.Equal(narrowed.Pix, narrow(deep.Pix)) {
		t.Errorf("a %T with other pixels than the high bytes: %v", decoded, err)
	}
}

// withExif holds, by sample, how to put EXIF data into a file.
var withExif = map[string]func(file []byte, exif string) []byte{
	"progressive.jpg": func(file []byte, exif string) []byte {
		exif = "Exif\x00\x00" + exif
		return slices.Concat(file[:2], []byte{0xFF, 0xE1, 0, byte(2 + len(exif))}, []byte(exif), file[2:])
	},
	"palette.png": func(file []byte, exif string) []byte {
		const afterHeader = 33
		chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(exif))), "eXIf"+exif...)
		chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
		return slices.Concat(file[:afterHeader], chunk, file[afterHeader:])
	},
	"lossy.webp": func(file []byte, exif string) []byte {
		file = slices.Concat(file, []byte{'E', 'X', 'I', 'F', byte(len(exif)), 0, 0, 0}, []byte(exif))
		binary.LittleEndian.PutUint32(file[4:], uint32(len(file)-8))
		return file
	},
	"lzw.tiff": func(file []byte, exif string) []byte {
		const upright = "\x12\x01\x03\x00\x01\x00\x00\x00\x01" // the tag, its type, its count and its value
		return bytes.Replace(file, []byte(upright), []byte(upright[:8]+exif[19:20]), 1)
	},
}

func TestDecodeTurnsAPictureUpright(t *testing.T) {
	samples := formatSamples(t)
	orders := map[rune][4]int{
		1: {0, 1, 2, 3}, 2: {1, 0, 3, 2}, 3: {3, 2, 1, 0}, 4: {2, 3, 0, 1},
		5: {0, 2, 1, 3}, 6: {2, 0, 3, 1}, 7: {3, 1, 2, 0}, 8: {1, 3, 0, 2},
	}
	for orientation, order := range orders {
		exif := "MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" +
			string(orientation) + "\x00\x00\x00\x00\x00\x00"
		size := image.Pt(32, 24)
		if orientation > 4 {
			size = image.Pt(24, 32)
		}
		for name, tagged := range withExif {
			wantQuarters(t, name+" in orientation "+string('0'+orientation), tagged(samples[name], exif), size,
				flagColours[order[0]], flagColours[order[1]], flagColours[order[2]], flagColours[order[3]])
		}
	}
}

func TestDecodeLaysClearPixelsOnWhatSuitsTheInk(t *testing.T) {
	white, black := color.RGBA{255, 255, 255, 255}, color.RGBA{A: 255}
	pale := color.RGBA{230, 230, 230, 255}
	inked := func(ink color.Color, width, height int) *image.NRGBA {
		picture := image.NewNRGBA(image.Rect(0, 0, 40, 40))
		draw.Draw(picture, image.Rect(0, 0, width, height), image.NewUniform(ink), image.Point{}, draw.Src)
		return picture
	}
	size := image.Pt(40, 40)
	wantQuarters(t, "dark ink", asPNG(inked(black, 20, 20)), size, black, white)
	wantQuarters(t, "light ink", asPNG(inked(pale, 20, 20)), size, pale, black)
	wantQuarters(t, "a light window", asPNG(inked(pale, 28, 40)), size, pale, white)
	wantQuarters(t, "a shadow", asPNG(inked(color.NRGBA{A: 128}, 20, 20)), size, color.RGBA{127, 127, 127, 255}, white)

	unfilled := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	copy(unfilled.Pix, []byte{200, 40, 40, 0})
	var file bytes.Buffer
	_ = bmp.Encode(&file, unfilled)
	wantQuarters(t, "a BMP whose alpha is unused", file.Bytes(), image.Pt(1, 1), flagColours[0])
}

// rawPNG wraps rows that each start with their filter.
func rawPNG(width, height int, colourType byte, rows []byte) []byte {
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	_, _ = packer.Write(rows)
	_ = packer.Close()

	header := binary.BigEndian.AppendUint32(nil, uint32(width))
	header = binary.BigEndian.AppendUint32(header, uint32(height))
	header = append(header, 8, colourType, 0, 0, 0)

	file := []byte("\x89PNG\r\n\x1A\n")
	addChunk := func(name string, data []byte) {
		chunk := append([]byte(name), data...)
		file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
		file = append(file, chunk...)
		file = binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(chunk))
	}
	addChunk("IHDR", header)
	addChunk("IDAT", packed.Bytes())
	addChunk("IEND", nil)
	return file
}

func TestDecodeRefusesByName(t *testing.T) {
	for file, cause := range map[string]string{
		"":                                         "not a picture",
		"\x00\x00\x00\x18ftypheic\x00\x00":         "HEIC is not supported; save it as PNG or take a screenshot",
		"\x00\x00\x00\x1cftypavif\x00\x00":         "AVIF is not supported",
		"%PDF-1.7\n":                               "PDF is not supported",
		"<?xml version='1.0'?>\n<svg></svg>":       "SVG is not supported",
		string(rawPNG(30000, 30000, 6, nil)):       "too large: 30000×30000",
		string(rawPNG(100_000, 1, 6, nil)):         "too large",
		string(rawPNG(1, 1, 2, []byte("\x09abc"))): "damaged",
	} {
		_, err := Decode([]byte(file))
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.20q gives %v, want %q", file, err, cause)
		}
	}
}

func TestDecodeRefusesEveryCutOffFile(t *testing.T) {
	files := formatSamples(t)
	files["plain.png"] = rawPNG(2, 1, 2, []byte("\x00abcdef"))
	for name, file := range files {
		for _, size := range []int{SignatureSize + 2, len(file) / 4, len(file) / 3} {
			_, err := Decode(file[:size])
			if err == nil || !strings.Contains(err.Error(), "cut off") {
				t.Errorf("%d bytes of %s give %v", size, name, err)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, file := range formatSamples(f) {
		f.Add(file)
	}
	f.Add(rawPNG(2, 1, 2, []byte("\x04abcdef")))
	f.Fuzz(func(t *testing.T, file []byte) {
		picture, err := Decode(file)
		if err != nil {
			return
		}
		if picture.Rect.Empty() || len(picture.Pix) != 4*picture.Rect.Dx()*picture.Rect.Dy() || !picture.Opaque() {
			t.Errorf("a picture of %v has %d bytes, opaque %v", picture.Rect, len(picture.Pix), picture.Opaque())
		}
	})
}
