package paint

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"
)

func blank() Canvas { return Upright(image.NewRGBA(image.Rect(0, 0, 100, 100)), Point{}, 1) }

func area(c Canvas) (pixels float64) {
	for i := 3; i < len(c.Image.Pix); i += 4 {
		pixels += float64(c.Image.Pix[i]) / 0xFF
	}
	return pixels
}

func TestShapesCoverTheirArea(t *testing.T) {
	middle := Pt(50.3, 49.6)
	for name, test := range map[string]struct {
		shape Shape
		want  float64
	}{
		"circle":       {Circle(middle, 30), math.Pi * 900},
		"ring":         {Circle(middle, 30).Without(Circle(middle, 20)), math.Pi * 500},
		"stroke":       {Circle(middle, 25).Stroke(10), math.Pi * 500},
		"rounded":      {Around(middle, 60, 40).Rounded(10), 2400 - (4-math.Pi)*100},
		"dot":          {Path("M50 50").Stroke(40), math.Pi * 400},
		"dashes":       {Path("M10 50H90").Dashed(16).Stroke(6), 3 * (16*6 + math.Pi*9)},
		"half seen":    {Circle(Pt(0, 50), 30), math.Pi * 450},
		"not a number": {Circle(Pt(math.NaN(), 50), 30), 0},
	} {
		c := blank()
		if c.Fill(test.shape, Black); math.Abs(area(c)-test.want) > 0.02*test.want {
			t.Errorf("%s covers %.0f pixels, want %.0f", name, area(c), test.want)
		}
	}
}

func TestAStrokeCoversWhatIsNearItsLineAndNothingElse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		line, radius := Line{Pt(50, 50)}, 2+8*random.Float64()
		for range 6 {
			line = append(line, line[len(line)-1].Add(Polar(25*random.Float64(), 7*random.Float64())))
		}
		c := blank()
		c.Stroke(Shape{line}, 2*radius, Black)
		for i := range 100 * 100 {
			p, distance := Pt(float64(i%100)+0.5, float64(i/100)+0.5), math.Inf(1)
			for j, to := range line[1:] {
				along := to.Sub(line[j])
				distance = min(distance, line[j].Towards(to, min(max(p.Sub(line[j]).dot(along)/along.dot(along), 0), 1)).Sub(p).Len())
			}
			if alpha := c.Image.Pix[4*i+3]; distance < radius-1 && alpha < 250 || distance > radius+1 && alpha > 5 {
				t.Fatalf("%v is %.1f from %v, and a pen of radius %.1f covers it by %d", p, distance, line, radius, alpha)
			}
		}
	}
}

func TestALargeShapeHasNoSeamsAndStraightEdges(t *testing.T) {
	c := Upright(image.NewRGBA(image.Rect(0, 0, 1200, 1200)), Point{}, 1)
	c.Fill(Polygon(Pt(0, 0), Pt(1100, 0), Pt(1107, 1200), Pt(0, 1200)), Black)
	for y := range 1200 {
		row := Canvas{Image: &image.RGBA{Pix: c.Image.Pix[y*c.Image.Stride:][:c.Image.Stride]}}
		if want := 1100 + 7*(float64(y)+0.5)/1200; math.Abs(area(row)-want) > 0.2 {
			t.Fatalf("row %d has %.2f pixels, want %.2f", y, area(row), want)
		}
	}
}

func TestBlocksAreWholePixels(t *testing.T) {
	c := blank()
	c.Block(Around(Pt(20.4, 50), 0.2, 100), Black)
	c.Block(Around(Pt(60.5, 50), 2.7, 100), Black)
	if area(c) != 400 {
		t.Errorf("a hairline and a line 2.7 wide cover %v pixels, want 400", area(c))
	}
}

func TestTextIsCentredAndAsHighAsAsked(t *testing.T) {
	for _, text := range "0123456789ABCDEFGHIJKLMNOPRSTUVWXYZ?!" { // Q has a tail
		box := Text(string(text)+"1", Pt(5, 7), 2, Bold).Bounds()
		if box.Center().Sub(Pt(5, 7)).Len() > 0.04 || math.Abs(box.Max.Y-box.Min.Y-2) > 0.02 || glyphs[text] == nil {
			t.Errorf("%c lies in %v", text, box)
		}
	}
}
