package shell

import (
	"context"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/ui/internal/clipboard"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/settings"
)

// Paste implements screen.Shell. Text stays in a focused field; all else goes to the screen that takes it.
func (s *Shell) Paste() {
	field := s.focusedField()
	s.peeking.Cancel()
	job.Start(s.reading, "Reading the clipboard", s.host.Clipboard.Read, func(content clipboard.Content, err error) {
		switch {
		case errors.Is(err, context.Canceled):
		case field != nil && err != nil:
			field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()})
		case field != nil && !content.IsPicture:
			field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: pastedText(content.Data)})
		case err != nil:
			s.deliver(pipeline.Result{Status: pipeline.Invalid, Err: err})
		default:
			s.read(pipeline.Bytes("the clipboard", content.Data))
		}
	})
}

// Open implements screen.Shell.
func (s *Shell) Open() {
	if !s.covered() {
		s.host.ChooseFile(s.OpenFile)
	}
}

// OpenFile sends what a file holds to the screen that takes it.
func (s *Shell) OpenFile(path string) { s.read(pipeline.File(path)) }

func (s *Shell) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) == 0 {
		return
	}
	if len(files) > 1 {
		s.host.Toast.Say(kit.Info, fmt.Sprintf("Of the %d files, only the first is opened: %s.", len(files), files[0].Name()))
	}
	s.OpenFile(files[0].Path())
}

func (s *Shell) read(source pipeline.Source) {
	s.peeking.Cancel()
	job.Start(s.reading, "Reading the puzzle", first(source), func(result pipeline.Result, err error) {
		if err == nil { // or else the user stopped it, or has been told of a panic
			s.deliver(result)
		}
	})
}

func first(source pipeline.Source) func(context.Context) (pipeline.Result, error) {
	return func(ctx context.Context) (pipeline.Result, error) {
		return pipeline.First(ctx, pipeline.Options{}, source), nil
	}
}

func (s *Shell) deliver(result pipeline.Result) {
	parcel := screen.Parcel{Result: &result}
	to := s.addressee(parcel)
	// A slip of the hand is no reason to leave a game.
	if to == screen.Solve && s.current != to && result.Err != nil && result.Board == nil && result.Picture == nil {
		s.host.Toast.Say(kit.Gentle, kit.Sentence(result.Err.Error()))
		return
	}
	s.Send(to, parcel)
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
	job.Start(s.watching, "", func(ctx context.Context) (struct{}, error) {
		return struct{}{}, s.host.Clipboard.Watch(ctx, func(picture []byte) { job.Post(ctx, func() { s.peek(picture) }) })
	}, func(_ struct{}, err error) {
		s.host.Change(func(values *settings.Values) { values.WatchClipboard = false })
		if err != nil {
			s.host.Warn(fmt.Errorf("the clipboard is no longer watched: %w", err))
		}
	})
}

// peek shows a copied picture if it holds a puzzle, and otherwise leaves no trace of it.
func (s *Shell) peek(picture []byte) {
	job.Start(s.peeking, "", first(pipeline.Bytes("the clipboard", picture)), func(result pipeline.Result, _ error) {
		if result.Board != nil {
			s.reading.Cancel()
			s.deliver(result)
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
