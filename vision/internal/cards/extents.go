package cards

import (
	"cmp"
	"image"
	"slices"

	"puzzle-arena/vision/internal/text"
)

// Sizes in pixels.
const (
	minBarWidth = 140 // a narrower card has no legible text
	sampleStep  = 4   // along a row
	sampledRows = 500 // of a large picture: a bar has plain rows above and below its text
)

// maxExtents bounds the work on a picture that is full of bars.
const maxExtents = 64

// An extent is some columns over which rows of a picture are plain from end to end.
type extent struct {
	columns text.Span
	rows    text.Span // from the first such row to the last
	plain   int       // how many of those are
}

func (e extent) with(other extent) extent {
	if e.plain == 0 {
		return other
	}
	if other.plain > 0 {
		e.rows = text.Span{From: min(e.rows.From, other.rows.From), To: max(e.rows.To, other.rows.To)}
		e.plain += other.plain
	}
	return e
}

// mayBeCard reports whether there are rows enough for a few bars, and other rows between them for text.
func (e extent) mayBeCard() bool {
	width := e.columns.Len()
	return 25*e.plain >= width && 6*e.rows.Len() >= width && 15*e.plain <= 14*e.rows.Len()
}

// barExtents returns the extents that may be a card's, the widest first.
func barExtents(img *image.RGBA) []extent {
	rowStep := max(img.Rect.Dy()/sampledRows, 2)
	found := map[text.Span]extent{}
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y += rowStep {
		for _, run := range plainRuns(img, y) {
			seen := extent{columns: run, rows: text.Span{From: y, To: y + rowStep}, plain: rowStep}
			found[run] = found[run].with(seen)
		}
	}

	extents := slices.DeleteFunc(pooled(found), func(e extent) bool { return !e.mayBeCard() })
	slices.SortFunc(extents, func(a, b extent) int {
		fuller := b.plain*a.columns.Len() - a.plain*b.columns.Len()
		return cmp.Or(fuller, a.columns.From-b.columns.From, a.columns.To-b.columns.To)
	})
	extents = extents[:min(len(extents), maxExtents)]
	slices.SortStableFunc(extents, func(a, b extent) int { return b.columns.Len() - a.columns.Len() })
	return extents
}

// pooled gives each extent the rows of those that end a sample away, as a blurred edge makes them do.
// It keeps only the commonest of such neighbours.
func pooled(found map[text.Span]extent) (extents []extent) {
	moves := []int{-sampleStep, 0, sampleStep}
	for run, own := range found {
		var total extent
		most := 0
		for _, left := range moves {
			for _, right := range moves {
				near := found[text.Span{From: run.From + left, To: run.To + right}]
				total = total.with(near)
				most = max(most, near.plain)
			}
		}
		if own.plain == most {
			total.columns = run
			extents = append(extents, total)
		}
	}
	return extents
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
