// Package input tells the text forms of problems apart, by content, and hands
// each to its game's parser. It streams: a list of any length takes little memory.
package input

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
)

// forms holds the games' notations in the order of trial: the stricter a form's look, the earlier.
var forms = slices.SortedStableFunc(slices.Values(games.TextForms()), func(a, b *games.TextForm) int {
	return cmp.Compare(a.Looseness, b.Looseness)
})

// headSize is how much of a text decides its form. It holds a long header, and bounds a text in plain words.
const headSize = 16 << 10

// ErrEmpty is the error of a text with nothing in it.
var ErrEmpty = errors.New("this is empty: there is no picture or text to read")

var (
	errNoPuzzle   = errors.New("this holds no puzzle")
	errEmptyTable = errors.New("this table holds no puzzle, only a header or other words; " +
		"if they are clues, paste them or name their game with --game")
)

// Read yields the problems of a text in order, and at least one item. A kind other than "" says
// which game the text is of. A text that names a file gives one item, whose error is a *CopiedFile,
// and LinkedIn's share texts give one whose error is a *ShareText.
func Read(r io.Reader, kind solver.Kind) iter.Seq[games.Parsed] {
	return read(r, kind, readFreeText)
}

// ReadTable is Read for a file that is named as a table. There a line of words is a header, and not clues.
func ReadTable(r io.Reader, kind solver.Kind) iter.Seq[games.Parsed] {
	if kind != "" {
		return Read(r, kind)
	}
	return read(r, kind, func(string, bool, solver.Kind) (games.Problem, error) { return nil, errEmptyTable })
}

// A fallback reads the head of a text that is in no form with a look of its own. Whole says that no more follows.
type fallback func(head string, whole bool, kind solver.Kind) (games.Problem, error)

func read(r io.Reader, kind solver.Kind, otherwise fallback) iter.Seq[games.Parsed] {
	return func(yield func(games.Parsed) bool) {
		text := newCleanText(r)
		count := 0
		for item := range readAnyForm(bufio.NewReaderSize(text, headSize), kind, otherwise) {
			if text.failure() != nil && item.Err != nil {
				break // the failure is the true cause
			}
			count++
			if !yield(requireKind(item, kind)) {
				return
			}
		}
		switch {
		case text.failure() != nil:
			yield(games.Parsed{Line: text.line, Err: text.failure()})
		case count == 0:
			yield(games.Parsed{Err: errNoPuzzle})
		}
	}
}

func readAnyForm(text *bufio.Reader, kind solver.Kind, otherwise fallback) iter.Seq[games.Parsed] {
	if startsWithJSON(text) {
		return readJSON(text, kind)
	}
	head, whole := peekHead(text)
	if whole && strings.TrimSpace(head) == "" {
		return only(games.Parsed{Err: ErrEmpty})
	}
	if file, ok := readPaths(head); ok {
		return only(games.Parsed{Err: file})
	}
	if startsWithShares(head) {
		return only(games.Parsed{Err: asShareText(text)})
	}
	if form := formOf(head, kind); form != nil {
		return form.Read(text)
	}
	if !whole { // a long chat log may have its first share text further down
		if shared, ok := errors.AsType[*ShareText](asShareText(text)); ok {
			return only(games.Parsed{Err: shared})
		}
	}
	problem, err := otherwise(head, whole, kind)
	return only(games.Parsed{Problem: problem, Err: err})
}

// peekHead returns the start of a text, cut at a line's end where it can be, and whether that is all of it.
func peekHead(text *bufio.Reader) (head string, whole bool) {
	peeked, _ := text.Peek(headSize)
	head = string(peeked)
	if len(head) < headSize {
		return head, true
	}
	end := max(strings.LastIndexByte(head, '\n'), headSize/2)
	return head[:end+1], false
}

// formOf returns the notation of the game asked for or, with no kind, the one that a text resembles; or nil.
func formOf(head string, kind solver.Kind) *games.TextForm {
	if kind != "" {
		game, _ := games.Lookup(kind)
		return game.Text
	}
	for _, form := range forms {
		if form.Resembles(head) {
			return form
		}
	}
	return nil
}

// readFreeText deals with text that is in no form with a look of its own.
func readFreeText(text string, whole bool, kind solver.Kind) (games.Problem, error) {
	candidates := games.InFreeText()
	if kind != "" {
		candidates = slices.DeleteFunc(candidates, func(game games.Game) bool { return game.Kind != kind })
	}
	switch {
	case isWebAddress(text):
		return nil, errors.New("this is a web address; copy the picture, not its address")
	case len(candidates) == 0:
		return nil, fmt.Errorf("a %s puzzle is given as a picture or as JSON, and this is neither", kind)
	case !whole:
		return nil, withKnownForms(errNoPuzzle)
	}

	var firstRefusal error
	for _, game := range candidates {
		problem, err := game.FreeText.Parse(text)
		if kind != "" || !errors.Is(err, game.FreeText.ErrOther) {
			return problem, err
		}
		firstRefusal = cmp.Or(firstRefusal, err)
	}
	return nil, withKnownForms(firstRefusal)
}

// withKnownForms adds to an error all that can be given instead.
func withKnownForms(err error) error {
	names := []string{"a screenshot", "a puzzle as JSON"}
	for _, form := range games.TextForms() {
		names = append(names, form.Name)
	}
	for _, game := range games.InFreeText() {
		names = append(names, game.FreeText.Name)
	}
	names = slices.Compact(names)
	last := len(names) - 1
	return fmt.Errorf("%w; give %s, or %s", err, strings.Join(names[:last], ", "), names[last])
}

// requireKind refuses a problem of another game than the one asked for.
func requireKind(item games.Parsed, kind solver.Kind) games.Parsed {
	if kind == "" || item.Problem == nil || item.Problem.Kind() == kind {
		return item
	}
	return games.Parsed{Line: item.Line, Err: fmt.Errorf("this is a %s puzzle, not %s", item.Problem.Kind(), kind)}
}

func only(item games.Parsed) iter.Seq[games.Parsed] { return slices.Values([]games.Parsed{item}) }
