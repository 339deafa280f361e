package pipeline

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"iter"
	"os"
	"slices"
	"time"

	"puzzle-arena/internal/input"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

const maxPictureBytes = 300 << 20 // the largest picture allowed, as an uncompressed file

// A task is one puzzle as it comes out of its source. Reading a picture is
// slow, and so is left to whoever takes the task up.
type task struct {
	Result
	pictureFile []byte
}

func (t task) read(ctx context.Context, kind solver.Kind) Result {
	if t.pictureFile == nil {
		return t.Result
	}
	start := time.Now()
	picture, err := vision.Decode(t.pictureFile)
	if err != nil {
		return t.failed(Invalid, err)
	}
	r := readImage(ctx, picture, kind, nil)
	r.Input, r.Notes, r.Elapsed = t.Input, slices.Concat(t.Notes, r.Notes), time.Since(start)
	return r
}

// readImage leaves the verdict on any board that was read to Solve.
func readImage(ctx context.Context, picture *image.RGBA, kind solver.Kind, frame *vision.Frame) Result {
	start := time.Now()
	r := readPicture(ctx, picture, kind, frame)
	if r.Elapsed = time.Since(start); r.Board != nil && r.Status != Unreadable {
		r.Status, r.Err = "", nil
	}
	return r
}

func tasks(kind solver.Kind, sources []Source) iter.Seq[task] {
	return func(yield func(task) bool) {
		for _, source := range sources {
			if !(opener{kind: kind, yield: yield}).open(source) {
				return
			}
		}
	}
}

// An opener yields the tasks of a source. Its methods report whether more are wanted.
type opener struct {
	kind  solver.Kind
	yield func(task) bool

	copied bool     // the source was named by another, and may not name a third
	notes  []string // for each of its tasks
}

func (o opener) open(source Source) bool {
	raw, err := source.open()
	if err != nil {
		return o.refuse(source, err)
	}
	defer raw.Close()
	content, err := unpacked(raw)
	if err != nil {
		return o.refuse(source, err)
	}
	_, _ = content.Peek(vision.SignatureSize) // a failure shows again when the content is read
	if head, _ := content.Peek(content.Buffered()); vision.IsPicture(head) {
		return o.picture(source, content)
	}
	return o.text(source, content)
}

func (o opener) refuse(source Source, err error) bool {
	return o.yield(task{Result: Result{Input: source.name, Status: Invalid, Err: err}})
}

func (o opener) picture(source Source, content io.Reader) bool {
	file, err := io.ReadAll(io.LimitReader(content, maxPictureBytes+1))
	if len(file) > maxPictureBytes {
		err = fmt.Errorf("the picture's file is over the limit of %d MB", maxPictureBytes>>20)
	}
	if err != nil {
		return o.refuse(source, err)
	}
	return o.yield(task{Result{Input: source.name, Notes: o.notes}, file})
}

// text holds the first puzzle back until it knows whether a second follows, since only then are lines named.
func (o opener) text(source Source, content *bufio.Reader) bool {
	var first *input.Item
	several := source.live
	for item := range input.Read(content, o.kind) {
		if !several && first == nil {
			first = new(item)
			continue
		}
		if !several && !o.item(source, *first, true) {
			return false
		}
		if several = true; !o.item(source, item, true) {
			return false
		}
	}
	return several || o.item(source, *first, false)
}

func (o opener) item(source Source, item input.Item, several bool) bool {
	if item.Path != "" {
		return o.follow(source, item)
	}
	r := fromItem(item)
	r.Input, r.Notes = source.name, slices.Concat(o.notes, r.Notes)
	if several && item.Line > 0 {
		r.Input = fmt.Sprintf("%s:%d", source.name, item.Line)
	}
	return o.yield(task{Result: r})
}

// follow opens the file that a source names.
func (o opener) follow(source Source, item input.Item) bool {
	if o.copied {
		return o.refuse(source, errors.New("this file holds no puzzle, only the name of another file"))
	}
	if info, err := os.Stat(item.Path); err == nil && !info.Mode().IsRegular() && !info.IsDir() { // reading it might never end
		return o.refuse(source, fmt.Errorf("%s is a device or a pipe, not a file", item.Path))
	}
	o.copied, o.notes = true, item.Notes
	return o.open(File(item.Path))
}

func fromItem(item input.Item) Result {
	r := Result{Board: item.Board, Clues: item.Clues, Entries: item.Entries, Game: item.Game, Notes: item.Notes}
	if item.Err != nil {
		return r.failed(Invalid, item.Err)
	}
	return r
}
