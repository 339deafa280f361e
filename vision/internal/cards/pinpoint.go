package cards

import (
	"errors"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"puzzle-arena/internal/card"
	"puzzle-arena/vision/internal/text"
)

// Pinpoint reads five bands that touch and darken in steps, each with a centred clue or "CLUE n".
var Pinpoint = Reader{Kind: "pinpoint", read: readPinpoint, Draw: drawPinpoint}

const pinpointBands = 5

// A band's height, as a share of its width. The game's are 0.1 to 0.15, and more with two lines.
const lowestBand, highestBand = 0.06, 0.33

// placeholder matches what a band says until it is turned, though its figure is misread or the pointer is near.
var placeholder = regexp.MustCompile(`^(?i:c ?[li] ?u ?e ?\d)$|CLUE|LUE \d`)

var errPinpointCut = errors.New("the Pinpoint card is cut off: all five of its bands must show")

func readPinpoint(s stack) (card.Card, error) {
	const leastSteps = 3 // enough to say that a card is cut off
	for first := 0; first < len(s.bands); first++ {
		graded := s.gradedFrom(first)
		if len(graded) < leastSteps {
			continue
		}
		found, err := s.readBands(graded, s.bands[first+len(graded):])
		if !errors.Is(err, ErrNoCard) {
			return found, err
		}
		first += len(graded) - 2 // the last may open another run
	}
	return card.Card{}, ErrNoCard
}

// gradedFrom returns the bands from one on that touch, and get darker or lighter by about even steps.
func (s stack) gradedFrom(first int) []band {
	const maxStep = 48 // levels; the game's are 20 to 28, and the answer's band is 120 from the fifth
	end := first
	for ; end < len(s.bands); end++ {
		b := s.bands[end]
		if b.Len() < s.share(lowestBand) || b.Len() > s.share(highestBand) || !s.isBar(b) {
			break
		}
		if end == first {
			continue
		}
		step := luma(b.color) - luma(s.bands[end-1].color)
		firstStep := luma(s.bands[first+1].color) - luma(s.bands[first].color)
		if !s.touch(s.bands[end-1], b) || step*firstStep <= 0 || abs(step) > maxStep {
			break
		}
	}
	// In a tight crop, the card's margin may pass for a band.
	run := s.bands[first:end]
	if len(run) > pinpointBands && len(s.inkOf(run[0]).Lines()) == 0 {
		return nil
	}
	return run
}

func (s stack) touch(upper, lower band) bool { return lower.From-upper.To <= max(s.share(0.02), 4) }

func (s stack) readBands(bands, below []band) (card.Card, error) {
	var lines [][]text.Line
	for _, b := range bands {
		lines = append(lines, s.linesOf(b))
	}
	freeLeft, freeRight := s.standsFree(bands)
	if !s.areLabels(bands, lines) || !freeLeft && !freeRight {
		return card.Card{}, ErrNoCard
	}
	reader, err := text.NewReader()
	if err != nil {
		return card.Card{}, err
	}

	found := card.Card{Box: s.box(text.Span{From: bands[0].From, To: bands[len(bands)-1].To}, 0)}
	hidden := s.readClues(reader, lines, &found)
	bottom := found.Box.Max.Y
	ended := false
	if len(below) > 0 && s.touch(bands[len(bands)-1], below[0]) && s.isBar(below[0]) {
		if answer := s.linesOf(below[0]); s.allCentred(answer) {
			ended = strings.HasSuffix(reader.Paragraph(answer).Text, "!")
			bottom = below[0].To
		}
	}

	// Only the game's own words, or else its blues on a plain ground, tell five graded bands from any others.
	hasItsLook := len(bands) >= pinpointBands && isBlue(bands) && freeLeft && freeRight
	isTold := hidden || ended || hasItsLook && hasWords(found.Rows)
	switch {
	case !isTold:
		return card.Card{}, ErrNoCard
	case len(bands) < pinpointBands:
		return card.Card{}, errPinpointCut
	case !slices.ContainsFunc(lines, func(l []text.Line) bool { return len(l) > 0 && l[0].Ascent() >= minAscent }):
		return card.Card{}, errTooSmall
	}
	found.Tried = s.triedUnder(reader, bottom)
	return found, nil
}

// readClues adds a row for each band's lines, and reports whether any is still to be turned.
// Clues turn from the top, so nothing is read after the first that is not.
func (s stack) readClues(reader text.Reader, bands [][]text.Line, found *card.Card) (hidden bool) {
	found.Rows = make([]card.Row, len(bands))
	for i, lines := range bands {
		clue := reader.Paragraph(lines)
		switch {
		case placeholder.MatchString(clue.Text):
			return true
		case clue.Text == "":
			found.Notes = append(found.Notes, fmt.Sprintf("Clue %d has no words that can be read.", i+1))
		case lines[0].Ascent() < minAscent, !s.allCentred(lines):
			clue = clue.Doubted()
		}
		found.Rows[i].Clue = clue
	}
	return false
}

