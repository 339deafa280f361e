package imaging

import "image"

// Channels is how many numbers Features gives for a pixel.
const Channels = 4

// maxSum is the largest sum of a pixel's red, green and blue.
const maxSum = 3 * 255

// contrastCurve maps a difference of two such sums, offset by maxSum, to a number
// that saturates early, so that a faint line counts nearly as much as a bold one.
var contrastCurve = func() (table [2*maxSum + 1]float32) {
	const knee = 3 * 8 // a difference of 8 levels in each channel gets half of the largest response
	for i := range table {
		difference := float32(i - maxSum)
		table[i] = 2 * difference / (max(difference, -difference) + knee)
	}
	return table
}()

// Features turns a view into a network's input: for each pixel red, green, blue,
// and its contrast with the mean of the square of a side around it.
func Features(view *image.RGBA, side int, into []float32) {
	mean := Mean(view, side).Pix
	for i := 0; i+4 <= len(view.Pix); i += 4 {
		pixel := view.Pix[i : i+4]
		around := mean[i : i+4]
		out := into[i : i+4]
		out[0] = float32(pixel[0])/128 - 1
		out[1] = float32(pixel[1])/128 - 1
		out[2] = float32(pixel[2])/128 - 1
		out[3] = contrastCurve[maxSum+colorSum(pixel)-colorSum(around)]
	}
}

func colorSum(pixel []byte) int { return int(pixel[0]) + int(pixel[1]) + int(pixel[2]) }
