package vision

import (
	"image"
	"slices"

	"puzzle-arena/vision/internal/locate"
)

// A boardList keeps track of which of a picture's boards is being read.
type boardList struct {
	chosen *locate.Detection // the first clear look at it
	looks  int               // how many there have been
	others []image.Rectangle
}

// choose returns which detections of one scale to read: all of them until a board has been
// seen clearly, and from then on those of that board. It is the wanted one, or else the largest.
func (b *boardList) choose(detections []*locate.Detection, wanted image.Rectangle) []*locate.Detection {
	elsewhere := func(d *locate.Detection) bool { return !wanted.Empty() && !middleOf(d.Bounds()).In(wanted) }
	if b.chosen == nil {
		first := slices.IndexFunc(detections, func(d *locate.Detection) bool { return d.Confident() && !elsewhere(d) })
		if first < 0 {
			return slices.DeleteFunc(detections, elsewhere)
		}
		b.chosen = wholeIfAsLarge(detections[first:], elsewhere)
		b.others = othersThan(b.chosen, detections)
	}

	var looks []*locate.Detection
	for _, d := range detections {
		if !d.Covers(b.chosen) {
			continue
		}
		if d.Confident() {
			b.looks++
		}
		if !b.isPart(d) {
			looks = append(looks, d)
		}
	}
	return looks
}

// isPart reports whether a detection shows less of the chosen board than is known to be there. At too
// fine a scale the network sees only parts of a board, and one of them may well be a smaller puzzle.
func (b *boardList) isPart(d *locate.Detection) bool {
	known := b.chosen.Bounds().Size()
	if len(candidatesOf(b.chosen, "")) > 0 { // it may have taken in a line too many
		known = image.Pt(1, 1).Mul(min(known.X, known.Y))
	}
	slack := int(b.chosen.Pitch / 2)
	seen := d.Bounds().Size()
	return seen.X+slack < known.X || seen.Y+slack < known.Y
}

// wholeIfAsLarge returns the first detection, unless that is cut off and a whole board is nearly as large.
func wholeIfAsLarge(detections []*locate.Detection, elsewhere func(*locate.Detection) bool) *locate.Detection {
	const nearly = 0.8 // a neighbour on the same page, seen at a slant; an example is far smaller
	for _, d := range detections {
		if isWhole(d) && !elsewhere(d) && d.Side() >= nearly*detections[0].Side() {
			return d
		}
	}
	return detections[0]
}

func isWhole(d *locate.Detection) bool { return d.Confident() && d.Square() && !d.CutOff }

// othersThan returns the boxes of the other boards that are worth offering.
func othersThan(chosen *locate.Detection, detections []*locate.Detection) (others []image.Rectangle) {
	for _, d := range detections {
		middle := middleOf(d.Bounds())
		listed := middle.In(chosen.Bounds()) || slices.ContainsFunc(others, middle.In)
		if !listed && isWhole(d) && len(candidatesOf(d, "")) > 0 {
			others = append(others, d.Bounds())
		}
	}
	return others
}

func middleOf(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }
