package capture

import (
	"image"
	"math/rand/v2"
	"testing"
)

func TestARegionLosesExactlyWhatIsTakenFromIt(t *testing.T) {
	const side = 12
	random := rand.New(rand.NewPCG(1, 2))
	box := func() image.Rectangle {
		return image.Rect(random.IntN(side), random.IntN(side), random.IntN(side), random.IntN(side))
	}
	for range 200 {
		whole, first, second := box(), box(), box()
		left := Region{whole}.without(first).without(second)
		for i := range side * side {
			pixel := image.Rect(0, 0, 1, 1).Add(image.Pt(i%side, i/side))
			want := pixel.In(whole) && !pixel.In(first) && !pixel.In(second)
			if left.Overlaps(pixel) != want {
				t.Fatalf("%v without %v and %v is %v", whole, first, second, left)
			}
		}
	}
}
