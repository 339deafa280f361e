//go:build !windows

package capture

import (
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
)

// sideBySide joins PNG files into one picture, from left to right.
func sideBySide(paths ...string) (*image.RGBA, error) {
	var parts []image.Image
	var size image.Point
	for _, path := range paths {
		part, err := readPNG(path)
		if err != nil {
			return nil, fmt.Errorf("the picture of the screen could not be opened: %w", err)
		}
		parts = append(parts, part)
		size.X += part.Bounds().Dx()
		size.Y = max(size.Y, part.Bounds().Dy())
	}

	joined := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(joined, joined.Rect, image.Black, image.Point{}, draw.Src) // the gaps between monitors are clear
	var corner image.Point
	for _, part := range parts {
		draw.Draw(joined, part.Bounds().Add(corner), part, image.Point{}, draw.Over)
		corner.X += part.Bounds().Dx()
	}
	return joined, nil
}

func readPNG(path string) (image.Image, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return png.Decode(file)
}
