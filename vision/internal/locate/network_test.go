package locate

import (
	"image"
	"math/cmplx"
	"math/rand/v2"
	"testing"

	"puzzle-arena/nn"
	"puzzle-arena/vision/internal/imaging"
)

// Large views are predicted in tiles to bound the memory, which must not show in the result.
func TestTilesLeaveNoSeam(t *testing.T) {
	net, err := nn.EmbeddedConvNet(modelName)
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 1))
	img := image.NewRGBA(image.Rect(0, 0, 640, 64))
	for i := range img.Pix {
		img.Pix[i] = uint8(rng.Uint32())
	}
	tiled, err := predict(net, imaging.NewPyramid(img), imaging.Scaling(1, 0, 0), img.Rect.Size())
	if err != nil {
		t.Fatal(err)
	}
	in := nn.NewTensor(1, img.Rect.Dy(), img.Rect.Dx(), imaging.Channels)
	imaging.Features(img, contrastSide, in.Data)
	whole, err := net.Predict(in)
	if err != nil {
		t.Fatal(err)
	}
	for i, s := range tiled.spots {
		row, col := i/tiled.width, i%tiled.width
		want := meanPhase(whole[acrossHead].At(0, row, col))
		if cmplx.Abs(s.phase[0]-want) > 1e-3 {
			t.Fatalf("spot %d of row %d has the phase %.3f, and %.3f in one pass", col, row, s.phase[0], want)
		}
	}
}
