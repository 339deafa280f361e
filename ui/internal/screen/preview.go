package screen

import (
	"context"
	"image"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/marks"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/vision"
)

const previewSide = 62

type preview struct {
	widget.BaseWidget
	paint   func(ctx context.Context, dark bool) (image.Image, error)
	drawing *job.Lane
	image   *canvas.Image
	dark    bool // of the image, or of the one being drawn
}

// NewPreview returns a small solved board of one game, which follows the theme's light or dark.
func NewPreview(host *Host, game solver.Game) fyne.CanvasObject {
	return newPreview(host, func(ctx context.Context, dark bool) (image.Image, error) {
		order := solver.Order{Size: game.Sizes[0], Level: solver.Easy}
		puzzle, answer, err := game.Generate(ctx, rand.New(rand.NewPCG(1, 1)), order)
		if err != nil {
			return nil, err
		}
		const side = 2 * previewSide // sharp at double scale too
		return marks.Thumbnail(puzzle, answer, side, dark), nil
	})
}

// NewCardPreview is NewPreview for a word game's card.
func NewCardPreview(host *Host, game games.Game) fyne.CanvasObject {
	return newPreview(host, func(_ context.Context, dark bool) (image.Image, error) {
		return vision.RenderCard(game.Card.Sample(rand.New(rand.NewPCG(1, 1))), dark), nil
	})
}

func newPreview(host *Host, paint func(context.Context, bool) (image.Image, error)) fyne.CanvasObject {
	p := &preview{paint: paint, drawing: host.Jobs.NewLane(), image: &canvas.Image{FillMode: canvas.ImageFillContain}}
	p.image.SetMinSize(fyne.NewSquareSize(previewSide))
	p.ExtendBaseWidget(p)
	p.draw(kit.IsDark())
	return p
}

func (p *preview) draw(dark bool) {
	p.dark = dark
	job.Start(p.drawing, "", func(ctx context.Context) (image.Image, error) {
		return p.paint(ctx, dark)
	}, func(drawn image.Image, err error) {
		if err == nil { // without one, the game's name is enough
			p.image.Image = drawn
			p.image.Refresh()
		}
	})
}

func (p *preview) CreateRenderer() fyne.WidgetRenderer {
	p.followTheme()
	return previewRenderer{widget.NewSimpleRenderer(p.image), p}
}

func (p *preview) followTheme() {
	if p.dark != kit.IsDark() {
		p.draw(kit.IsDark())
	}
}

type previewRenderer struct {
	fyne.WidgetRenderer
	preview *preview
}

func (r previewRenderer) Refresh() { r.preview.followTheme() }
