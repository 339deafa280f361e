package cards

import (
	"image/color"
	"math"
	"regexp"
	"slices"

	"puzzle-arena/internal/card"
	"puzzle-arena/vision/internal/text"
)

// Crossclimb reads seven bars, of which the first and the last have a colour of their own, and the clue under them.
// The clue for both ends is given to the first row.
var Crossclimb = Reader{Kind: "crossclimb", read: readCrossclimb, Draw: drawCrossclimb}

const ladderBars = 7

// A bar's height as a share of its width, 0.11 in the game, and its distance from the next in heights, 1.25.
const (
	lowestBar, highestBar       = 0.06, 0.2
	tightestPitch, loosestPitch = 1.05, 1.7
)

var (
	// instruction matches what the game says where a clue otherwise stands.
	instruction = regexp.MustCompile(`(?i)arrange the words|only one letter|rows complete|now complete the`)
	endsClue    = regexp.MustCompile(`(?i)^(the )?top \S bottom`)
)

// A ladder is the bars of a card, from the top.
type ladder struct {
	stack
	bars   []band
	ground color.RGBA // the card's
}

func readCrossclimb(s stack) (card.Card, error) {
	bars := slices.DeleteFunc(slices.Clone(s.bands), func(b band) bool {
		return b.Len() < s.share(lowestBar) || b.Len() > s.share(highestBar) || !s.isBar(b)
	})
	for i, top := range bars {
		for _, bottom := range bars[i+1:] {
			if l, ok := s.ladderBetween(top, bottom); ok {
				return l.read()
			}
		}
	}
	return card.Card{}, ErrNoCard
}

// ladderBetween returns the ladder that two bars are the ends of, if five others lie evenly between them.
func (s stack) ladderBetween(top, bottom band) (ladder, bool) {
	const (
		endsApart = 10 // levels of colour between the two ends, at most
		ownColor  = 8  // and between them and the other bars, at least
	)
	height := max(top.Len(), bottom.Len())
	pitch := (bottom.Middle() - top.Middle()) / (ladderBars - 1)
	isSpaced := pitch > tightestPitch*float64(height) && pitch < loosestPitch*float64(height)
	if !isSpaced || 4*abs(top.Len()-bottom.Len()) > height || distance(top.color, bottom.color) > endsApart {
		return ladder{}, false
	}

	l := ladder{stack: s}
	var gaps []color.RGBA
	for i := range ladderBars {
		from := int(math.Round(top.Middle() + float64(i)*pitch - float64(height)/2))
		bar := band{Span: text.Span{From: from, To: from + height}, color: s.groundOf(from+height/4, from+height*3/4)}
		if i > 0 { // the upper part of a gap may be the shaded edge of the bar above
			gaps = append(gaps, s.groundOf((l.bars[i-1].To+from)/2, from-1))
		}
		l.bars = append(l.bars, bar)
	}
	l.ground = medianColor(gaps)
	return l, l.barsStandApart() && distance(top.color, l.usualColor()) >= ownColor
}

// barsStandApart reports whether the card's ground shows between each two bars, as it does not in a table.
func (l ladder) barsStandApart() bool {
	const faintestBar = 4 // levels from the ground; the game's grey has 10
	for i, bar := range l.bars[1:] {
		nearest := math.MaxInt
		for y := l.bars[i].To - 1; y <= bar.From; y++ {
			nearest = min(nearest, distance(l.groundOf(y, y+1), l.ground))
		}
		apart := distance(bar.color, l.ground)
		if apart < faintestBar || 2*nearest > apart {
			return false
		}
	}
	return true
}

// groundOf returns the colour of some rows.
func (s stack) groundOf(from, to int) color.RGBA {
	var grounds []color.RGBA
	for y := from; y < max(to, from+1); y++ {
		grounds = append(grounds, s.groundAt(y, 0.02, 0.04))
	}
	return medianColor(grounds)
}

// usualColor returns that of the middle bars.
func (l ladder) usualColor() color.RGBA {
	var colors []color.RGBA
	for _, bar := range l.bars[1 : ladderBars-1] {
		colors = append(colors, bar.color)
	}
	return medianColor(colors)
}

// selected returns the middle row whose colour stands out most, or 0 if none does.
func (l ladder) selected() (row int) {
	farthest := 8 // levels
	for i := 1; i < ladderBars-1; i++ {
		if apart := distance(l.bars[i].color, l.usualColor()); apart > farthest {
			row, farthest = i, apart
		}
	}
	return row
}

