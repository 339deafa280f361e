package clipboard

import (
	"bytes"
	"image"
	"image/color/palette"
	"testing"

	"golang.org/x/image/bmp"
)

func TestBitmapGetsItsFileHeaderBack(t *testing.T) {
	bounds := image.Rect(0, 0, 5, 3)
	pictures := []image.Image{image.NewNRGBA(bounds), image.NewGray(bounds), image.NewPaletted(bounds, palette.Plan9)}
	for _, picture := range pictures {
		var file bytes.Buffer
		if err := bmp.Encode(&file, picture); err != nil {
			t.Fatal(err)
		}
		if got := bmpFromDIB(file.Bytes()[bmpFileHeader:]); !bytes.Equal(got, file.Bytes()) {
			t.Errorf("%T: the header is % x, want % x", picture, got[:bmpFileHeader], file.Bytes()[:bmpFileHeader])
		}
		if !bytes.Equal(bmpFromDIB(file.Bytes()), file.Bytes()) {
			t.Errorf("%T: a whole file was changed", picture)
		}
	}
}
