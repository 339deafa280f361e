package cards

import (
	"image"
	"image/color"

	"puzzle-arena/vision/internal/text"
)

// edgeInset is the share of a bar's width at each end that its edge may blur.
const edgeInset = 0.01

// A stack is some columns of a picture, as bands of colour one above the other.
type stack struct {
	img     *image.RGBA
	columns text.Span
	bands   []band
}

// A band is a run of rows whose ground has one colour.
type band struct {
	text.Span
	color color.RGBA
}

func newStack(img *image.RGBA, e extent) stack {
	s := stack{img: img, columns: e.columns}
	beyond := s.share(0.5) // a bar may be too like the card's ground to have been a run
	rows := text.Span{From: max(e.rows.From-beyond, img.Rect.Min.Y), To: min(e.rows.To+beyond, img.Rect.Max.Y)}
	s.bands = s.bandsAt(rows, 0.015, 0.035)
	return s
}

// share returns a part of the stack's width, in pixels.
func (s stack) share(part float64) int { return int(part * float64(s.columns.Len())) }

// box returns some rows of the stack, less a share of its width at each side.
func (s stack) box(rows text.Span, inset float64) image.Rectangle {
	return image.Rect(s.columns.From+s.share(inset), rows.From, s.columns.To-s.share(inset), rows.To)
}

// at returns the colour of the nearest pixel that the picture has.
func (s stack) at(x, y int) color.RGBA {
	bounds := s.img.Rect
	return s.img.RGBAAt(max(bounds.Min.X, min(x, bounds.Max.X-1)), max(bounds.Min.Y, min(y, bounds.Max.Y-1)))
}

// groundAt returns a row's colour: the median of its middle and of two insets from each end, where no text is.
func (s stack) groundAt(y int, near, far float64) color.RGBA {
	from, last := s.columns.From, s.columns.To-1
	samples := [...]color.RGBA{
		s.at(from+s.share(near), y), s.at(from+s.share(far), y),
		s.at(last-s.share(far), y), s.at(last-s.share(near), y),
		s.at(int(s.columns.Middle()), y),
	}
	if samples[0] == samples[1] && samples[0] == samples[3] { // a majority, as in most rows
		return samples[0]
	}
	return medianColor(samples[:])
}

// groundsAt returns the ground of each row. Going down a picture is slow, so it leaps where nothing changes.
func (s stack) groundsAt(rows text.Span, near, far float64) []color.RGBA {
	leap := max(s.share(0.04), 1) // less than any bar's height
	grounds := make([]color.RGBA, max(rows.Len(), 0))
	var fill func(first, last int)
	fill = func(first, last int) {
		if distance(grounds[first], grounds[last]) <= 1 {
			for i := first + 1; i < last; i++ {
				grounds[i] = grounds[first]
			}
		} else if middle := (first + last) / 2; middle > first {
			grounds[middle] = s.groundAt(rows.From+middle, near, far)
			fill(first, middle)
			fill(middle, last)
		}
	}
	for from := 0; from < len(grounds); from += leap {
		if from == 0 {
			grounds[0] = s.groundAt(rows.From, near, far)
		}
		to := min(from+leap, len(grounds)-1)
		grounds[to] = s.groundAt(rows.From+to, near, far)
		fill(from, to)
	}
	return grounds
}

// bandsAt cuts some rows into bands, by their ground at two insets. It drops the blurred rows between bands.
func (s stack) bandsAt(rows text.Span, near, far float64) (bands []band) {
	thinnest := max(s.share(0.015), 3)
	grounds := s.groundsAt(rows, near, far)
	for start := 0; start < len(grounds); {
		end := start + 1
		for end < len(grounds) && alike(grounds[end], grounds[(start+end)/2]) {
			end++
		}
		next := band{Span: text.Span{From: rows.From + start, To: rows.From + end}, color: medianColor(grounds[start:end])}
		last := len(bands) - 1
		switch {
		case next.Len() < thinnest:
		case last >= 0 && alike(bands[last].color, next.color) && next.From-bands[last].To < thinnest:
			bands[last].To = next.To
		default:
			bands = append(bands, next)
		}
		start = end
	}
	return bands
}

// isBar reports whether a band ends where the stack does, or with the picture.
func (s stack) isBar(b band) bool {
	reach := 2 * sampleStep
	y := int(b.Middle())
	endsAt := func(x int) bool { return !image.Pt(x, y).In(s.img.Rect) || !alike(s.at(x, y), b.color) }
	const ringing = 12 // levels, beside an edge
	reaches := func(x int) bool { return distance(s.at(x, y), b.color) <= ringing }
	inside := s.box(b.Span, edgeInset)
	return reaches(inside.Min.X) && reaches(inside.Max.X-1) && endsAt(s.columns.From-reach) && endsAt(s.columns.To+reach)
}

// inkOf returns a band's ink, without its edges.
func (s stack) inkOf(b band) text.Ink {
	edge := 1 + b.Len()/25
	return text.InkOf(s.img, s.box(text.Span{From: b.From + edge, To: b.To - edge}, 2*edgeInset), b.color)
}

// isCentred reports whether a line stands in the middle of the stack. A pale emoji at its end may go unseen.
func (s stack) isCentred(line text.Line) bool {
	off := float64(line.Box.Min.X+line.Box.Max.X)/2 - s.columns.Middle()
	return max(off, -off) < float64(s.share(0.02)+sampleStep)+1.2*float64(line.Box.Dy())
}
