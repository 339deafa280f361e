package solve

import (
	"fyne.io/fyne/v2"

	"puzzle-arena/ui/internal/kit"
)

const (
	paneGap      = 16
	captionRoom  = 34 // over each board
	messageRoom  = 50 // kept under the boards, so that they stay still when a message comes and goes
	captionWidth = 290
	smallestPane = 190
)

// panes lays out the picture and the reading side by side, and the messages under them.
type panes struct {
	aspect float32                     // a board's height over its width
	footer func(width float32) float32 // the height of what stands under the reading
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

	width := (size.Width - paneGap*(count-1)) / count
	room := size.Height - captionRoom - kit.Gap - max(need, messageRoom)
	var footer, height float32
	for range 3 { // a narrower board has a taller footer
		if objects[1].Visible() {
			footer = p.footer(width)
		}
		height = min(width*p.aspect, room-footer)
		width = min(max(height/p.aspect, captionWidth), width)
	}
	left := (size.Width - width*count - paneGap*(count-1)) / 2
	for i, pane := range shown {
		own := captionRoom + height
		if pane == objects[1] {
			own += footer
		}
		kit.Place(pane, left+float32(i)*(width+paneGap), 0, width, own)
	}
	kit.Place(messages, 0, captionRoom+height+footer+kit.Gap, size.Width, need)
}

func pane(caption, board fyne.CanvasObject) fyne.CanvasObject {
	return kit.Column(0, kit.Fixed(0, captionRoom, caption), kit.Grow(board))
}
