package marks

import (
	"image/color"
	"math"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// GoesByColor reports whether a player of a game tells its regions or clues apart by their colours.
func GoesByColor(kind solver.Kind) bool { return looks[kind].cellColors != nil }

// ColorNames returns what names the colour of the region or clue at a cell, as a sheet in some colours draws it.
// The name is "" where it would not tell that one from another.
func ColorNames(board solver.Board, colors []color.RGBA) func(solver.Cell) string {
	s := NewSheet(paint.Canvas{}, board, colors, false)
	if s.look.cellColors == nil {
		return nil
	}
	byCell := s.look.cellColors(s)
	all := make(map[paint.Color]bool)
	for _, c := range byCell {
		all[c] = true
	}
	return func(cell solver.Cell) string {
		const unlike = 70 // in levels of 255: a colour this far from the picture's stands in for one that was no use
		c, coloured := byCell[cell]
		if !coloured || (s.colors != nil && c.Distance(s.colors[cell.Row*s.cols+cell.Col]) > unlike) {
			return ""
		}
		return nameAmong(c, all)
	}
}

// nameAmong names a colour. Of several with one name, the lightest and the darkest are called so.
func nameAmong(c paint.Color, all map[paint.Color]bool) string {
	const plainStep = 0.07 // in luma: a smaller difference is hard to see between places that lie apart
	name := colorName(c)
	lightest, darkest := true, true
	for other := range all {
		if other != c && colorName(other) == name {
			lightest = lightest && c.Luma() > other.Luma()+plainStep
			darkest = darkest && c.Luma() < other.Luma()-plainStep
		}
	}
	switch {
	case lightest && darkest:
		return name
	case lightest:
		return "lighter " + name
	case darkest:
		return "darker " + name
	}
	return ""
}

// hueNames go round the colour wheel, each up to an angle in degrees.
var hueNames = []struct {
	upTo float64
	name string
}{
	{16, "red"}, {42, "orange"}, {72, "yellow"}, {160, "green"}, {192, "turquoise"},
	{245, "blue"}, {295, "purple"}, {348, "pink"}, {360, "red"},
}

// colorName gives a colour its everyday name.
func colorName(c paint.Color) string {
	const (
		grey  = 0.06 // less chroma shows no hue
		slate = 0.15 // a blue with less chroma passes for grey, unless it is pale
		muted = 0.2  // a yellow or orange with less chroma is beige
		deep  = 0.76 // the strongest channel, under which orange is brown and yellow is olive
		pale  = 0.72 // in luma
	)
	name := hueName(c)
	isDeep := float64(max(c.R, c.G, c.B))/0xFF < deep
	isWarm := name == "orange" || name == "yellow"
	switch {
	case c.Chroma() < grey && c.Luma() > 0.96:
		return "white"
	case c.Chroma() < grey, name == "blue" && c.Chroma() < slate && c.Luma() < pale:
		return "grey"
	case isWarm && c.Chroma() < muted:
		return "beige"
	case name == "orange" && isDeep:
		return "brown"
	case name == "yellow" && isDeep:
		return "olive"
	case name == "red" && c.Luma() > pale:
		return "pink"
	}
	return name
}

func hueName(c paint.Color) string {
	r := float64(c.R)
	g := float64(c.G)
	b := float64(c.B)
	angle := math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b)
	degrees := math.Mod(angle*180/math.Pi+360, 360)
	for _, hue := range hueNames {
		if degrees <= hue.upTo {
			return hue.name
		}
	}
	return ""
}
