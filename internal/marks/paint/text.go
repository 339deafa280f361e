package paint

import (
	"fmt"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

// A Weight picks one of the built-in fonts.
type Weight int

// The weights in use.
const (
	Regular Weight = iota
	Bold
)

var builtinFonts = [...]func() Font{Regular: builtinFont(goregular.TTF), Bold: builtinFont(gobold.TTF)}

func builtinFont(data []byte) func() Font {
	return sync.OnceValue(func() Font {
		f, err := ParseFont(data)
		if err != nil {
			panic(err) // the font is compiled in
		}
		// The Go fonts slash their zero, which on a small disc passes for an 8. A narrow O takes its place.
		const narrowing = 0.8
		f['0'] = glyph{shape: f['O'].shape.Stretched(narrowing, 1), advance: f['O'].advance * narrowing}
		return f
	})
}

// Text returns a line in a built-in font, whose capitals have some height, with its ink centred on a point.
func Text(text string, center Point, height float64, weight Weight) Shape {
	line := builtinFonts[weight]().Text(text, Point{}, height)
	return line.Moved(center.X-line.Bounds().Center().X, center.Y)
}

// A Font holds the outlines of the printable ASCII characters, scaled so that capitals are 1 high.
type Font map[rune]glyph

type glyph struct {
	shape   Shape
	advance float64
}

// ParseFont reads a TrueType or OpenType file.
func ParseFont(data []byte) (Font, error) {
	file, err := sfnt.Parse(data)
	if err != nil {
		return nil, err
	}
	var buffer sfnt.Buffer
	glyphs := Font{}
	for char := ' '; char <= '~'; char++ {
		glyphs[char], err = loadGlyph(file, &buffer, char)
		if err != nil {
			return nil, fmt.Errorf("glyph %q: %w", char, err)
		}
	}
	scale := 1 / glyphs['K'].shape.Bounds().Height()
	for char, g := range glyphs {
		glyphs[char] = glyph{shape: g.shape.Placed(Point{}, scale), advance: g.advance * scale}
	}
	return glyphs, nil
}

func loadGlyph(file *sfnt.Font, buffer *sfnt.Buffer, char rune) (glyph, error) {
	const (
		em         = 1 << 16 // so large that rounding to whole numbers loses nothing
		emPixels   = 80      // the size for which curves are flattened
		symbolPage = 0xF000  // where symbol fonts, such as those of chess diagrams, keep their characters
	)
	index, err := file.GlyphIndex(buffer, char)
	if err != nil || index == 0 {
		index, _ = file.GlyphIndex(buffer, symbolPage+char) // 0 is the "missing" glyph
	}
	segments, err := file.LoadGlyph(buffer, index, em, nil)
	if err != nil {
		return glyph{}, err
	}
	t := tracer{detail: float64(emPixels) / em}
	for _, segment := range segments {
		switch points := segment.Args; segment.Op {
		case sfnt.SegmentOpMoveTo:
			t.Start(points[0])
		case sfnt.SegmentOpLineTo:
			t.Line(points[0])
		case sfnt.SegmentOpQuadTo:
			t.QuadBezier(points[0], points[1])
		case sfnt.SegmentOpCubeTo:
			t.CubeBezier(points[0], points[1], points[2])
		}
	}
	advance, err := file.GlyphAdvance(buffer, index, em, font.HintingNone)
	return glyph{shape: t.shape(), advance: float64(advance)}, err
}

// Text returns a line whose capitals have some height, centred on a point as a browser would: by its advance.
func (f Font) Text(text string, center Point, height float64) Shape {
	var line Shape
	width := 0.0
	for _, char := range text {
		line = append(line, f[char].shape.Moved(width, 0)...)
		width += f[char].advance
	}
	return line.Placed(center.Moved(-width*height/2, height/2), height)
}
