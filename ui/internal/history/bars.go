package history

import (
	"strconv"

	"fyne.io/fyne/v2"
)

const (
	barPitch = 22
	barShare = 0.6 // of its pitch that a bar fills
)

// countSteps are the round numbers on an axis of counts.
var countSteps = []int{1, 2, 5, 10, 20, 50, 100, 200, 500, 1000}

// A bar is a count with a name.
type bar struct {
	name  string
	count int
	ink   fyne.ThemeColorName
}

// barChart lays bars one under another, each with its count at its end.
func barChart(counted string, bars []bar) fyne.CanvasObject {
	pitch := 1 / float32(len(bars))
	var names axis
	highest := 0
	for i, bar := range bars {
		names.ticks = append(names.ticks, tick{at: 1 - (float32(i)+0.5)*pitch, label: bar.name})
		highest = max(highest, bar.count)
	}
	counts, end := valueAxis(counted, highest, countSteps, strconv.Itoa)

	p := newPlot(counts, names, float32(len(bars)*barPitch), false)
	half := barShare * pitch / 2
	for i, bar := range bars {
		tip := spot{x: float32(bar.count) / float32(end), y: names.ticks[i].at}
		if bar.count > 0 {
			p.addBar(spot{y: tip.y + half}, spot{x: tip.x, y: tip.y - half}, bar.ink)
		}
		p.addLabel(strconv.Itoa(bar.count), tip, spot{y: 0.5}, fyne.NewDelta(labelGap/2, 0))
	}
	return p
}