func (l ladder) read() (card.Card, error) {
	slots, err := l.findSlots()
	if err != nil {
		return card.Card{}, err
	}
	reader, err := text.NewReader()
	if err != nil {
		return card.Card{}, err
	}
	found := card.Card{
		Box:    l.box(text.Span{From: l.bars[0].From, To: l.bars[ladderBars-1].To}, 0),
		Length: len(slots),
	}
	for _, letters := range l.readLetters(reader, slots) {
		found.Rows = append(found.Rows, card.Row{Letters: letters})
	}

	lines, isCut := l.clueLines()
	clue := reader.Paragraph(lines)
	row := l.selected()
	for _, line := range lines {
		found.Detail = found.Detail.Union(line.Box)
	}
	found.Box = found.Box.Union(found.Detail)
	switch {
	case clue.Text == "":
		found.Notes = append(found.Notes, "No clue shows under the ladder.")
		return found, nil
	case lines[0].Ascent() < minAscent:
		return card.Card{}, errTooSmall
	case endsClue.MatchString(clue.Text):
		row = 0
	case instruction.MatchString(clue.Text), row == 0 && l.isLocked(0):
		return found, nil
	}
	if isCut {
		clue = clue.Doubted()
		found.Notes = append(found.Notes, "The clue may be cut off.")
	}
	found.Rows[row].Clue = clue
	return found, nil
}

// clueLines returns the paragraph on the strip under the buttons, and whether it runs into an edge.
func (l ladder) clueLines() (lines []text.Line, isCut bool) {
	const (
		near, far  = -0.06, -0.075 // the strip is wider than the bars, the buttons and its own text
		deepest    = 9             // bar heights: six lines take about four
		sameGround = 9             // levels
	)
	last := l.bars[ladderBars-1]
	under := l.bandsAt(text.Span{From: last.To + last.Len()/4, To: l.img.Rect.Max.Y}, near, far)
	first := slices.IndexFunc(under, func(b band) bool { return !alike(b.color, l.ground) && 2*b.Len() > last.Len() })
	if first < 0 {
		return nil, false
	}
	strip := under[first]
	for _, next := range under[first+1:] {
		if distance(next.color, strip.color) > sameGround {
			break
		}
		strip.To = next.To
	}

	rows := text.Span{From: strip.From + 1, To: min(strip.To, strip.From+deepest*last.Len())}
	ink := l.withoutChevrons(text.InkOf(l.img, l.box(rows, far), strip.color))
	lines = l.firstParagraph(ink.Lines(), strip.From+2*last.Len())
	for _, line := range lines {
		room := line.Box.Inset(-1)
		room.Max.Y = line.Box.Max.Y + int(lines[0].Ascent()/2)
		isCut = isCut || !room.In(ink.Rect)
	}
	return lines, isCut
}

// withoutChevrons leaves out the small marks that stand apart at the strip's sides.
func (l ladder) withoutChevrons(ink text.Ink) text.Ink {
	const gap, widest, nearest = 0.025, 0.07, 0.42 // shares of a bar's width; the last is from the middle
	groups := ink.Columns(ink.Threshold(), l.share(gap))
	kept := text.Span{From: ink.Rect.Min.X, To: ink.Rect.Max.X}
	for _, group := range groups {
		off := int(group.Middle() - l.columns.Middle())
		switch {
		case group.Len() > l.share(widest):
		case off < -l.share(nearest):
			kept.From = group.To + 1
		case off > l.share(nearest):
			kept.To = min(kept.To, group.From-1)
		}
	}
	return ink.WithinColumns(kept)
}

// firstParagraph returns the centred lines that follow each other closely, from one that starts above some row.
func (l ladder) firstParagraph(lines []text.Line, latest int) []text.Line {
	const widestLeading = 2.6 // ascents from one line's bottom to the next one's: a line height of 1.6 and a descender
	for i, line := range lines {
		follows := i == 0 && line.Box.Min.Y < latest ||
			i > 0 && float64(line.Box.Max.Y-lines[i-1].Box.Max.Y) < widestLeading*lines[0].Ascent()
		if !follows || !l.isCentred(line) {
			return lines[:i]
		}
	}
	return lines
}
