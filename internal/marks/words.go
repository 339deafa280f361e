package marks

import (
	"image"
	"image/draw"
	"math"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// Words lists what a fill spells on a board, in the order of their hues. Most games have none.
func Words(board solver.Board, fill solver.Fill) []string {
	if board == nil || looks[board.Kind()].words == nil {
		return nil
	}
	return looks[board.Kind()].words(board, fill)
}

// WithWords returns a picture with words below it, each on a label of its own hue and
// in letters some pixels high. The strip takes the colour of the picture's lower edge.
func WithWords(picture *image.RGBA, words []string, height float64) *image.RGBA {
	// In letter heights.
	const (
		padding     = 0.8
		gap         = 0.5
		labelHeight = 2.1
		labelRim    = 0.12
	)
	bounds := picture.Rect
	widths := make([]float64, len(words))
	for i, word := range words {
		widths[i] = paint.Text(word, paint.Point{}, 1, paint.Bold).Bounds().Width() + 2*padding
		height = min(height, float64(bounds.Dx())/(widths[i]+2*gap))
	}
	labels, bottom := paint.Flow(widths, labelHeight, gap, float64(bounds.Dx())/height)

	out := withStrip(picture, int(math.Ceil(bottom*height)))
	c := paint.Upright(out, paint.Pt(float64(bounds.Min.X), float64(bounds.Max.Y)), height)
	for i, label := range labels {
		c.Fill(label.Rounded(labelHeight/2), Hue(i))
		c.Fill(label.Inset(labelRim).Rounded(labelHeight/2-labelRim), pastel(Hue(i)))
		c.Fill(paint.Text(words[i], label.Center(), 1, paint.Bold), darkInk)
	}
	return out
}

// withStrip returns a picture made longer by some rows, in the colour of its lower edge.
func withStrip(picture *image.RGBA, rows int) *image.RGBA {
	bounds := picture.Rect
	var edge []paint.Color
	for x := bounds.Min.X; x < bounds.Max.X; x++ {
		edge = append(edge, paint.ColorOf(picture.At(x, bounds.Max.Y-1)))
	}
	out := image.NewRGBA(image.Rectangle{Min: bounds.Min, Max: bounds.Max.Add(image.Pt(0, rows))})
	draw.Draw(out, out.Rect, image.NewUniform(paperAmong(edge)), image.Point{}, draw.Src)
	draw.Draw(out, bounds, picture, bounds.Min, draw.Src)
	return out
}
