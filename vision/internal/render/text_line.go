package render

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/vector"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/vision/internal/imaging"
)

// A Typesetter draws lines of made-up text as screens show them. It serves one goroutine.
type Typesetter struct {
	usual, other []*typeface
	words        vocabulary
	raster       vector.Rasterizer
}

// InstalledTypesetter loads the fonts from the system's packages.
func InstalledTypesetter() (*Typesetter, error) {
	usual, err := load(slices.Concat(interfaceFonts, textFonts), readTypeface)
	if err != nil {
		return nil, err
	}
	other, err := load(otherFonts, readTypeface)
	if err != nil {
		return nil, err
	}
	// Two of URW's fonts hold symbols in place of letters.
	other = slices.DeleteFunc(other, func(t *typeface) bool { return t.lacks('é') })
	words, err := newVocabulary()
	return &Typesetter{usual: usual, other: other, words: words}, err
}

// A TextLine is a picture of one line, with what it says and where it stands.
type TextLine struct {
	Image  *image.RGBA
	Ground color.RGBA
	Text   string

	Left, Baseline float64
	Ascent         float64 // the height of a small d
}

// A typeStyle is how one line departs from its typeface. Lengths are in pixels.
type typeStyle struct {
	*typeface
	ascent, smallHeight float64
	baseline            float64
	width               float64 // of an ascent, sideways
	tracking            float64
	wordSpacing         float64
	weight              float64 // how far strokes are smeared sideways
	snapped             bool    // glyphs start on whole pixels, as where text is hinted
}

// Line draws a line that is at most so many ascents long.
func (t *Typesetter) Line(rng *rand.Rand, room float64) TextLine {
	d := sampler{rng}
	ascent := d.scale(5.5, 17)
	shrink := 1.0
	if ascent < 9 && d.chance(0.6) {
		shrink = d.between(1.2, 2) // a recording, or a screenshot that a chat program made smaller
	}
	style := t.style(d, ascent*shrink)

	text := t.words.line(d, int(2*room))
	text = slices.DeleteFunc(text, style.lacks)
	if d.chance(0.08) {
		text = text[:d.count(1, 8)]
	}
	line := t.set(d, style, text, room)
	line.degrade(d, shrink)
	return line
}

func (t *Typesetter) style(d sampler, ascent float64) typeStyle {
	face := oneOf(d, t.usual...)
	if d.chance(0.15) {
		face = oneOf(d, t.other...)
	}
	style := typeStyle{
		typeface:    face,
		ascent:      ascent,
		smallHeight: ascent * face.xHeight * d.about(0.9, 1, 1.08),
		baseline:    1.5*ascent + d.unit(),
		width:       ascent * d.about(0.8, 1, 1.15),
		tracking:    ascent * d.about(-0.04, 0, 0.1),
		wordSpacing: ascent * d.about(-0.05, 0, 0.2),
		snapped:     ascent > 7 && d.chance(0.4),
	}
	if d.chance(0.25) {
		style.weight = ascent * d.between(0.01, 0.07)
	}
	if ascent > 7 && d.chance(0.5) {
		style.ascent = math.Round(style.ascent)
		style.smallHeight = min(math.Round(style.smallHeight+0.2), style.ascent-1)
		style.baseline = math.Round(style.baseline)
	}
	return style
}

// height returns the row of a point that is so many ascents above the baseline.
func (s typeStyle) height(up float64) float64 {
	if up <= s.xHeight {
		return s.baseline - up/s.xHeight*s.smallHeight
	}
	return s.baseline - s.smallHeight - (up-s.xHeight)/(1-s.xHeight)*(s.ascent-s.smallHeight)
}

// set draws as much of a text as fits the room.
func (t *Typesetter) set(d sampler, style typeStyle, text []rune, room float64) TextLine {
	const emojiWidth = 1.6 // ascents
	left := style.ascent + d.unit()
	right := left + room*style.ascent
	size := image.Pt(int(right+style.ascent), int(2.2*style.ascent)+2)
	ground, ink := textColors(d)
	img := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(img, img.Rect, image.NewUniform(ground), image.Point{}, draw.Src)

	t.raster.Reset(size.X, size.Y)
	x := left
	for _, g := range style.shape(text, fontFeatures(d)) {
		char := text[g.first]
		advance := g.advance*style.width + style.tracking + style.weight
		switch char {
		case Emoji:
			advance = emojiWidth * style.ascent
		case ' ':
			advance += style.wordSpacing
		}
		if style.snapped {
			advance = math.Round(advance)
		}
		if x+advance > right {
			text = text[:g.first]
			break
		}
		if char == Emoji {
			drawEmoji(d, img, paint.Point{X: x + advance/2, Y: style.baseline - 0.45*style.ascent}, 0.73*style.ascent)
		} else {
			t.trace(style, g, x)
		}
		x += advance
	}

	mask := image.NewAlpha(img.Rect)
	t.raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	embolden(mask, style.weight)
	if d.chance(0.1) {
		strikeThrough(d, mask, style, int(left), int(x))
	}
	applyGamma(mask, d.about(0.6, 1, 1.5))
	draw.DrawMask(img, img.Rect, image.NewUniform(ink), image.Point{}, mask, image.Point{}, draw.Over)
	return TextLine{
		Image: img, Ground: ground, Text: string(text),
		Left: left, Baseline: style.baseline, Ascent: style.ascent,
	}
}

