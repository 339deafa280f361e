package shell

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/say"
	"puzzle-arena/internal/source"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// clipboardName stands for a file's name in messages and in the history.
const clipboardName = "the clipboard"

// Open implements screen.Shell.
func (s *Shell) Open() {
	if !s.covered() {
		s.host.ChooseFile(s.OpenFile)
	}
}

// OpenFile sends what a file holds to the screen that takes it.
func (s *Shell) OpenFile(path string) {
	s.peeking.Cancel()
	job.Start(s.reading, "Reading the puzzle", firstBoard(source.File(path)), func(result pipeline.Result, err error) {
		if err == nil { // or else the user stopped it, or has been told of a panic
			s.deliver(result)
		}
	})
}

func (s *Shell) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) == 0 {
		return
	}
	if len(files) > 1 {
		note := fmt.Sprintf("Of the %d files, only the first is opened: %s.", len(files), files[0].Name())
		s.host.Toast.Say(kit.Info, note)
	}
	s.OpenFile(files[0].Path())
}

// peek shows a copied picture if it holds a puzzle, and otherwise leaves no trace of it.
func (s *Shell) peek(picture []byte) {
	job.Start(s.peeking, "", firstBoard(source.Bytes(clipboardName, picture)), func(result pipeline.Result, _ error) {
		if result.IsPictured() {
			s.reading.Cancel()
			s.deliver(result)
		}
	})
}

// firstBoard reads the first of some sources that holds a board, or else tells what became of the last.
func firstBoard(sources ...source.Source) func(context.Context) (pipeline.Result, error) {
	return func(ctx context.Context) (pipeline.Result, error) {
		var result pipeline.Result
		for _, from := range sources {
			result = pipeline.First(ctx, pipeline.Options{}, from)
			if result.Board() != nil || result.HasCard() {
				break
			}
		}
		return result, nil
	}
}

// tellWaiter lets Solve, where most things go, know whether something is being read.
func (s *Shell) tellWaiter() {
	if waiter, ok := s.built[screen.Solve].(screen.Waiter); ok {
		waiter.Awaiting(s.reading.Running())
	}
}

// refuse tells why there was nothing to read.
func (s *Shell) refuse(err error) { s.deliver(pipeline.Refusal(err)) }

func (s *Shell) deliver(result pipeline.Result) {
	if s.host.RecordShares(result) {
		return
	}
	parcel := screen.Parcel{Result: &result}
	to := s.addressee(parcel)
	nothingToShow := result.Err != nil && result.Board() == nil && result.Picture == nil
	// A slip of the hand is no reason to leave a game.
	if nothingToShow && to == screen.Solve && s.current != to {
		s.host.Toast.Say(kit.Gentle, say.Sentence(result.Err.Error()))
		return
	}
	s.Send(to, parcel)
}
