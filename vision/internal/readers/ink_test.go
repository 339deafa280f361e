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
