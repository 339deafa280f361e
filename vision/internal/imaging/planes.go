package imaging

import "image"

// Channels is how many numbers Planes gives for a pixel.
const Channels = 4

// detail maps a difference in the sum of three channels to a number that
// saturates early, so that a faint line counts nearly as much as a bold one.
var detail = func() (table [2*765 + 1]float32) {
	const knee = 3 * 8
	for i := range table {
		difference := float32(i - 765)
		table[i] = 2 * difference / (max(difference, -difference) + knee)
	}
	return table
}()

// Planes turns a view into a network's input: for each pixel red, green, blue,
// and how it stands out from the square of a side around it.
func Planes(view *image.RGBA, side int, into []float32) {
	mean := Mean(view, side).Pix
	for i := 0; i+4 <= len(view.Pix); i += 4 {
		pixel, around, out := view.Pix[i:i+4], mean[i:i+4], into[i:i+4]
		out[0], out[1], out[2] = float32(pixel[0])/128-1, float32(pixel[1])/128-1, float32(pixel[2])/128-1
		out[3] = detail[765+int(pixel[0])+int(pixel[1])+int(pixel[2])-int(around[0])-int(around[1])-int(around[2])]
	}
}
