package solve

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

func newWelcome(host *screen.Host, try func(solver.Kind), startEmpty func()) fyne.CanvasObject {
	keys := "Ctrl+V"
	if runtime.GOOS == "darwin" {
		keys = "Cmd+V"
	}
	samples := kit.CenteredFlow(4)
	for _, game := range games.All {
		face := kit.Column(6, container.NewCenter(newPreview(host, game)), kit.Caption(game.Name).Centered())
		samples.Add(kit.NewTile(kit.Fixed(86, 0, kit.Inset(0, 8, face)), func() { try(game.Kind) }))
	}
	emblem := widget.NewIcon(theme.NewColoredResource(kit.IconSolve, theme.ColorNamePrimary))
	invitation := kit.Card(kit.Inset(kit.Gap, 20, kit.Column(10,
		container.NewCenter(kit.Fixed(44, 44, emblem)),
		kit.Heading("Paste a screenshot").Centered(),
		kit.Muted("Press "+keys+" or drop a file here. A puzzle, a chess board or typed text will do.").Centered().Wrapped(),
		kit.Inset(0, 4, kit.CenteredFlow(kit.Gap,
			kit.Primary("Paste", theme.ContentPasteIcon(), host.Paste),
			widget.NewButtonWithIcon("Open…", theme.FolderOpenIcon(), host.Open))))))
	return kit.Page(660, kit.Column(kit.Gap,
		kit.Grow(), invitation,
		kit.Inset(0, 6, kit.Muted("Or try a sample").Centered()), samples,
		kit.CenteredFlow(0, kit.Quiet(string(screen.EmptyBoard), theme.GridIcon(), startEmpty)), kit.Grow()))
}

func (s *solveScreen) trySample(kind solver.Kind) {
	job.Start(s.lane, "Making a sample", func(ctx context.Context) (pipeline.Result, error) {
		picture, err := pipeline.Sample(ctx, kind, rand.Uint64())
		if err != nil {
			return pipeline.Result{Err: fmt.Errorf("no sample could be made: %w", err)}, nil
		}
		return pipeline.FromImage(ctx, pipeline.Options{}, picture), nil
	}, func(result pipeline.Result, err error) {
		if err == nil {
			s.accept(result, sample)
		}
	})
}

const previewSide = 68

// A preview is a small solved board of one game, in the theme's light or dark.
type preview struct {
	widget.BaseWidget
	image    *canvas.Image
	variants map[bool]image.Image // by darkness
}

func newPreview(host *screen.Host, game solver.Game) *preview {
	p := &preview{image: &canvas.Image{FillMode: canvas.ImageFillContain}}
	p.image.SetMinSize(fyne.NewSquareSize(previewSide))
	p.ExtendBaseWidget(p)
	job.Start(host.Jobs.NewLane(), "", func(ctx context.Context) (map[bool]image.Image, error) {
		puzzle, answer, err := game.Generate(ctx, rand.New(rand.NewPCG(1, 1)), solver.Order{Size: game.Sizes[0], Level: solver.Easy})
		if err != nil {
			return nil, err
		}
		const side = 2 * previewSide // sharp at double scale too
		return map[bool]image.Image{false: marks.Thumbnail(puzzle, answer, side, false), true: marks.Thumbnail(puzzle, answer, side, true)}, nil
	}, func(variants map[bool]image.Image, _ error) { // without one, the game's name is enough
		p.variants = variants
		p.Refresh()
	})
	return p
}

func (p *preview) CreateRenderer() fyne.WidgetRenderer {
	p.image.Image = p.variants[kit.IsDark()]
	return previewRenderer{widget.NewSimpleRenderer(p.image), p}
}

type previewRenderer struct {
	fyne.WidgetRenderer
	preview *preview
}

func (r previewRenderer) Refresh() {
	if wanted := r.preview.variants[kit.IsDark()]; wanted != r.preview.image.Image {
		r.preview.image.Image = wanted
		r.preview.image.Refresh()
	}
}
