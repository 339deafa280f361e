package arena

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/say"
	"puzzle-arena/nn"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// A modelsView lists the built-in models, explains one, and charts its training from its manifest.
type modelsView struct {
	content fyne.CanvasObject
	work    *job.Lane
	models  []model

	list                                  *widget.List
	model, figure                         *widget.Select // the first takes the list's place in a narrow window
	banner                                *kit.Banner
	pane                                  *pane
	title, about, facts, results, command *kit.Text
	charts, glossary                      fyne.CanvasObject
	loss, validation                      *chart
}

const (
	listWidth   = 230
	roomForList = 620
)

const glossary = "Weights are the numbers that a network learns, and a step adjusts them once. " +
	"Loss is how far its answers are from the right ones. Validation tries it on examples kept out of training."

func newModelsView(host *screen.Host) *modelsView {
	v := &modelsView{
		work:       host.Jobs.NewLane(),
		banner:     kit.NewBanner(),
		loss:       newChart("training steps"),
		validation: newChart("training steps"),
		title:      kit.Title("").Wrapped(),
		about:      kit.NewText("").Wrapped(),
		facts:      kit.Muted("").Wrapped(),
		results:    kit.Muted("").Wrapped(),
		command:    kit.Caption("").Wrapped(),
		glossary:   kit.Caption(glossary).Wrapped(),
	}
	v.model = widget.NewSelect(nil, func(string) { v.showModel() })
	v.figure = widget.NewSelect(nil, v.showFigure)
	v.list = widget.NewList(
		func() int { return len(v.models) },
		func() fyne.CanvasObject { return widget.NewLabel("") },
		func(i widget.ListItemID, row fyne.CanvasObject) { row.(*widget.Label).SetText(v.models[i].title) },
	)
	v.list.HideSeparators = true
	v.list.OnSelected = v.model.SetSelectedIndex

	card := func(heading, plot fyne.CanvasObject) fyne.CanvasObject {
		return kit.Card(kit.Column(kit.Gap, kit.Fixed(0, 36, heading), kit.Grow(plot)))
	}
	v.charts = pair(
		card(kit.Row(kit.Gap, kit.NewText("Training loss").Bold()), v.loss),
		card(kit.Row(kit.Gap, kit.NewText("Validation").Bold(), kit.Grow(v.figure)), v.validation),
	)
	v.pane = newPane(kit.Column(kit.Gap,
		v.title, v.about, v.facts, v.results, v.command, kit.Grow(v.charts), v.glossary), v.typedKey)

	side := kit.Inset(kit.Gap, 0, kit.Fixed(listWidth, 0, v.list))
	arrange := func(narrow bool) {
		kit.ShowIf(narrow, v.model)
		kit.ShowIf(!narrow, side, v.title)
	}
	detail := kit.Column(kit.Gap, v.model, v.banner, kit.Grow(v.pane))
	v.content = kit.Responsive(roomForList, arrange, container.NewBorder(nil, nil, side, nil, detail))
	return v
}

// show loads the catalogue on first use, and starts on the model of that name if there is one.
func (v *modelsView) show(name string) {
	if v.models != nil {
		return
	}
	load := func(context.Context) ([]model, error) { return catalogue() }
	job.Start(v.work, "", load, func(models []model, err error) {
		if err != nil {
			v.banner.Say(kit.Alarm, say.Sentence(err.Error()))
			return
		}
		v.models = models
		for _, m := range models {
			v.model.Options = append(v.model.Options, m.title)
		}
		v.list.Refresh()
		v.model.SetSelectedIndex(max(slices.IndexFunc(models, func(m model) bool { return m.name == name }), 0))
	})
}

func (v *modelsView) typedKey(key fyne.KeyName) {
	switch key {
	case fyne.KeyLeft:
		v.model.SetSelectedIndex(v.model.SelectedIndex() - 1)
	case fyne.KeyRight:
		v.model.SetSelectedIndex(v.model.SelectedIndex() + 1)
	}
}

func (v *modelsView) chosen() model { return v.models[v.model.SelectedIndex()] }

func (v *modelsView) showModel() {
	m := v.chosen()
	v.list.Select(v.model.SelectedIndex())
	v.title.SetText(m.title)
	v.about.SetText(m.about)
	v.facts.SetText(m.facts())
	v.command.SetText("Made by: " + m.command())
	kit.ShowIf(m.manifest != nil, v.charts, v.glossary)
	kit.ShowIf(m.manifest != nil && len(m.manifest.Validation) > 0, v.results)
	if m.manifest != nil {
		v.showTraining(m.manifest)
	}
	v.content.Refresh()
	v.pane.scroll.ScrollToTop()
}

func (v *modelsView) showTraining(manifest *nn.Manifest) {
	v.results.SetText(fmt.Sprintf("On examples kept out of training: %v.", manifest.Validation))
	var losses []point
	for _, p := range manifest.Curve {
		losses = append(losses, point{step: float64(p.Step), value: p.Loss})
	}
	v.loss.set("loss (lower is better)", losses)
	v.figure.Options = slices.Sorted(maps.Keys(manifest.Validation))
	v.figure.ClearSelected()
	v.figure.SetSelectedIndex(0)
}

func (v *modelsView) showFigure(name string) {
	var values []point
	for _, p := range v.chosen().manifest.Curve {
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
