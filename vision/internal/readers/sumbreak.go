package readers

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/internal/sumbreak"
	"puzzle-arena/solver"
	"puzzle-arena/vision/internal/render"
	"puzzle-arena/vision/internal/training"
)

var sumbreakReader = &Reader{
	name:  "sumbreak",
	about: "Sumbreak's tiles, as squares or circles",
	games: []game{{kind: sumbreak.Kind, blank: blankSumbreak, painter: render.Sumbreak}},
	// Its digits may be a tenth of a cell high, so the middle of the cell is enlarged.
	crop: crop{pitch: 80, side: 64, offset: 8},
	heads: []head{
		{name: "sign", classes: hiddenTile + 1, label: signLabel},
		digitHead(0), digitHead(1), digitHead(2), digitHead(3),
	},
	channels: 48,
	steps:    5000,
	loose:    true,
	read:     readSumbreak,
}

// blankSumbreak takes square boards alone: with no frame to go by, an oblong one cannot be told from a part of one.
func blankSumbreak(rows, cols int) (solver.Board, error) {
	const minSide = 3
	board, err := sumbreak.Blank(rows, cols)
	if err == nil && (rows != cols || rows < minSide) {
		err = errors.New("a Sumbreak board is read from a picture at 3×3, 4×4 or 5×5")
	}
	return board, err
}

// hiddenTile is the class of the sign head that follows the signs: something lies over the cell's middle.
const hiddenTile = int(sumbreak.Plus) + 1

// digitPlaces names the heads that read a tile's digits, from the right. A head's class is its digit plus 1, or 0.
var digitPlaces = [...]string{"units", "tens", "hundreds", "thousands"}

func tileIsHidden(p *render.Picture, c solver.Cell) bool {
	return p.Hides(middleOf(c)) || !p.Shows(middleOf(c))
}

func middleOf(c solver.Cell) paint.Point { return paint.Pt(float64(c.Col)+0.5, float64(c.Row)+0.5) }

func signLabel(p *render.Picture, c solver.Cell) int {
	if tileIsHidden(p, c) {
		return hiddenTile
	}
	return int(sumbreak.TileOf(p.Board.Value(solver.At(c))).Sign)
}

func digitHead(place int) head {
	label := func(p *render.Picture, c solver.Cell) int {
		if tileIsHidden(p, c) {
			return training.NoLabel
		}
		n := int(sumbreak.TileOf(p.Board.Value(solver.At(c))).N)
		for range place {
			n /= 10
		}
		if n == 0 {
			return 0
		}
		return n%10 + 1
	}
	return head{name: digitPlaces[place], classes: 11, label: label}
}

func readSumbreak(s *scan) []Reading {
	const tossUp = 0.5
	r := s.newReading()
	page := s.pageColor()
	for _, c := range s.cells {
		options := s.tileOptions(c)
		if options[0].Value == 0 && !s.looksEmpty(c, page) {
			options[0].Chance = min(options[0].Chance, tossUp)
		}
		r.Board = r.Board.With(solver.At(c), options[0].Value)
		r.Odds[solver.At(c)] = options
		s.backgrounds[c] = page
	}
	return []Reading{r}
}

// looksEmpty reports whether a cell's middle is as faint as an empty one's. To the network, so is any without digits.
func (s *scan) looksEmpty(c solver.Cell, page rgb) bool {
	const maxContrast = 110 // the painter's boldest empty cell has about 90
	return medianColor(appendPixels(nil, s.view, s.inside(c, 0.4))).distance(page) < maxContrast
}

// tileOptions lists the likeliest tiles of a cell. What the network gives to a hidden
// tile, or to digits that make no number, is left over, so that it counts as doubt.
func (s *scan) tileOptions(c solver.Cell) []solver.Option {
	signs := s.probs("sign", c)
	empty := signs[sumbreak.Empty]
	// A plain cover looks like the inside of an empty square. The locator tells them apart.
	if empty > signs[hiddenTile] {
		empty += signs[hiddenTile]
	}
	options := []solver.Option{{Value: 0, Chance: empty}}
	for _, number := range s.numberOptions(c) {
		for _, sign := range []sumbreak.Sign{sumbreak.Number, sumbreak.Times, sumbreak.Plus} {
			if value, fits := (sumbreak.Tile{Sign: sign, N: int64(number.Value)}).Value(); fits {
				options = append(options, solver.Option{Value: value, Chance: signs[sign] * number.Chance})
			}
		}
	}
	return likeliestOptions(options)
}

// numberOptions lists the likeliest numbers that a cell's digits make, by a beam search from the right.
func (s *scan) numberOptions(c solver.Cell) []solver.Option {
	var ended []solver.Option
	open := []solver.Option{{Chance: 1}}
	weight := 1
	for place, name := range digitPlaces {
		var longer []solver.Option
		for _, number := range open {
			for digit, prob := range s.probs(name, c)[1:] {
				option := solver.Option{Value: number.Value + digit*weight, Chance: number.Chance * prob}
				longer = append(longer, option)
				if digit != 0 {
					option.Chance *= s.noDigitsFrom(place+1, c)
					ended = append(ended, option)
				}
			}
		}
		open = likeliestOptions(longer)
		weight *= 10
	}
	return likeliestOptions(ended)
}

// noDigitsFrom returns the probability that a cell's number ends before a place.
func (s *scan) noDigitsFrom(place int, c solver.Cell) float32 {
	prob := float32(1)
	for _, name := range digitPlaces[place:] {
		prob *= s.probs(name, c)[0]
	}
	return prob
}

func likeliestOptions(options []solver.Option) []solver.Option {
	const kept = 5
	slices.SortStableFunc(options, func(a, b solver.Option) int { return cmp.Compare(b.Chance, a.Chance) })
	return options[:min(len(options), kept)]
}

// pageColor returns the colour between the tiles, where four cells meet.
func (s *scan) pageColor() rgb {
	var pixels []rgb
	for _, c := range solver.Cells(s.rows-1, s.cols-1) {
		meeting := s.corner(c.Right().Below())
		pixels = appendPixels(pixels, s.view, image.Rectangle{Min: meeting, Max: meeting}.Inset(-2))
	}
	return medianColor(pixels)
}
