package readers

import "testing"

func TestOneOddDigitDoesNotSplitTheGlyphs(t *testing.T) {
	digits := glyphs{}
	for i, weight := range []float64{0.28, 0.42, 0.43, 0.43, 0.44, 0.41, 0.70, 0.75, 0.77, 0.8, 0.74} {
		digits[at(0, i)] = glyph{weight: weight}
	}
	fainter, _ := digits.splitByWeight()
	if len(fainter) != 6 {
		t.Errorf("%d digits are the fainter ones, want 6", len(fainter))
	}
}

func TestUnevenLightIsOneWeight(t *testing.T) {
	digits := glyphs{}
	for i := range 30 {
		digits[at(0, i)] = glyph{weight: 0.4 + float64(i)/60}
	}
	_, bolder := digits.splitByWeight()
	if len(bolder) != 0 {
		t.Errorf("%d digits were split off", len(bolder))
	}
}

func TestAPointerOnPartOfADigitLeavesItsWeight(t *testing.T) {
	const side = 16
	weigh := func(pointerLines int) float64 {
		pixels := make([]rgb, side*side)
		for line := range side {
			pixels[line*side+side/2] = rgb{110, 110, 110}
			if line >= side-pointerLines {
				pixels[line*side+side/2-2] = rgb{255, 255, 255}
			}
		}
		return measureGlyph(pixels, side, rgb{}).weight
	}
	clean, covered := weigh(0), weigh(6)
	if covered > 1.05*clean {
		t.Errorf("the weight went from %.2f to %.2f", clean, covered)
	}
}
