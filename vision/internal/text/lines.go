package text

import (
	"cmp"
	"image"
	"slices"
)

// minLineHeight, in pixels, is that of the small letters in the smallest type that can be read.
const minLineHeight = 4

// A Line is one line of print.
type Line struct {
	Box image.Rectangle // around its print

	ink       Ink // as far as half way to its neighbours
	threshold float32
	strike    Span // the rows of a stroke that crosses it out, if any
}

// Lines finds the lines of print, from the top.
func (ink Ink) Lines() []Line {
	threshold := ink.Threshold()
	counts, _ := ink.profiles(threshold)
	var spans []Span
	for _, span := range spansOf(counts, 0, 0) {
		spans = append(spans, partTouching(span, counts)...)
	}
	spans = joinFragments(spans)

	lines := make([]Line, len(spans))
	for i, span := range spans {
		room := Span{From: 0, To: len(counts)}
		if i > 0 {
			room.From = (spans[i-1].To + span.From) / 2
		}
		if i+1 < len(spans) {
			room.To = (span.To + spans[i+1].From) / 2
		}
		own := ink.withinRows(Span{From: ink.Rect.Min.Y + room.From, To: ink.Rect.Min.Y + room.To})
		lines[i] = Line{Box: own.Bounds(threshold), ink: own, threshold: threshold}
	}
	return lines
}

// partTouching cuts a run of rows where only a few descenders and ascenders join two lines.
func partTouching(span Span, counts []int) []Span {
	const thinning = 6 // how many times fuller the rows of both lines must get
	least := max(minLineHeight+1, span.Len()/8)
	if span.Len() <= 2*least {
		return []Span{span}
	}
	inner := counts[span.From+least : span.To-least]
	cut := span.From + least + slices.Index(inner, slices.Min(inner))
	above, below := Span{From: span.From, To: cut}, Span{From: cut, To: span.To}
	if thinning*counts[cut] > min(bodyCount(above, counts), bodyCount(below, counts)) {
		return []Span{span}
	}
	return slices.Concat(partTouching(above, counts), partTouching(below, counts))
}

// bodyCount returns how much print a line's fuller rows have. A blank's underline is too thin to count.
func bodyCount(span Span, counts []int) int {
	sorted := slices.Sorted(slices.Values(counts[span.From:span.To]))
	return sorted[len(sorted)*3/5]
}

// joinFragments gives dots, accents and underlines to the line that they are near.
func joinFragments(spans []Span) []Span {
	const (
		fragmentShare = 0.4 // of the tallest line's height; small letters alone have over half
		reachShare    = 0.3
	)
	tallest := 0.0
	for _, span := range spans {
		tallest = max(tallest, float64(span.Len()))
	}
	isFragment := func(span Span) bool { return float64(span.Len()) < fragmentShare*tallest }
	for {
		nearest, narrowest := -1, int(reachShare*tallest)+1
		for i := range max(len(spans)-1, 0) {
			gap := spans[i+1].From - spans[i].To
			if gap < narrowest && (isFragment(spans[i]) || isFragment(spans[i+1])) {
				nearest, narrowest = i, gap
			}
		}
		if nearest < 0 {
			return spans
		}
		spans[nearest].To = spans[nearest+1].To
		spans = slices.Delete(spans, nearest+1, nearest+2)
	}
}

// baselines returns the two rows under which most strokes end, the likelier first.
// A word such as "gypsy" has more that end lower than on its baseline.
func (l Line) baselines() []float64 {
	height := l.Box.Dy()
	endings := make([]int, height+2)
	for x := l.Box.Min.X; x < l.Box.Max.X; x++ {
		stroke := l.extentAt(x)
		isFlat := 4*stroke.Len() < height // as a dash is, a blank, or the bar of a T
		if !isFlat && stroke.To > l.strike.To {
			endings[stroke.To-l.Box.Min.Y]++
		}
	}

	var found []float64
	for range 2 {
		most := slices.Max(endings)
		if most == 0 {
			break
		}
		row := slices.Index(endings, most)
		found = append(found, float64(l.Box.Min.Y+row))
		reach := 1 + height/8
		clear(endings[max(row-reach, 0):min(row+reach+1, len(endings))])
	}
	if len(found) == 0 {
		return []float64{float64(l.Box.Max.Y)}
	}
	return found
}

// extentAt returns the rows from a column's first print to its last.
func (l Line) extentAt(x int) (extent Span) {
	for y := l.Box.Min.Y; y < l.Box.Max.Y; y++ {
		if l.ink.row(y)[x-l.ink.Rect.Min.X] < l.threshold {
			continue
		}
		if extent.Len() == 0 {
			extent.From = y
		}
		extent.To = y + 1
	}
	return extent
}

// smallToTall is about how much higher the tall letters are than the small ones.
const smallToTall = 1.38

// Ascent returns the height of the line's tall letters, supposing that it has some.
// A stroke that crosses it out runs through the middle of the small letters, and so tells whether it has.
func (l Line) Ascent() float64 {
	const tallFrom = 1.2 // times as much print above the stroke as below
	top, baseline := float64(l.Box.Min.Y), l.baselines()[0]
	if l.isStruck() && l.strike.Middle()-top < tallFrom*(baseline-l.strike.Middle()) {
		return smallToTall * (baseline - top)
	}
	return baseline - top
}

func (l Line) isStruck() bool { return l.strike.Len() > 0 }

// Struck returns the parts of the line that are crossed out, each by a stroke of its own; none unless all is.
func (l Line) Struck() []Line {
	const leastCover = 0.85 // of the columns with print
	height := l.Box.Dy()
	if height <= minLineHeight {
		return nil
	}
	printed := totalLength(l.ink.Columns(l.threshold, 0))

	var strokes []Span
	var strike Span
	for y := l.Box.Min.Y + height/5; y < l.Box.Max.Y-height/5; y++ {
		// A thin stroke may be shared between two rows, and so be faint in both.
		runs := l.ink.withinRows(Span{From: y, To: y + 1}).Columns(0.7*l.threshold, 0)
		runs = slices.DeleteFunc(runs, func(run Span) bool { return run.Len() < height })
		if float64(totalLength(runs)) >= leastCover*float64(printed) {
			strike = Span{From: cmp.Or(strike.From, y), To: y + 1}
			strokes = slices.MaxFunc([][]Span{strokes, runs}, func(a, b []Span) int {
				return cmp.Compare(totalLength(a), totalLength(b))
			})
		}
	}

	var parts []Line
	for _, stroke := range strokes {
		own := l.ink.WithinColumns(Span{From: stroke.From - 1, To: stroke.To + 1})
		box := own.Bounds(l.threshold)
		if box.Dy() > minLineHeight {
			parts = append(parts, Line{Box: box, ink: own, threshold: l.threshold, strike: strike})
		}
	}
	return parts
}

func totalLength(spans []Span) (total int) {
	for _, span := range spans {
		total += span.Len()
	}
	return total
}
