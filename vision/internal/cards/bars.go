package cards

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"

	"puzzle-arena/vision/internal/text"
)

// Sizes in pixels.
const (
	minBarWidth = 120 // a narrower card has no legible text
	sampleStep  = 4   // along a row
	sampledRows = 500 // of a large picture: a bar has plain rows above and below its text
)

// edgeInset is the share of a bar's width at each end that its edge may blur.
const edgeInset = 0.01

// maxExtents bounds the work on a picture that is full of bars.
const maxExtents = 64

// barExtents returns the columns over which many rows of a picture are plain from end to end, the widest first.
func barExtents(img *image.RGBA) []text.Span {
	const heightShare = 25 // the plain rows must add up to the width over this; one bar has about as many
	rowStep := max(img.Rect.Dy()/sampledRows, 2)
	heights := map[text.Span]int{}
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y += rowStep {
		for _, run := range plainRuns(img, y) {
			heights[run] += rowStep
		}
	}
	heights = pooled(heights)
	maps.DeleteFunc(heights, func(run text.Span, height int) bool { return heightShare*height < run.Len() })

	extents := slices.SortedFunc(maps.Keys(heights), func(a, b text.Span) int {
		return cmp.Or(heights[b]*a.Len()-heights[a]*b.Len(), a.From-b.From, a.To-b.To)
	})
	extents = extents[:min(len(extents), maxExtents)]
	slices.SortStableFunc(extents, func(a, b text.Span) int { return b.Len() - a.Len() })
	return extents
}

// pooled gives each run the rows of those that end a sample away, as a blurred edge makes them do.
// It keeps only the commonest of such neighbours.
func pooled(heights map[text.Span]int) map[text.Span]int {
	totals := map[text.Span]int{}
	moves := []int{-sampleStep, 0, sampleStep}
	for run, height := range heights {
		total, most := 0, 0
		for _, left := range moves {
			for _, right := range moves {
				near := heights[text.Span{From: run.From + left, To: run.To + right}]
				total += near
				most = max(most, near)
			}
		}
		if height == most {
			totals[run] = total
		}
	}
	return totals
}

// plainRuns returns the long runs of a row in which no sample differs from the one before.
func plainRuns(img *image.RGBA, y int) (runs []text.Span) {
	const (
		noise  = 11 // levels that compression moves a plain colour by
		stride = 4 * sampleStep
	)
	differ := func(a, b uint8) bool { return uint(int(a)-int(b)+noise) > 2*noise }
	pix := img.Pix[img.PixOffset(img.Rect.Min.X, y):][:4*img.Rect.Dx()]
	start := 0
	for at := stride; at < len(pix)+stride; at += stride {
		before := at - stride
		ends := at >= len(pix) ||
			differ(pix[at], pix[before]) || differ(pix[at+1], pix[before+1]) || differ(pix[at+2], pix[before+2])
		if !ends {
			continue
		}
		if before-start >= 4*minBarWidth {
			runs = append(runs, text.Span{From: img.Rect.Min.X + start/4, To: img.Rect.Min.X + before/4 + 1})
		}
		start = at
	}
	return runs
}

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

func newStack(img *image.RGBA, columns text.Span) stack {
	s := stack{img: img, columns: columns}
	s.bands = s.bandsAt(text.Span{From: img.Rect.Min.Y, To: img.Rect.Max.Y}, 0.015, 0.035)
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
		s.at(int(s.columns.Middle()), y),
		s.at(last-s.share(far), y), s.at(last-s.share(near), y),
	}
	return medianColor(samples[:])
}

// bandsAt cuts some rows into bands, by their ground at two insets. It drops the blurred rows between bands.
func (s stack) bandsAt(rows text.Span, near, far float64) (bands []band) {
	thinnest := max(s.share(0.015), 3)
	grounds := make([]color.RGBA, max(rows.Len(), 0))
	for i := range grounds {
		grounds[i] = s.groundAt(rows.From+i, near, far)
	}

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
