package pipeline

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/source"
	"puzzle-arena/vision"
)

// FuzzOddPictures passes by staying alive: a failed assertion in OpenCV ends the process.
func FuzzOddPictures(f *testing.F) {
	sizes := [][2]uint16{
		{1, 1}, {2, 2}, {10_000, 3}, {3, 10_000}, {1, 700}, {32_000, 1}, {17, 17}, {33, 2500}, {300, 300},
	}
	for i, size := range sizes {
		f.Add(size[0], size[1], uint8(2+5*i), int16(i*i-3), int16(60*i))
	}
	f.Fuzz(func(t *testing.T, width, height uint16, pitch uint8, from, to int16) {
		if width == 0 || height == 0 || int(width)*int(height) > 400_000 {
			t.Skip()
		}
		ruled := image.NewRGBA(image.Rect(0, 0, int(width), int(height)))
		for y := range int(height) {
			for x := range int(width) {
				grey := uint8(255 * min(x%(int(pitch)+1), y%(int(pitch)+1), 1))
				ruled.SetRGBA(x, y, color.RGBA{grey, grey, grey, 255})
			}
		}
		var file bytes.Buffer
		_ = png.Encode(&file, ruled)
		quick := games.Options{Budget: 100}
		r := First(t.Context(), Options{Solving: quick}, source.Bytes("", file.Bytes()))
		if r.Status == games.Pending || r.Status == games.Solved {
			t.Errorf("an empty grid gives %q", r.Status)
		}
		game := games.Grids[int(pitch)%len(games.Grids)]
		box := image.Rect(int(from), int(from), int(to), int(to))
		frame := vision.FrameIn(box, game.Sizes[0], game.Sizes[0])
		r = Marked(t.Context(), Options{Game: game.Kind, Solving: quick}, ruled, frame)
		if r.Status == games.Pending {
			t.Error("a marked board has no status")
		}
		r.Overlay()
	})
}
