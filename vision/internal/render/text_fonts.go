package render

import (
	"bytes"
	"os"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
)

// textFonts join the interface fonts for lines of text, which need more shapes of letter than digits do.
var textFonts = []asset{
	files("fonts-dejavu-core", "fonts/truetype/dejavu", "*Sans.* *Sans-Bold.*"),
	files("fonts-lato", "fonts/truetype/lato", "*-Regular.* *-Bold.*"),
	files("fonts-clear-sans", "fonts/truetype/clear-sans", "*-Regular.* *-Medium.* *-Bold.*"),
	files("fonts-cabin", "fonts/opentype/cabin", "*-Regular.* *-Bold.*"),
	files("fonts-karla", "fonts/truetype/karla", "*-Regular.* *-Bold.*"),
	files("fonts-manrope", "fonts/truetype/manrope", "*-Regular.* *-Bold.*"),
	files("fonts-firacode", "fonts/truetype/firacode", "*-Regular.* *-Bold.*"),
	files("fonts-b612", "fonts/opentype/b612", "B612-Regular.* B612-Bold.*"),
	files("fonts-tuffy", "fonts/truetype/tuffy", "Tuffy.* Tuffy_Bold.*"),
	files("fonts-sil-andika", "fonts/truetype/andika", "*-Regular.* *-Bold.*"),
}

// A typeface shapes text, with its kerning and ligatures, and keeps the outlines that it has used.
// Its lengths are in ascents: the height of a small d is 1.
type typeface struct {
	face     *font.Face
	shaper   *harfbuzz.Font
	buffer   *harfbuzz.Buffer
	unit     float64 // a font unit
	xHeight  float64
	outlines map[font.GID][]opentype.Segment
}

func readTypeface(path string) (*typeface, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return parseTypeface(data)
}

func parseTypeface(data []byte) (*typeface, error) {
	face, err := font.ParseTTF(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	height := func(char rune) float64 {
		glyph, _ := face.NominalGlyph(char)
		extents, _ := face.GlyphExtents(glyph)
		return float64(extents.YBearing)
	}
	return &typeface{
		face:     face,
		shaper:   harfbuzz.NewFont(face),
		buffer:   harfbuzz.NewBuffer(),
		unit:     1 / height('d'),
		xHeight:  height('x') / height('d'),
		outlines: map[font.GID][]opentype.Segment{},
	}, nil
}

// A glyph is one shape of a line.
type glyph struct {
	outline []opentype.Segment // in font units, upwards
	first   int                // the first character that it stands for
	offset  float64
	advance float64
}

// shape returns the glyphs of some characters.
func (t *typeface) shape(text []rune, features []harfbuzz.Feature) []glyph {
	t.buffer.Clear()
	t.buffer.AddRunes(text, 0, len(text))
	t.buffer.GuessSegmentProperties()
	t.buffer.Shape(t.shaper, features)

	glyphs := make([]glyph, len(t.buffer.Info))
	for i, info := range t.buffer.Info {
		glyphs[i] = glyph{
			outline: t.outline(info.Glyph),
			first:   info.Cluster,
			offset:  float64(t.buffer.Pos[i].XOffset) * t.unit,
			advance: float64(t.buffer.Pos[i].XAdvance) * t.unit,
		}
	}
	return glyphs
}

func (t *typeface) outline(id font.GID) []opentype.Segment {
	segments, known := t.outlines[id]
	if !known {
		outline, _ := t.face.GlyphData(id).(font.GlyphOutline) // a bitmap is left empty
		segments = outline.Segments
		t.outlines[id] = segments
	}
	return segments
}

// lacks reports whether the typeface has no shape for a character.
func (t *typeface) lacks(char rune) bool {
	_, has := t.face.NominalGlyph(char)
	return !has && char != Emoji
}

// fontFeatures now and then turns off ligatures, or turns on Inter's tailed l, its I with serifs, and the like.
func fontFeatures(d sampler) []harfbuzz.Feature {
	feature := func(tag string, value uint32) harfbuzz.Feature {
		return harfbuzz.Feature{Tag: opentype.MustNewTag(tag), Value: value, End: harfbuzz.FeatureGlobalEnd}
	}
	features := []harfbuzz.Feature{feature("calt", 0)} // Fira Code would join signs into arrows
	switch {
	case d.chance(0.2):
		return append(features, feature("liga", 0))
	case d.chance(0.25):
		return append(features, feature("cv05", 1), feature("cv08", 1))
	case d.chance(0.1):
		return append(features, feature("cv08", 1), feature("cv11", 1))
	}
	return features
}
