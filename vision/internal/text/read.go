package text

import (
	"cmp"
	"image"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"puzzle-arena/internal/card"
	"puzzle-arena/nn"
	"puzzle-arena/vision/internal/render"
)

const (
	// sureShare is the share of a line's spellings that must have a word for it to be sure.
	sureShare = 0.9
	// goodCertainty is that of a line that was measured well. Under it other measures are tried.
	goodCertainty = -0.08
	// poorCertainty is that of a line of which no word is to be trusted.
	poorCertainty = -0.45
	// widestStrip bounds the work on what is no line of a clue: it has room for over 150 characters.
	widestStrip = 2048
)

// A Reader spells lines. It is safe for concurrent use.
type Reader struct{ net *nn.ConvNet }

// NewReader loads the built-in network.
func NewReader() (Reader, error) {
	net, err := nn.EmbeddedConvNet(ModelName)
	return Reader{net: net}, err
}

// Paragraph reads lines that are in one type as one text. Emoji are left out.
func (r Reader) Paragraph(lines []Line) card.Phrase {
	if len(lines) == 0 {
		return card.Phrase{}
	}
	// The longest line is the likeliest to have a tall letter.
	ascent := slices.MaxFunc(lines, func(a, b Line) int { return a.Box.Dx() - b.Box.Dx() }).Ascent()
	var spelled strings.Builder
	var unsure []string
	for i, line := range lines {
		text, doubted := r.line(line, ascent, i == 0 && !line.isStruck())
		spelled.WriteString(text)
		if !brokenWord.MatchString(text) {
			spelled.WriteString(" ")
		}
		unsure = append(unsure, doubted...)
	}

	phrase := card.Phrase{Text: tidy(spelled.String())}
	for _, word := range strings.Fields(phrase.Text) {
		isDoubted := slices.ContainsFunc(unsure, func(part string) bool {
			part = tidy(part)
			return part == word || strings.Contains(word, "-") && part != "" && strings.Contains(word, part)
		})
		if isDoubted && !slices.Contains(phrase.Unsure, word) {
			phrase.Unsure = append(phrase.Unsure, word)
		}
	}
	return phrase
}

var (
	brokenWord    = regexp.MustCompile(`\S[-—]$`)
	bracketedGaps = regexp.MustCompile(`\([ ,]*\)`)
	blanks        = regexp.MustCompile(`_+`)
	loosePadding  = strings.NewReplacer("( ", "(", " )", ")")
)

// tidy drops emoji and the brackets that held nothing else, and gives dashes and blanks one length.
func tidy(text string) string {
	text = strings.ReplaceAll(text, string(render.Emoji), " ")
	text = bracketedGaps.ReplaceAllString(text, "")
	text = strings.ReplaceAll(text, "—", "-") // some fonts' hyphen is as long as others' dash
	text = blanks.ReplaceAllString(text, "___")
	return loosePadding.Replace(strings.Join(strings.Fields(text), " "))
}

// line returns a line's text and its unsure words, from the mean of a few looks at it.
func (r Reader) line(line Line, ascent float64, opensText bool) (text string, unsure []string) {
	isBlankAlone := float64(line.Box.Dy()) < ascent/3 && float64(line.Box.Dx()) > ascent
	if isBlankAlone {
		return "_", nil
	}
	if ascent < minLineHeight {
		return "", nil
	}

	best, first := r.bestMeasure(line, ascent)
	chances := first.spellings(opensText)
	for _, m := range best.variations() {
		for spelling, chance := range r.look(line.ink, line.Box, m).spellings(opensText) {
			chances[spelling] += chance
		}
	}
	spellings := slices.SortedFunc(maps.Keys(chances), func(a, b string) int {
		return cmp.Or(cmp.Compare(chances[b], chances[a]), cmp.Compare(a, b))
	})

	for _, word := range strings.Fields(spellings[0]) {
		if shareWith(word, spellings, chances) < sureShare || first.certainty() < poorCertainty {
			unsure = append(unsure, word)
		}
	}
	return spellings[0], unsure
}

