package paint

import (
	"image"
	"image/draw"
)

// Crop copies a part of an image to the origin of a new one. What lies outside the image is transparent.
func Crop(img image.Image, part image.Rectangle) *image.RGBA {
	cropped := image.NewRGBA(image.Rectangle{Max: part.Size()})
	draw.Draw(cropped, cropped.Rect, img, part.Min, draw.Src)
	return cropped
}
