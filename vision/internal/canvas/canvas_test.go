package canvas

import (
	"image"
	"math"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

func TestShapesCoverTheirArea(t *testing.T) {
	square := At(0.13, 0.21, 0.7, 0.7)
	for name, test := range map[string]struct {
		paint func(*Canvas)
		area  float64
	}{
		"box":          {func(c *Canvas) { c.Box(square, White) }, 0.49},
		"hairline":     {func(c *Canvas) { c.Box(At(0.5, 0, 0.004, 1), White) }, 0.004},
		"clear box":    {func(c *Canvas) { c.Box(square, White.Alpha(0.5)) }, 0.245},
		"disc":         {func(c *Canvas) { c.Fill(Disc(Pt(0.5, 0.5), 0.4), White) }, math.Pi * 0.16},
		"border":       {func(c *Canvas) { c.Fill(square.Border(0, 0.1), White) }, 0.24},
		"retraced":     {func(c *Canvas) { c.Fill(Line(0.2, Pt(0.2, 0.5), Pt(0.8, 0.5), Pt(0.4, 0.5)), White) }, 0.12 + math.Pi*0.01},
		"off the edge": {func(c *Canvas) { c.Fill(Disc(Pt(0, 0), 0.5), White) }, math.Pi / 16},
	} {
		c := &Canvas{Image: image.NewRGBA(image.Rect(0, 0, 100, 100)), Pitch: 100}
		test.paint(c)
		area := 0.0
		for i := 0; i < len(c.Image.Pix); i += 4 {
			area += float64(c.Image.Pix[i]) / 255 / 1e4
		}
		if math.Abs(area/test.area-1) > 0.03 {
			t.Errorf("%s covers %.4f, want %.4f", name, area, test.area)
		}
	}
}

func TestTextIsCentredAndAsHighAsAsked(t *testing.T) {
	font, err := ParseFont(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	box := font.Text("HH", Pt(3, 2), 0.5).Bounds()
	if at := box.Centre(); math.Hypot(at.X-3, at.Y-2) > 0.02 || math.Abs(box.Height()-0.5) > 0.01 {
		t.Errorf("the text fills %+v", box)
	}
}
