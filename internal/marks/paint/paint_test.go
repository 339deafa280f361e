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
		"dashes":       {Path("M11 50H89").StrokeDashed(6, 16), 46*6 + 3*math.Pi*9},
		"border":       {Around(middle, 70, 70).Border(0, 10), 2400},
		"too round":    {Around(middle, 60, 60).Rounded(99), math.Pi * 900},
		"retraced":     {Path("M20 50H80H40").Stroke(20), 1200 + math.Pi*100},
		"with a disc":  {append(Path("M20 50H80").Stroke(20), Circle(middle, 9)...), 1200 + math.Pi*100},
		"curve":        {Path("M10 80Q50 0 90 80z"), 80 * 40 * 2 / 3.0},
		"no text":      {Text(" ", middle, 30, Bold), 0},
		"half seen":    {Circle(Pt(0, 50), 30), math.Pi * 450},
		"not a number": {Circle(Pt(math.NaN(), 50), 30), 0},
	} {
		c := blank()
		c.Fill(test.shape, Black)
		if math.Abs(area(c)-test.want) > 0.02*test.want {
			t.Errorf("%s covers %.0f pixels, want %.0f", name, area(c), test.want)
		}
	}
}

func distanceTo(line Line, p Point) float64 {
	distance := math.Inf(1)
	for i, to := range line[1:] {
		along := to.Sub(line[i])
		share := p.Sub(line[i]).dot(along) / along.dot(along)
		nearest := line[i].Towards(to, min(max(share, 0), 1))
		distance = min(distance, nearest.Sub(p).Len())
	}
	return distance
}

func TestAStrokeCoversWhatIsNearItsLineAndNothingElse(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		line := Line{Pt(50, 50)}
		radius := 2 + 8*random.Float64()
		for range 6 {
			line = append(line, line[len(line)-1].Add(Polar(25*random.Float64(), 7*random.Float64())))
		}
		c := blank()
		c.Stroke(Shape{line}, 2*radius, Black)
		for i := range 100 * 100 {
			p := Pt(float64(i%100)+0.5, float64(i/100)+0.5)
			distance := distanceTo(line, p)
			alpha := c.Image.Pix[4*i+3]
			if distance < radius-1 && alpha < 250 || distance > radius+1 && alpha > 5 {
				t.Fatalf("%v is %.1f from %v; a radius of %.1f covers it by %d", p, distance, line, radius, alpha)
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

func TestBoxesCoverPartsOfPixels(t *testing.T) {
	for name, test := range map[string]struct {
		box   Rect
		color Color
		want  float64
	}{
		"opaque":      {RectAt(13.3, 21.6, 70, 70), Black, 4900},
		"hairline":    {RectAt(50.2, 0, 0.4, 100), Black, 40},
		"see-through": {RectAt(13.3, 21.6, 70, 70), Black.Alpha(0.5), 2450},
		"half seen":   {RectAt(-20, 10, 40, 10), Black, 200},
		"inside out":  {RectAt(50, 50, -20, 20), Black, 0},
	} {
		c := blank()
		c.Box(test.box, test.color)
		if math.Abs(area(c)-test.want) > 0.01*test.want {
			t.Errorf("%s covers %.0f pixels, want %.0f", name, area(c), test.want)
		}
	}
}

func TestAClippedFillKeepsToItsRectangle(t *testing.T) {
	c := blank()
	c.FillWithin(RectAt(50, 50, 50, 50), Circle(Pt(50, 50), 40), Black)
	if want := math.Pi * 400; math.Abs(area(c)-want) > 0.01*want {
		t.Errorf("a quarter of the disc covers %.0f pixels, want %.0f", area(c), want)
	}
}

func TestTextIsCentredAndAsHighAsAsked(t *testing.T) {
	const overshoot = 0.06 // round letters are a little taller than flat ones
	center := Pt(5, 7)
	for _, weight := range []Weight{Regular, Bold} {
		for _, char := range "0123456789ABCDEFGHIKLMNOPRSTUVWXYZ?!" { // J and Q have tails
			box := Text(string(char), center, 1, weight).Bounds()
			if box.Center().Sub(center).Len() > overshoot/2 || math.Abs(box.Height()-1) > overshoot {
				t.Errorf("%c lies in %v", char, box)
			}
		}
	}
}
