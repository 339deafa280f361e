package pinpoint

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/say"
	"puzzle-arena/internal/source"
	guesser "puzzle-arena/pinpoint"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/pictured"
	"puzzle-arena/ui/internal/screen"
)

// A form is the five fields.
type form struct {
	screen  *pinpointScreen
	fields  []*field
	doubts  *pictured.Doubts
	note    *kit.Banner
	clear   *widget.Button
	content *fyne.Container
	filling bool // the program, not the player, is changing the fields
}

// A field takes one clue, and hands a paste to its form, since that may hold several.
type field struct {
	widget.Entry
	form  *form
	index int
}

func newForm(s *pinpointScreen) *form {
	f := &form{screen: s, doubts: pictured.NewDoubts(s.show), note: kit.NewBanner()}
	f.clear = kit.Quiet("Clear", theme.ContentClearIcon(), func() { s.begin(nil) })
	f.content = kit.Column(kit.Gap, kit.Row(kit.Gap, kit.Grow(kit.Title("Pinpoint")), f.clear))
	for i := range guesser.MaxClues {
		entry := &field{form: f, index: i}
		entry.ExtendBaseWidget(entry)
		entry.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
		entry.PlaceHolder = fmt.Sprint("Clue ", i+1)
		entry.OnChanged = func(string) {
			if !f.filling {
				s.guess()
			}
		}
		entry.OnSubmitted = func(string) { f.submit(i) }
		f.fields = append(f.fields, entry)
		f.content.Add(kit.Column(2, entry, f.doubts.NewMark(&entry.Entry)))
	}
	f.content.Add(f.note)
	f.content.Add(s.pane.Content)
	return f
}

// texts returns what the fields hold, without the empty ones.
func (f *form) texts() []string {
	var texts []string
	for _, entry := range f.fields {
		if text := strings.TrimSpace(entry.Text); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

func (f *form) fill(clues []string) {
	f.filling = true
	for i, entry := range f.fields {
		text := ""
		if i < len(clues) {
			text = clues[i]
		}
		entry.SetText(text)
	}
	f.filling = false
	f.focusFirstEmpty()
}

// focus gives the keyboard to a field, if there is one with that index.
func (f *form) focus(index int) {
	if index >= 0 && index < len(f.fields) {
		f.screen.host.Window.Canvas().Focus(f.fields[index])
	}
}

func (f *form) focusFirstEmpty() {
	surface := f.screen.host.Window.Canvas()
	at := slices.IndexFunc(f.fields, func(entry *field) bool { return entry.Text == "" })
	if at >= 0 {
		surface.Focus(f.fields[at])
	} else {
		surface.Unfocus()
	}
}

// readFields takes a clue from each field. A field that is alone may hold a whole list.
func readFields(texts []string) (guesser.Puzzle, error) {
	if len(texts) == 1 {
		puzzle, err := guesser.Parse(texts[0])
		// Two words typed into one field are one clue, even if no dictionary has them together.
		twoWords := len(puzzle.Clues) == 2 && strings.Join(puzzle.Clues, " ") == texts[0]
		if !twoWords && !errors.Is(err, guesser.ErrNotClues) {
			return puzzle, err
		}
	}
	return guesser.NewPuzzle(texts...)
}

// submit moves on to the next field, after spreading a list that was typed into one.
func (f *form) submit(index int) {
	texts := f.texts()
	f.focus(min(index+1, len(f.fields)-1))
	if len(texts) != 1 {
		return
	}
	read := func(context.Context) (guesser.Puzzle, error) { return readFields(texts) }
	job.Start(f.screen.pasting, "", read, func(puzzle guesser.Puzzle, _ error) {
		if len(puzzle.Clues) > 1 && slices.Equal(texts, f.texts()) {
			f.fill(puzzle.Clues)
			f.screen.guess()
		}
	})
}

// TypedShortcut implements fyne.Shortcutable.
func (e *field) TypedShortcut(shortcut fyne.Shortcut) {
	paste, ok := shortcut.(*fyne.ShortcutPaste)
	if !ok {
		e.Entry.TypedShortcut(shortcut)
		return
	}
	pasted := source.Bytes("the clipboard", []byte(paste.Clipboard.Content()))
	job.Start(e.form.screen.pasting, "", func(ctx context.Context) (pipeline.Result, error) {
		return pipeline.First(ctx, pipeline.Options{}, pasted), nil
	}, func(result pipeline.Result, _ error) { e.place(result, paste) })
}

// place puts a paste where it belongs: in this field, in several, or on another screen.
func (e *field) place(result pipeline.Result, paste *fyne.ShortcutPaste) {
	s := e.form.screen
	if s.host.RecordShares(result) {
		return
	}
	text := strings.TrimSpace(paste.Clipboard.Content())
	clues, areClues := result.Problem.(games.PinpointClues)
	switch {
	case areClues && len(clues) > 1:
		e.spread(clues)
	case areClues && e.Text == "":
		e.SetText(clues[0])
		e.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	case (result.Board() != nil || result.HasCard()) && e.Text == "":
		s.host.Route(screen.Parcel{Result: &result})
	case result.Kind() == "" && result.Err != nil && !mayBeOneClue(text):
		e.form.note.Say(kit.Alarm, say.Sentence(result.Err.Error()))
		s.show()
	default:
		e.Entry.TypedShortcut(paste)
	}
}

// mayBeOneClue passes what the parser takes for prose but a field can hold: "Not by a long", "1984".
func mayBeOneClue(text string) bool {
	const longest = 60
	return len(text) <= longest && !strings.ContainsAny(text, "\n|;") && strings.Count(text, ",") < guesser.MaxClues
}

// spread adds clues to those in the fields where they fit; a list pasted over a clue is a new puzzle.
func (e *field) spread(clues []string) {
	s := e.form.screen
	before := e.form.texts()
	joined, err := guesser.NewPuzzle(slices.Concat(before, clues)...)
	if err == nil && e.Text == "" && len(before) > 0 {
		e.form.fill(joined.Clues)
		s.guess()
		return
	}
	s.takePaste(clues)
}

// TypedKey implements fyne.Focusable: the up and down arrows move between the fields.
func (e *field) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyUp:
		e.form.focus(e.index - 1)
	case fyne.KeyDown:
		e.form.focus(e.index + 1)
	default:
		e.Entry.TypedKey(event)
	}
}
