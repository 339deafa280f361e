package cards

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"puzzle-arena/internal/card"
	"puzzle-arena/vision/internal/text"
)

const (
	// faintest is the contrast, in levels, of the palest dash that counts. The game's have about 40.
	faintest = 18
	// The chances from which a letter is kept, and from which it is sure.
	likelyLetter, sureLetter = 0.5, 0.9
)

// barInk returns a bar's ink, without its edges and the shade along the lower one.
func (l ladder) barInk(row int) text.Ink {
	bar := l.bars[row]
	rows := text.Span{From: bar.From + 1 + bar.Len()/16, To: bar.To - 1 - bar.Len()/20}
	return text.InkOf(l.img, l.box(rows, 0.025), bar.color)
}

// marks returns the columns of a bar's letters and dashes.
func (l ladder) marks(row int) []text.Span {
	return l.barInk(row).Columns(faintest, l.share(0.012))
}

// isLocked reports whether an end shows a padlock: one mark, in the middle.
func (l ladder) isLocked(row int) bool {
	marks := l.marks(row)
	isEnd := row == 0 || row == ladderBars-1
	isCentral := func(mark text.Span) bool { return abs(int(mark.Middle()-l.columns.Middle())) < l.share(0.04) }
	const withPointer = 2
	return isEnd && len(marks) <= withPointer && slices.ContainsFunc(marks, isCentral)
}

// isFull reports whether some marks are spread evenly over the whole of a bar.
func (l ladder) isFull(marks []text.Span) bool {
	const (
		fewest, most = 3, 9
		slack        = 0.15 // of the distance between two
		widestMargin = 0.26 // of the bar, up to the first one's middle
	)
	if len(marks) < fewest || len(marks) > most {
		return false
	}
	first, last := marks[0].Middle(), marks[len(marks)-1].Middle()
	pitch := (last - first) / float64(len(marks)-1)
	for i, mark := range marks {
		if math.Abs(mark.Middle()-first-float64(i)*pitch) > slack*pitch || float64(mark.Len()) > 0.9*pitch {
			return false
		}
	}
	margin := first - float64(l.columns.From)
	isCentred := math.Abs((first+last)/2-l.columns.Middle()) < slack*pitch+sampleStep/2
	return isCentred && margin < float64(l.share(widestMargin)) && margin < 1.45*pitch
}

// findSlots returns the columns of each letter's place, from the rows that have a letter or a dash in all of them.
func (l ladder) findSlots() ([]text.Span, error) {
	var full [][]text.Span
	for row := range l.bars {
		if marks := l.marks(row); l.isFull(marks) {
			full = append(full, marks)
		}
	}
	if len(full) == 0 {
		return nil, ErrNoCard
	}

	longest := slices.MaxFunc(full, func(a, b []text.Span) int { return len(a) - len(b) })
	first := longest[0].Middle()
	pitch := (longest[len(longest)-1].Middle() - first) / float64(len(longest)-1)
	for _, marks := range full {
		isAstray := func(mark text.Span) bool { return math.Abs(math.Remainder(mark.Middle()-first, pitch)) > pitch/4 }
		if slices.ContainsFunc(marks, isAstray) {
			return nil, fmt.Errorf("a ladder's words have one length, and these have %d and %d letters",
				len(marks), len(longest))
		}
	}

	slots := make([]text.Span, len(longest))
	for i := range slots {
		middle := first + float64(i)*pitch
		slots[i] = text.Span{From: int(middle - 0.45*pitch), To: int(middle + 0.45*pitch)}
	}
	return slots, nil
}

// A glyph is the print in one slot, without its dash.
type glyph struct {
	ink    text.Ink
	box    image.Rectangle // empty if there is none
	onDash bool            // it reaches down to its dash, as the caret does
	astray bool            // it is out of a letter's place, as the pointer is
}

func (l ladder) glyphsOf(row int, slots []text.Span) []glyph {
	const minLetterContrast = 60 // levels; less is a dash, or a letter that is fading in
	glyphs := make([]glyph, len(slots))
	if l.isLocked(row) {
		return glyphs
	}
	bar := l.barInk(row)
	threshold := max(bar.Threshold(), minLetterContrast)
	for i, slot := range slots {
		ink := bar.WithinColumns(slot)
		dashTop := l.dashTop(row, ink)
		ink = ink.Within(image.Rect(slot.From, ink.Rect.Min.Y, slot.To, dashTop))
		box := ink.Bounds(threshold)
		isSpeck := 6*box.Dy() < l.bars[row].Len()
		if !isSpeck {
			astray := !isInMiddle(box, slot, l.bars[row].Span)
			glyphs[i] = glyph{ink: ink, box: box, onDash: box.Max.Y == dashTop, astray: astray}
		}
	}
	return glyphs
}

