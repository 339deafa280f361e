package canvas

import (
	"fmt"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A Font holds the outlines of the printable ASCII characters, scaled so that capitals are 1 high.
type Font map[rune]glyph

type glyph struct {
	shape   Shape
	advance float64
}

// ParseFont reads a TrueType or OpenType file.
func ParseFont(data []byte) (Font, error) {
	const em, symbolPage = 1 << 16, 0xF000
	file, err := sfnt.Parse(data)
	if err != nil {
		return nil, err
	}
	var buffer sfnt.Buffer
	glyphs := Font{}
	for char := ' '; char <= '~'; char++ {
		index, err := file.GlyphIndex(&buffer, char)
		if err != nil || index == 0 {
			index, _ = file.GlyphIndex(&buffer, symbolPage+char) // 0 is the "missing" glyph
		}
		segments, err := file.LoadGlyph(&buffer, index, em, nil)
		if err != nil {
			return nil, fmt.Errorf("glyph %q: %w", char, err)
		}
		shape := flatten(segments)
		advance, err := file.GlyphAdvance(&buffer, index, em, font.HintingNone)
		if err != nil {
			return nil, fmt.Errorf("glyph %q: %w", char, err)
		}
		glyphs[char] = glyph{shape, float64(advance)}
	}
	scale := 1 / glyphs['K'].shape.Bounds().Height()
	for char, g := range glyphs {
		glyphs[char] = glyph{g.shape.Placed(Point{}, scale, scale, 0), g.advance * scale}
	}
	return glyphs, nil
}

// Text returns a line of text whose capitals have the given height, centred on a point.
func (f Font) Text(text string, centre Point, height float64) Shape {
	var line Shape
	pen := 0.0
	for _, char := range text {
		line = append(line, f[char].shape.Moved(pen, 0)...)
		pen += f[char].advance
	}
	return line.Placed(centre.Plus(-pen*height/2, height/2), height, height, 0)
}

func flatten(segments []sfnt.Segment) Shape {
	const steps = 4
	var shape Shape
	for _, segment := range segments {
		if segment.Op == sfnt.SegmentOpMoveTo {
			shape = append(shape, []Point{fromFixed(segment.Args[0])})
			continue
		}
		polygon := &shape[len(shape)-1]
		controls := []Point{(*polygon)[len(*polygon)-1]}
		for _, p := range segment.Args[:segment.Op] { // a line, quadratic and cubic are ops 1, 2 and 3
			controls = append(controls, fromFixed(p))
		}
		for step := 1; step < steps && len(controls) > 2; step++ {
			*polygon = append(*polygon, bezier(controls, float64(step)/steps))
		}
		*polygon = append(*polygon, controls[len(controls)-1])
	}
	return shape
}

func bezier(controls []Point, t float64) Point {
	var p [4]Point
	for n := copy(p[:], controls) - 1; n > 0; n-- {
		for i := range n {
			p[i] = p[i].Plus((p[i+1].X-p[i].X)*t, (p[i+1].Y-p[i].Y)*t)
		}
	}
	return p[0]
}

func fromFixed(p fixed.Point26_6) Point { return Point{float64(p.X), float64(p.Y)} }
