package shell

import (
	"context"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"

	"puzzle-arena/internal/input"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/say"
	"puzzle-arena/internal/source"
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

// A pasting is text for a field, or else what was read.
type pasting struct {
	text   string
	result pipeline.Result
}

// paste reads the clipboard for a field, or for the window if that is nil.
func (s *Shell) paste(field textField) {
	s.peeking.Cancel()
	read := s.host.Clipboard.Read // the host belongs to the UI thread
	job.Start(s.reading, "Reading the clipboard", func(ctx context.Context) (pasting, error) {
		content, err := read(ctx)
		if err != nil {
			return pasting{}, err
		}
		if field != nil && content.Text != "" && !input.HoldsShares(content.Text) {
			return pasting{text: content.Text}, nil
		}
		result, err := firstBoard(sourcesOf(content)...)(ctx)
		return pasting{result: result}, err
	}, func(pasted pasting, err error) {
		_, panicked := errors.AsType[*job.Panic](err)
		switch {
		case errors.Is(err, context.Canceled) || panicked: // the user has been told of that
		case err != nil && field != nil:
			s.host.Toast.Say(kit.Gentle, say.Sentence(err.Error()))
		case err != nil:
			s.refuse(err)
		case pasted.text != "":
			field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: pastedText(pasted.text)})
		default:
			s.deliver(pasted.result)
		}
	})
}

// sourcesOf lists a picture, a text, or both, as spreadsheets offer: the text counts if the picture holds no board.
func sourcesOf(content clipboard.Content) (sources []source.Source) {
	if len(content.Picture) > 0 {
		sources = append(sources, source.Bytes(clipboardName, content.Picture))
	}
	if content.Text != "" {
		sources = append(sources, source.Bytes(clipboardName, []byte(content.Text)))
	}
	return sources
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
