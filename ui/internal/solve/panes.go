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
	hintWidth    = 360 // of a hint beside the board
	hintHeight   = 140 // that a hint takes from a board over it
	messageWidth = 860 // at most, so that a message and its buttons stay near the board in a large window
)

// panes lays out the picture and the reading side by side, and the messages under them.
// A hint stands beside a single board where that leaves the board larger.
type panes struct {
	captions float32                     // the height of the line over each board
	aspect   float32                     // a board's height over its width
	footer   func(width float32) float32 // the height of what stands under the reading
	hinting  bool
	beside   bool // the hint stood beside the board at the last layout
}

// The objects are the picture's pane, the reading's pane and the messages.
func (p *panes) MinSize(objects []fyne.CanvasObject) fyne.Size {
	messages := objects[2].MinSize().Height
	if p.beside {
		return fyne.NewSize(smallestPane, p.captions+max(smallestPane, messages))
	}
	return fyne.NewSize(smallestPane, p.captions+smallestPane+kit.Gap+messages)
}

func (p *panes) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	picture := objects[0]
	reading := objects[1]
	messages := objects[2]
	var shown []fyne.CanvasObject
	for _, pane := range []fyne.CanvasObject{picture, reading} {
		if pane.Visible() {
			shown = append(shown, pane)
		}
	}
	besideHint := fyne.NewSize(size.Width-paneGap-hintWidth, size.Height-p.captions)
	p.beside = p.hinting && len(shown) == 1 && besideHint.Width*p.aspect > besideHint.Height-hintHeight
	if p.beside {
		board, footer := p.fitBoard(besideHint, reading.Visible())
		left := (besideHint.Width - board.Width) / 2
		kit.Place(shown[0], left, 0, board.Width, p.captions+board.Height+footer)
		kit.Place(messages, left+board.Width+paneGap, p.captions, hintWidth, wrappedHeight(messages, hintWidth))
		return
	}

	messagesWidth := min(size.Width, messageWidth)
	messagesHeight := wrappedHeight(messages, messagesWidth)

	count := float32(max(len(shown), 1))
	gaps := paneGap * (count - 1)
	kept := max(messagesHeight, messageRoom)
	if size.Width < narrowBelow { // the board needs every pixel
		kept = messagesHeight
	}
	room := fyne.NewSize((size.Width-gaps)/count, size.Height-p.captions-kit.Gap-kept)
	board, footer := p.fitBoard(room, reading.Visible())

	left := (size.Width - board.Width*count - gaps) / 2
	for i, pane := range shown {
		height := p.captions + board.Height
		if pane == reading {
			height += footer
		}
		kit.Place(pane, left+float32(i)*(board.Width+paneGap), 0, board.Width, height)
	}
	top := p.captions + board.Height + footer + kit.Gap
	kit.Place(messages, (size.Width-messagesWidth)/2, top, messagesWidth, messagesHeight)
}

func wrappedHeight(messages fyne.CanvasObject, width float32) float32 {
	messages.Resize(fyne.NewSize(width, messages.Size().Height))
	return messages.MinSize().Height
}

// fitBoard returns the largest board that fits a room, and the height of its footer.
func (p *panes) fitBoard(room fyne.Size, hasFooter bool) (board fyne.Size, footer float32) {
	const rounds = 3 // a narrower board has a taller footer, which makes it narrower again
	board.Width = room.Width
	for range rounds {
		if hasFooter {
			footer = p.footer(board.Width)
		}
		board.Height = min(board.Width*p.aspect, room.Height-footer)
		board.Width = min(max(board.Height/p.aspect, captionWidth), board.Width)
	}
	return board, footer
}

func pane(caption, board fyne.CanvasObject) fyne.CanvasObject {
	return kit.Column(0, kit.Fixed(0, captionRoom, caption), kit.Grow(board))
}
