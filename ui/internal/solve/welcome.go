package solve

import (
	"context"
	"fmt"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/sample"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/platform"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/today"
)

func newWelcome(host *screen.Host, try func(solver.Kind), startEmpty func()) fyne.CanvasObject {
	samples := kit.CenteredFlow(0)
	addSample := func(kind solver.Kind, preview fyne.CanvasObject) {
		face := kit.Column(6, container.NewCenter(preview), kit.Caption(games.Name(kind)).Centered())
		const margin = 2 // with which the samples just stand in one line in a window of 800 pixels
		samples.Add(kit.NewTile(kit.Inset(margin, 4, face), func() { try(kind) }))
	}
	for _, game := range games.Grids {
		addSample(game.Kind, screen.NewPreview(host, game))
	}
	for _, game := range games.OnCards() {
		addSample(game.Kind, screen.NewCardPreview(host, game))
	}
	return kit.Page(760, kit.Column(kit.Gap,
		kit.Grow(),
		newInvitation(host),
		today.NewCard(host).Content,
		kit.Muted("Or try a sample").Centered(),
		samples,
		kit.CenteredFlow(0, kit.Quiet(string(screen.EmptyBoard), theme.GridIcon(), startEmpty)),
		kit.Grow()))
}

func newInvitation(host *screen.Host) fyne.CanvasObject {
	keys := platform.Shortcut("V")
	advice := "Press " + keys + " or drop a file here. A puzzle, a chess board or typed text will do."
	emblem := widget.NewIcon(theme.NewColoredResource(kit.IconSolve, theme.ColorNamePrimary))
	buttons := newWaysIn(host,
		kit.Primary("Paste", theme.ContentPasteIcon(), host.Paste),
		widget.NewButtonWithIcon("Open…", theme.FolderOpenIcon(), host.Open))
	return kit.Card(kit.Inset(kit.Gap, 4, kit.Column(10,
		kit.CenteredFlow(kit.Gap, kit.Fixed(32, 32, emblem), kit.Heading("Paste a screenshot")),
		kit.Muted(advice).Centered().Wrapped(),
		kit.Inset(0, 2, buttons))))
}

func (s *solveScreen) trySample(kind solver.Kind) {
	job.Start(s.opening, "Making a sample", func(ctx context.Context) (pipeline.Result, error) {
		picture, err := sample.Picture(ctx, kind, rand.Uint64())
		if err != nil {
			return pipeline.Refusal(fmt.Errorf("no sample could be made: %w", err)), nil
		}
		return pipeline.FromImage(ctx, pipeline.Options{}, picture), nil
	}, func(result pipeline.Result, err error) {
		switch {
		case err != nil:
		case result.HasCard():
			s.host.Route(screen.Parcel{Result: &result, Sample: true})
		default:
			s.accept(result, fromSample)
		}
	})
}
