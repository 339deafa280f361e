package shell

import (
	"context"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"

	"puzzle-arena/internal/input"
	"puzzle-arena/ui/internal/clipboard"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/settings"
)

// Paste implements screen.Shell. Text stays in a focused field, unless it is LinkedIn's share text;
// all else goes to the screen that takes it.
func (s *Shell) Paste() { s.paste(s.focusedField()) }

// PastePuzzle is Paste for a launch with --paste, which is never meant for a field.
func (s *Shell) PastePuzzle() { s.paste(nil) }

// paste reads the clipboard for a field, or for the window if that is nil.
func (s *Shell) paste(field textField) {
	s.peeking.Cancel()
	job.Start(s.reading, "Reading the clipboard", s.host.Clipboard.Read, func(content clipboard.Content, err error) {
		switch {
		case errors.Is(err, context.Canceled):
		case err != nil && field != nil:
			s.host.Toast.Say(kit.Gentle, kit.Sentence(err.Error()))
		case err != nil:
			s.refuse(err)
		case field != nil && content.Text != "" && !input.HoldsShares(content.Text):
			field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: pastedText(content.Text)})
		default:
			s.readPasted(content.Picture, content.Text)
		}
	})
}

// applyWatching starts or stops watching the clipboard, as the settings say.
func (s *Shell) applyWatching() {
	if !s.host.Settings().WatchClipboard {
		s.watching.Cancel()
		s.peeking.Cancel()
		return
	}
	if s.watching.Running() {
		return
	}

	watch := func(ctx context.Context) (struct{}, error) {
		return struct{}{}, s.host.Clipboard.Watch(ctx, func(picture []byte) {
			job.Post(ctx, func() { s.peek(picture) })
		})
	}
	job.Start(s.watching, "", watch, func(_ struct{}, err error) {
		s.host.Change(func(values *settings.Values) { values.WatchClipboard = false })
		if err != nil {
			s.host.Warn(fmt.Errorf("the clipboard is no longer watched: %w", err))
		}
	})
}

// A textField is Fyne's entry, or a widget that extends it.
type textField interface {
	fyne.Shortcutable
	SelectedText() string
}

func (s *Shell) focusedField() textField {
	field, _ := s.host.Window.Canvas().Focused().(textField)
	return field
}

// pastedText is a fyne.Clipboard that holds what has been read already.
type pastedText string

func (t pastedText) Content() string { return string(t) }
func (pastedText) SetContent(string) {}
