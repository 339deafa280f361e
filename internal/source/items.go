package source

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/input"
	"puzzle-arena/internal/unpack"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

// maxPictureBytes is the largest picture that vision decodes, as an uncompressed file.
const maxPictureBytes = 300 << 20

// An Item is one problem as it comes out of its source.
type Item struct {
	Name string // the source's, with the line where it holds several problems
	From Source // of a typed problem: the one given, or the file that it names
	games.Parsed
	// PictureFile is set while the problem is still in a picture. Reading one is slow, and so is left to
	// whoever takes the item up.
	PictureFile []byte
}

// Items yields the items of some sources in order, and at least one for each.
// A kind other than "" says which game a text is of.
func Items(kind solver.Kind, sources ...Source) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		o := opener{kind: kind, yield: yield}
		for _, source := range sources {
			if !o.open(source) {
				return
			}
		}
	}
}

// An opener yields the items of a source. Its methods report whether more are wanted.
type opener struct {
	kind  solver.Kind
	yield func(Item) bool

	copied bool     // the source was named by another, and may not name a third
	notes  []string // for each of its items
}

func (o opener) open(source Source) bool {
	raw, err := source.open()
	if err != nil {
		return o.refuse(source, err)
	}
	defer raw.Close()

	content, err := unpack.Reader(raw)
	if err != nil {
		return o.refuse(source, err)
	}
	if isPicture(content) {
		return o.picture(source, content)
	}
	return o.text(source, content)
}

// isPicture waits for a signature's worth of bytes, and looks at all that have come by then.
func isPicture(content *bufio.Reader) bool {
	_, _ = content.Peek(vision.SignatureSize) // a failure shows again when the content is read
	head, _ := content.Peek(content.Buffered())
	return vision.IsPicture(head)
}

func (o opener) refuse(source Source, err error) bool {
	return o.yield(Item{Name: source.name, Parsed: games.Parsed{Err: err}})
}

func (o opener) picture(source Source, content io.Reader) bool {
	file, err := io.ReadAll(io.LimitReader(content, maxPictureBytes+1))
	if len(file) > maxPictureBytes {
		err = fmt.Errorf("the picture's file is over the limit of %d MB", maxPictureBytes>>20)
	}
	if err != nil {
		return o.refuse(source, err)
	}
	return o.yield(Item{Name: source.name, Parsed: games.Parsed{Notes: o.notes}, PictureFile: file})
}

// text holds the first problem back until it knows whether a second follows, since only then are lines named.
func (o opener) text(source Source, content io.Reader) bool {
	var held *games.Parsed
	several := source.live
	read := input.Read
	if source.isTable() {
		read = input.ReadTable
	}
	for parsed := range read(content, o.kind) {
		if !several && held == nil {
			held = new(parsed)
			continue
		}
		if !several && !o.typed(source, *held, true) {
			return false
		}
		several = true
		if !o.typed(source, parsed, true) {
			return false
		}
	}
	return several || o.typed(source, *held, false)
}

func (o opener) typed(source Source, parsed games.Parsed, nameLine bool) bool {
	if file, ok := errors.AsType[*input.CopiedFile](parsed.Err); ok {
		return o.follow(source, file)
	}
	item := Item{Name: source.name, From: source, Parsed: parsed}
	item.Notes = slices.Concat(o.notes, parsed.Notes)
	if nameLine && parsed.Line > 0 {
		item.Name = fmt.Sprintf("%s:%d", source.name, parsed.Line)
	}
	return o.yield(item)
}

// follow opens the file that a source names.
func (o opener) follow(source Source, file *input.CopiedFile) bool {
	if o.copied {
		return o.refuse(source, file)
	}
	if isEndless(file.Path) {
		return o.refuse(source, fmt.Errorf("%s is a device or a pipe, not a file", file.Path))
	}
	o.copied = true
	o.notes = file.Notes
	return o.open(File(file.Path))
}

// isEndless reports whether reading a path might never end.
func isEndless(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}
