package readers

import "testing"

func TestOneOddDigitDoesNotSplitTheInks(t *testing.T) {
	inks := digitInks{}
	for i, weight := range []float64{0.28, 0.42, 0.43, 0.43, 0.44, 0.41, 0.70, 0.75, 0.77, 0.8, 0.74} {
		inks[at(0, i)] = ink{weight: weight}
	}
	if fainter := inks.ofWeight(true); len(fainter) != 6 {
		t.Errorf("%d digits are the fainter ones, want 6", len(fainter))
	}
}

func TestUnevenLightIsOneInk(t *testing.T) {
	inks := digitInks{}
	for i := range 30 {
		inks[at(0, i)] = ink{weight: 0.4 + float64(i)/60}
	}
	if bolder := inks.ofWeight(false); len(bolder) != 0 {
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
		return measureInk(pixels, side, rgb{}).weight
	}
	if clean, covered := weigh(0), weigh(6); covered > 1.05*clean {
		t.Errorf("the weight went from %.2f to %.2f", clean, covered)
	}
}
