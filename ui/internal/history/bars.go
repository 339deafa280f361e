package history

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzle-arena/ui/internal/kit"
)

// A bar stands on the foot of a chart. Its measures are fractions of the chart's.
type bar struct {
	x, width, height float32
	ink              fyne.ThemeColorName
}

type barLayout struct {
	bars   []bar
	height float32
}

func newBars(height float32, bars []bar) fyne.CanvasObject {
	chart := container.New(barLayout{bars: bars, height: height})
	for _, bar := range bars {
		shape := kit.NewPanel(bar.ink)
		shape.Radius = 3
		kit.ShowIf(bar.width > 0, shape)
		chart.Add(shape)
	}
	return chart
}

func (l barLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(60, l.height) }

func (l barLayout) Layout(shapes []fyne.CanvasObject, size fyne.Size) {
	const gap = 2 // between bars, and the least width of one
	for i, shape := range shapes {
		bar := l.bars[i]
		width := max(bar.width*size.Width-gap, gap)
		kit.Place(shape, bar.x*size.Width, (1-bar.height)*size.Height, width, bar.height*size.Height)
	}
}