// linesOf returns a band's lines of print, without a pointer that is clear of them.
func (s stack) linesOf(b band) []text.Line {
	const (
		widestSpace   = 0.028 // shares of the width
		widestPointer = 0.08
		offCentre     = 0.015
	)
	ink := s.inkOf(b)
	ink.OrientBy(s.box(b.Span, 0.44)) // a white pointer may outshine small black print
	groups := ink.Columns(ink.Threshold(), s.share(widestSpace))
	if len(groups) < 2 {
		return ink.Lines()
	}

	isCentred := func(groups []text.Span) bool {
		all := text.Span{From: groups[0].From, To: groups[len(groups)-1].To}
		return abs(int(all.Middle()-s.columns.Middle())) <= s.share(offCentre)+sampleStep/2
	}
	last := len(groups) - 1
	switch {
	case isCentred(groups):
	case groups[0].Len() < s.share(widestPointer) && isCentred(groups[1:]):
		ink = ink.WithinColumns(text.Span{From: groups[1].From - 2, To: s.columns.To})
	case groups[last].Len() < s.share(widestPointer) && isCentred(groups[:last]):
		ink = ink.WithinColumns(text.Span{From: s.columns.From, To: groups[last-1].To + 2})
	}
	return ink.Lines()
}

func (s stack) allCentred(lines []text.Line) bool {
	return len(lines) > 0 && !slices.ContainsFunc(lines, func(line text.Line) bool { return !s.isCentred(line) })
}

// areLabels reports whether the bands' lines are centred, and small beside them as a table's are not.
func (s stack) areLabels(bands []band, lines [][]text.Line) bool {
	const (
		tallest = 0.42 // of a band's height, the median ascent: the game has 0.3, and a spreadsheet 0.5
		spoiled = 1    // a band may be turning, have a pale emoji alone, or lie under the pointer
	)
	var sizes []float64
	for i, b := range bands {
		if s.allCentred(lines[i]) {
			sizes = append(sizes, lines[i][0].Ascent()/float64(b.Len()))
		}
	}
	slices.Sort(sizes)
	return len(sizes) >= len(bands)-spoiled && sizes[len(sizes)/2] <= tallest
}

// standsFree reports whether the ground on each side of some bands is plain, where a table has rules and more cells.
func (s stack) standsFree(bands []band) (left, right bool) {
	const (
		noise   = 10 // levels
		spoiled = 50 // one row in so many may differ
	)
	rows := text.Span{From: bands[0].From, To: bands[len(bands)-1].To}
	reach := sampleStep + max(s.share(0.012), 3)
	isPlain := func(x int) bool {
		if !image.Pt(x, rows.From).In(s.img.Rect) {
			return true
		}
		changes := 0
		for y := rows.From + 1; y < rows.To; y++ {
			if abs(luma(s.at(x, y))-luma(s.at(x, y-1))) > noise {
				changes++
			}
		}
		return changes <= min(rows.Len()/spoiled, 4)
	}
	return isPlain(s.columns.From - reach), isPlain(s.columns.To + reach)
}

func isBlue(bands []band) bool {
	const leastTint = 20 // levels of blue over red
	return !slices.ContainsFunc(bands, func(b band) bool {
		return int(b.color.B) < int(b.color.R)+leastTint || b.color.B < b.color.G
	})
}

// hasWords tells clues from a scale of figures.
func hasWords(rows []card.Row) bool {
	return slices.ContainsFunc(rows, func(row card.Row) bool {
		return strings.ContainsFunc(row.Clue.Text, unicode.IsLetter)
	})
}

// triedUnder reads the guesses that are struck through under the bands. No other text there is read.
func (s stack) triedUnder(reader text.Reader, top int) (tried []string) {
	const (
		depth      = 0.45 // of the width: room for five guesses on a line each
		sameGround = 40   // levels between the card, the guesses' box and the page
	)
	rows := text.Span{From: top + s.share(0.02), To: top + s.share(0.02)}
	ground := s.groundAt(rows.From, 0.005, 0.01)
	for rows.To < min(top+s.share(depth), s.img.Rect.Max.Y) &&
		distance(s.groundAt(rows.To, 0.005, 0.01), ground) < sameGround {
		rows.To++
	}

	for _, line := range text.InkOf(s.img, s.box(rows, 0.008), ground).Lines() {
		for _, part := range line.Struck() {
			for guess := range strings.SplitSeq(reader.Paragraph([]text.Line{part}).Text, ",") {
				if strings.ContainsFunc(guess, unicode.IsLetter) {
					tried = append(tried, strings.ToLower(strings.TrimSpace(guess)))
				}
			}
		}
	}
	return tried
}
