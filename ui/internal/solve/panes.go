package solve

import (
	"fyne.io/fyne/v2"

	"puzzle-arena/ui/internal/kit"
)

const (
	paneGap      = 16
	captionRoom  = 34 // over each board
	messageRoom  = 50 // kept under the boards, so that they stay still when a message comes and goes
	smallestPane = 150
)

// panes lays out the picture and the reading side by side, and the messages under them.
type panes struct {
	aspect float32 // a board's height over its width
}

// The objects are the picture's pane, the reading's pane and the messages.
func (p *panes) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(smallestPane, smallestPane+captionRoom+kit.Gap+objects[2].MinSize().Height)
}

func (p *panes) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	var shown []fyne.CanvasObject
	for _, pane := range objects[:2] {
		if pane.Visible() {
			shown = append(shown, pane)
		}
	}
	messages, count := objects[2], float32(max(len(shown), 1))
	messages.Resize(fyne.NewSize(size.Width, messages.Size().Height))
	need := messages.MinSize().Height

	widest := (size.Width - paneGap*(count-1)) / count
	height := min(widest*p.aspect, size.Height-captionRoom-kit.Gap-max(need, messageRoom))
	width := min(max(height/p.aspect, 300), widest) // a caption needs that much
	left := (size.Width - width*count - paneGap*(count-1)) / 2
	for i, pane := range shown {
		kit.Place(pane, left+float32(i)*(width+paneGap), 0, width, captionRoom+height)
	}
	kit.Place(messages, 0, captionRoom+height+kit.Gap, size.Width, need)
}

func pane(caption, board fyne.CanvasObject) fyne.CanvasObject {
	return kit.Column(0, kit.Fixed(0, captionRoom, caption), kit.Grow(board))
}