// shareWith returns the share of the spellings that have a word, whatever its punctuation.
func shareWith(word string, spellings []string, chances map[string]float64) float64 {
	bare := func(word string) string {
		return strings.TrimFunc(word, func(r rune) bool { return isPunctuation(r) && r != '_' })
	}
	if bare(word) == "" {
		return 1
	}
	isWord := func(other string) bool { return bare(other) == bare(word) }
	var with, total float64
	for _, spelling := range spellings {
		total += chances[spelling]
		if slices.ContainsFunc(strings.Fields(spelling), isWord) {
			with += chances[spelling]
		}
	}
	return with / total
}

// variations returns a slightly larger and a slightly smaller measure, whose mistakes are other ones.
func (m measure) variations() []measure {
	return []measure{
		{baseline: m.baseline + 0.03*m.ascent, ascent: 1.08 * m.ascent},
		{baseline: m.baseline - 0.03*m.ascent, ascent: 0.93 * m.ascent},
	}
}

// bestMeasure returns the measure under which the network is surest of a line. The line's own may be off:
// it may have no tall letter, an emoji that is taller than any, or more descenders than other letters.
func (r Reader) bestMeasure(line Line, ascent float64) (measure, frames) {
	const (
		emojiToTall = 0.8
		handicap    = 1.5 // how many times less unsure another measure must be
	)
	baselines := line.baselines()
	best := measure{baseline: baselines[0], ascent: ascent}
	seen := r.look(line.ink, line.Box, best)
	if seen.certainty() > goodCertainty {
		return best, seen
	}

	toBeat := seen.certainty() / handicap
	for _, baseline := range baselines {
		own := max(baseline-float64(line.Box.Min.Y), minLineHeight)
		for _, scale := range []float64{1, smallToTall, emojiToTall} {
			other := measure{baseline: baseline, ascent: scale * own}
			if f := r.look(line.ink, line.Box, other); f.certainty() > toBeat {
				best, seen, toBeat = other, f, f.certainty()
			}
		}
	}
	return best, seen
}

// look runs the network on the print in a box.
func (r Reader) look(ink Ink, box image.Rectangle, m measure) frames {
	width := min(int(float64(box.Dx())/m.columnStep()+2*stripMargin), widestStrip)
	strip := nn.NewTensor(1, stripHeight, width, 1)
	ink.resample(strip.Data, float64(box.Min.X)-stripMargin*m.columnStep(), m)
	outputs, _ := r.net.Predict(strip) // a strip always has the network's height, and its margins are wide enough
	return slices.Collect(slices.Chunk(outputs[headName].Data, len(alphabet)))
}

// lookalikes are what a lone capital may be taken for, besides its small letter.
var lookalikes = map[rune]rune{'l': 'I', '1': 'I', '0': 'O'}

// Capital reads one capital letter that stands alone, given the box of its print and the rows that capitals fill.
func (r Reader) Capital(ink Ink, box image.Rectangle, rows Span) (letter byte, chance float64) {
	const capitalToTall = 1.05
	m := measure{baseline: float64(rows.To), ascent: capitalToTall * float64(rows.Len())}
	looks := append(m.variations(), m)

	var chances [26]float64
	for _, m := range looks {
		var peaks [26]float64
		for _, frame := range r.look(ink, box, m) {
			for i, sum := range capitalsIn(frame) {
				peaks[i] = max(peaks[i], sum)
			}
		}
		total := 0.0
		for _, peak := range peaks {
			total += peak
		}
		for i, peak := range peaks {
			chances[i] += peak / math.Max(total, 1) / float64(len(looks))
		}
	}
	chance = slices.Max(chances[:])
	return 'A' + byte(slices.Index(chances[:], chance)), chance
}

// capitalsIn returns the probability of each capital in a frame, with that of what looks like it.
func capitalsIn(frame []float32) (sums [26]float64) {
	for class, char := range alphabet {
		capital := cmp.Or(lookalikes[char], unicode.ToUpper(char))
		if capital >= 'A' && capital <= 'Z' {
			sums[capital-'A'] += float64(frame[class])
		}
	}
	return sums
}
