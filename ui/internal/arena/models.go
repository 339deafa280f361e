package arena

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/nn"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// A modelsView charts each built-in model's training from its manifest.
type modelsView struct {
	content   fyne.CanvasObject
	work      *job.Lane
	manifests []nn.Manifest

	model, figure           *widget.Select
	banner                  *kit.Banner
	facts, results, command *kit.Text
	loss, validation        *chart
}

// narrowCharts is the width below which one chart goes above the other.
const narrowCharts = 620

func newModelsView(host *screen.Host) *modelsView {
	v := &modelsView{
		work:       host.Jobs.NewLane(),
		banner:     kit.NewBanner(),
		loss:       newChart(),
		validation: newChart(),
		facts:      kit.NewText("").Wrapped(),
		results:    kit.NewText("").Wrapped(),
		command:    kit.Muted("").Wrapped(),
	}
	v.model = widget.NewSelect(nil, func(string) { v.showModel() })
	v.figure = widget.NewSelect(nil, v.showFigure)
	card := func(heading, plot fyne.CanvasObject) fyne.CanvasObject {
		return kit.Card(kit.Column(kit.Gap, kit.Fixed(0, 36, heading), kit.Grow(plot)))
	}
	charts := container.NewGridWithColumns(2,
		card(kit.Row(kit.Gap, kit.NewText("Training loss").Bold()), v.loss),
		card(kit.Row(kit.Gap, kit.NewText("Validation").Bold(), kit.Grow(v.figure)), v.validation),
	)
	arrange := func(narrow bool) {
		columns := 2
		if narrow {
			columns = 1
		}
		charts.Layout = layout.NewGridLayoutWithColumns(columns)
	}
	v.content = kit.Column(kit.Gap,
		kit.Row(kit.Gap, kit.Fixed(200, 0, v.model)), v.banner, v.facts, v.results,
		kit.Grow(kit.Responsive(narrowCharts, arrange, charts)), kit.Caption(glossary).Wrapped(), v.command,
	)
	return v
}

// show loads the manifests on first use, and starts on the model of that name if there is one.
func (v *modelsView) show(name string) {
	if v.manifests != nil {
		return
	}
	load := func(context.Context) ([]nn.Manifest, error) { return nn.Manifests() }
	job.Start(v.work, "", load, func(manifests []nn.Manifest, err error) {
		if err != nil {
			v.banner.Say(kit.Alarm, kit.Sentence(err.Error()))
			return
		}
		v.manifests = manifests
		for _, m := range manifests {
			v.model.Options = append(v.model.Options, m.Name)
		}
		v.model.SetSelectedIndex(max(slices.Index(v.model.Options, name), 0))
	})
}

func (v *modelsView) manifest() nn.Manifest { return v.manifests[v.model.SelectedIndex()] }

func (v *modelsView) showModel() {
	m := v.manifest()
	data := strings.TrimSuffix(m.Data, ".")
	v.facts.SetText(fmt.Sprintf("%d weights, trained for %d steps on %s.", m.Weights, m.Steps, data))
	v.results.SetText(fmt.Sprintf("On examples kept out of training: %v.", m.Validation))
	kit.ShowIf(len(m.Validation) > 0, v.results)
	v.command.SetText(m.Command)
	var losses []point
	for _, p := range m.Curve {
		losses = append(losses, point{step: float64(p.Step), value: p.Loss})
	}
	v.loss.set("loss (lower is better)", losses)
	v.figure.Options = slices.Sorted(maps.Keys(m.Validation))
	v.figure.ClearSelected()
	v.figure.SetSelectedIndex(0)
	v.content.Refresh()
}

func (v *modelsView) showFigure(name string) {
	var values []point
	for _, p := range v.manifest().Curve {
		if value, measured := p.Validation[name]; measured {
			values = append(values, point{step: float64(p.Step), value: value})
		}
	}
	v.validation.set(axisOf(name), values)
}

// axisOf names the axis of a validation figure, and says which way is good.
func axisOf(figure string) string {
	if strings.HasSuffix(figure, "loss") || strings.HasSuffix(figure, "error") {
		return figure + " (lower is better)"
	}
	return figure + " (higher is better)"
}

const glossary = "Weights are the numbers that a network learns, and a step adjusts them once. " +
	"Loss is how far its answers are from the right ones. Validation tries it on examples kept out of training."
