package screen

import (
	"context"
	"image"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/marks"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
)

const previewSide = 68

type preview struct {
	widget.BaseWidget
	image    *canvas.Image
	variants map[bool]image.Image // by darkness
}

// NewPreview returns a small solved board of one game, which follows the theme's light or dark.
func NewPreview(host *Host, game solver.Game) fyne.CanvasObject {
	p := &preview{image: &canvas.Image{FillMode: canvas.ImageFillContain}}
	p.image.SetMinSize(fyne.NewSquareSize(previewSide))
	p.ExtendBaseWidget(p)
	job.Start(host.Jobs.NewLane(), "", func(ctx context.Context) (map[bool]image.Image, error) {
		order := solver.Order{Size: game.Sizes[0], Level: solver.Easy}
		puzzle, answer, err := game.Generate(ctx, rand.New(rand.NewPCG(1, 1)), order)
		if err != nil {
			return nil, err
		}
		const side = 2 * previewSide // sharp at double scale too
		return map[bool]image.Image{
			false: marks.Thumbnail(puzzle, answer, side, false),
			true:  marks.Thumbnail(puzzle, answer, side, true),
		}, nil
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
	wanted := r.preview.variants[kit.IsDark()]
	if wanted != r.preview.image.Image {
		r.preview.image.Image = wanted
		r.preview.image.Refresh()
	}
}