// isInMiddle reports whether some print stands where a slot's letter does, and is no larger.
func isInMiddle(box image.Rectangle, slot, bar text.Span) bool {
	const across, down, tallest = 0.12, 0.17, 0.56 // shares of the slot's width, and of the bar's height
	offX := math.Abs(float64(box.Min.X+box.Max.X)/2 - slot.Middle())
	offY := math.Abs(float64(box.Min.Y+box.Max.Y)/2 - bar.Middle())
	height := float64(bar.Len())
	return offX <= across*float64(slot.Len())+1 && offY <= down*height && float64(box.Dy()) <= tallest*height+1
}

// dashTop returns the row where a slot's dash begins, or its last if it has none.
// A dash lies low in the bar, and is wider than a letter's foot.
func (l ladder) dashTop(row int, slot text.Ink) int {
	const narrowest = 0.45 // of the bar's height; the game's have 0.7, and a letter 0.3
	bar := l.bars[row]
	for y := bar.From + bar.Len()*3/4; y < slot.Rect.Max.Y; y++ {
		line := slot.Within(image.Rect(slot.Rect.Min.X, y, slot.Rect.Max.X, y+1))
		isDash := func(run text.Span) bool { return float64(run.Len()) > narrowest*float64(bar.Len()) }
		if slices.ContainsFunc(line.Columns(faintest, 0), isDash) {
			return y - 1
		}
	}
	return slot.Rect.Max.Y
}

// isThin reports whether a glyph is a bare stroke: an I, or the caret.
func (g glyph) isThin() bool { return 3*g.box.Dx() <= g.box.Dy()+1 }

// capitalRows returns the rows that capitals fill, counted from a bar's top; none if no letter is wider than an I.
func (l ladder) capitalRows(glyphs [][]glyph) text.Span {
	var tops, bottoms []int
	for row, bar := range l.bars {
		for _, g := range glyphs[row] {
			if !g.box.Empty() && !g.isThin() && !g.astray {
				tops = append(tops, g.box.Min.Y-bar.From)
				bottoms = append(bottoms, g.box.Max.Y-bar.From)
			}
		}
	}
	if len(tops) == 0 {
		return text.Span{}
	}
	slices.Sort(tops)
	slices.Sort(bottoms)
	return text.Span{From: tops[len(tops)/2], To: bottoms[(len(bottoms)-1)/2]}
}

// readLetters returns each row's letters, with a dot for each that is missing. An empty row has no text.
func (l ladder) readLetters(reader text.Reader, slots []text.Span) []card.Phrase {
	glyphs := make([][]glyph, len(l.bars))
	for row := range glyphs {
		glyphs[row] = l.glyphsOf(row, slots)
	}
	height := l.capitalRows(glyphs).Len()

	rows := make([]card.Phrase, len(l.bars))
	for row := range rows {
		letters := make([]byte, len(slots))
		sure := true
		for i, g := range glyphs[row] {
			letter, chance := g.read(reader, height)
			letters[i] = letter
			sure = sure && chance >= sureLetter
		}
		if strings.Trim(string(letters), ".") == "" {
			continue
		}
		rows[row].Text = string(letters)
		if !sure {
			rows[row] = rows[row].Doubted()
		}
	}
	return rows
}

// read returns a glyph's letter, or a dot, given the height of the card's capitals.
func (g glyph) read(reader text.Reader, height int) (letter byte, chance float64) {
	isTall := 5*g.box.Dy() > 6*height+5
	switch {
	case g.box.Empty(), g.isThin() && (height == 0 || (isTall || g.onDash) && !g.mayBeJ()):
		return '.', 1
	case g.astray, height < minAscent:
		return '.', 0
	case 2*g.box.Dy() > 3*height, 3*g.box.Dy() < 2*height: // as with a caret through a letter
		return '.', 0
	}
	letter, chance = reader.Capital(g.ink, g.box, text.Span{From: g.box.Min.Y, To: g.box.Min.Y + height})
	switch {
	case chance < likelyLetter:
		return '.', 0
	case isTall && letter != 'J' && letter != 'Q':
		return '.', 0
	}
	return letter, chance
}

// mayBeJ reports whether a thin, tall glyph has a hook.
func (g glyph) mayBeJ() bool { return 5*g.box.Dx() > g.box.Dy() }