// trace adds a glyph's outline to the raster.
func (t *Typesetter) trace(style typeStyle, g glyph, left float64) {
	for _, segment := range g.outline {
		var x, y [3]float32
		for i, point := range segment.ArgsSlice() {
			x[i] = float32(left + (g.offset+float64(point.X)*style.unit)*style.width)
			y[i] = float32(style.height(float64(point.Y) * style.unit))
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			t.raster.ClosePath()
			t.raster.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			t.raster.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			t.raster.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			t.raster.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	t.raster.ClosePath()
}

func textColors(d sampler) (ground, ink color.RGBA) {
	back := d.anyColor()
	if d.chance(0.5) {
		back = d.near(oneOf(d, paint.White, paint.White, paint.Black), 40)
	}
	front := d.against(back, 70)
	if d.chance(0.6) {
		front = d.near(opposite(back), 40)
	}
	return color.RGBA{R: back.R, G: back.G, B: back.B, A: 255}, color.RGBA{R: front.R, G: front.G, B: front.B, A: 255}
}

// embolden widens each stroke to the right by up to a pixel.
func embolden(mask *image.Alpha, pixels float64) {
	if pixels == 0 {
		return
	}
	for i := len(mask.Pix) - 1; i > 0; i-- {
		mask.Pix[i] = uint8(min(float64(mask.Pix[i])+min(pixels, 1)*float64(mask.Pix[i-1]), 255))
	}
}

// strikeThrough crosses out the line, as a wrong guess is.
func strikeThrough(d sampler, mask *image.Alpha, style typeStyle, left, right int) {
	top := int(style.baseline - style.ascent*d.between(0.3, 0.55))
	thickness := max(int(style.ascent*d.between(0.06, 0.14)), 1)
	draw.Draw(mask, image.Rect(left, top, right, top+thickness), image.Opaque, image.Point{}, draw.Src)
}

// applyGamma makes the edges lighter or heavier, as each system's smoothing does in its own way.
func applyGamma(mask *image.Alpha, gamma float64) {
	var table [256]uint8
	for level := range table {
		table[level] = uint8(255*math.Pow(float64(level)/255, gamma) + 0.5)
	}
	for i, level := range mask.Pix {
		mask.Pix[i] = table[level]
	}
}

// drawEmoji makes up a small picture of discs and boxes.
func drawEmoji(d sampler, img *image.RGBA, centre paint.Point, radius float64) {
	for part := range d.count(2, 7) {
		reach := radius * d.between(0.15, 0.6)
		if part == 0 {
			reach = radius * d.between(0.5, 1)
		}
		at := centre.Moved(d.spread(radius-reach), d.spread(radius-reach))
		flatness := d.about(0.4, 1, 1)
		isDisc := d.chance(0.65)
		fill := oneOf(d, d.vivid(), d.vivid(), d.anyColor())
		for y := int(at.Y - reach*flatness); y <= int(at.Y+reach*flatness); y++ {
			for x := int(at.X - reach); x <= int(at.X+reach); x++ {
				if !isDisc || math.Hypot(float64(x)+0.5-at.X, (float64(y)+0.5-at.Y)/flatness) < reach {
					img.SetRGBA(x, y, color.RGBA{R: fill.R, G: fill.G, B: fill.B, A: 255})
				}
			}
		}
	}
}

// degrade shrinks the line by a factor, and may blur and compress it.
func (l *TextLine) degrade(d sampler, shrink float64) {
	if d.chance(0.15) {
		fringe(l.Image)
	}
	if shrink > 1 {
		before := l.Image.Rect.Size()
		after := image.Pt(int(float64(before.X)/shrink+0.5), int(float64(before.Y)/shrink+0.5))
		l.Image = imaging.Resize(l.Image, after)
		vertical := float64(after.Y) / float64(before.Y)
		l.Left *= float64(after.X) / float64(before.X)
		l.Baseline *= vertical
		l.Ascent *= vertical
	}
	if d.chance(0.15) {
		l.Image = imaging.Blur(l.Image, l.Ascent*d.between(0.04, 0.08))
	}
	if d.chance(0.45) {
		l.Image = imaging.Recompress(l.Image, int(d.between(35, 92)))
	}
}
