package history

import (
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"puzzle-arena/internal/daily"
)

func TestEveryMarkOfATrendLiesWithinItsChart(t *testing.T) {
	test.NewTempApp(t)
	rng := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		random := trend{measure: seconds}
		days, longest := 1+rng.IntN(200), 1<<rng.IntN(17)
		for range 1 + rng.IntN(20) {
			day := daily.Day(20_000 + rng.IntN(days))
			random.scores = append(random.scores, score{day: day, value: float64(rng.IntN(longest))})
		}

		chart := random.plot()
		chart.Resize(fyne.NewSize(250, chart.MinSize().Height))
		for _, shape := range test.WidgetRenderer(chart).Objects() {
			end := shape.Position().Add(shape.Size())
			if shape.Position().Y < 0 || end.X > chart.Size().Width || end.Y > chart.Size().Height {
				t.Fatalf("%+v lies outside the chart of %+v", shape, random.scores)
			}
		}
	}
}
