package crossclimb

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	game "puzzle-arena/internal/crossclimb"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/pictured"
)

const (
	// slots is how many words a ladder has. A slot is a line of the form, game.TopRow or game.BottomRow.
	slots        = game.Rows + 2
	lettersWidth = 92
)

// A form holds the puzzle as the player has given it.
type form struct {
	screen  *climbScreen
	content *fyne.Container
	clear   *widget.Button
	lengths *kit.Segments
	doubts  *pictured.Doubts

	length    int
	clues     []*field // five, and one for the ends
	letters   []*field // by slot
	wrong     [game.Rows][]string
	wrongEnds []string
	filling   bool // the program, not the player, is changing the fields
}

// A field hands a paste to its screen, since that may hold a whole puzzle.
type field struct {
	widget.Entry
	form   *form
	column *[]*field
}

func newForm(s *climbScreen) *form {
	f := &form{screen: s, length: game.UsualLength, doubts: pictured.NewDoubts(s.show)}
	f.clear = kit.Quiet("Clear", theme.ContentClearIcon(), s.clear)
	var lengths []string
	for length := game.Shortest; length <= game.Longest; length++ {
		lengths = append(lengths, strconv.Itoa(length))
	}
	f.lengths = kit.NewSegments(lengths, func(index int) {
		f.length = game.Shortest + index
		s.solve()
	})
	f.lengths.Select(f.length - game.Shortest)
	f.content = kit.Column(kit.Gap,
		kit.Row(kit.Gap, kit.Grow(kit.Title("Crossclimb")), f.clear),
		kit.Row(kit.Gap, kit.Grow(kit.Muted("Letters in a word")), f.lengths))
	for i := range game.Rows {
		clue := f.addField(&f.clues, fmt.Sprint("Clue ", i+1))
		letters := f.addField(&f.letters, "Letters")
		line := kit.Row(kit.Gap/2, kit.Grow(clue), kit.Fixed(lettersWidth, 0, letters))
		f.content.Add(kit.Column(2, line, f.doubts.NewMark(&clue.Entry, &letters.Entry)))
	}
	ends := f.addField(&f.clues, "Clue for the top and bottom rows")
	top := f.addField(&f.letters, "Top letters")
	bottom := f.addField(&f.letters, "Bottom letters")
	f.content.Add(kit.Column(2, ends, f.doubts.NewMark(&ends.Entry)))
	f.content.Add(kit.Column(2, kit.Even(kit.Gap/2, top, bottom), f.doubts.NewMark(&top.Entry, &bottom.Entry)))
	f.content.Add(s.pane.Content)
	return f
}

func (f *form) addField(column *[]*field, placeholder string) *field {
	entry := &field{form: f, column: column}
	entry.ExtendBaseWidget(entry)
	entry.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	entry.PlaceHolder = placeholder
	entry.OnChanged = func(string) {
		if !f.filling {
			f.screen.solve()
		}
	}
	entry.OnSubmitted = func(string) { entry.moveFocus(1) }
	*column = append(*column, entry)
	return entry
}

// pattern reads a slot's letters, which are still being typed if they are too few.
func (f *form) pattern(slot int) game.Pattern {
	typed := game.NewPattern(f.letters[slot].Text)
	if typed == "" {
		return ""
	}
	missing := max(f.length-utf8.RuneCountInString(string(typed)), 0)
	return typed + game.Pattern(strings.Repeat(".", missing))
}

// read returns the puzzle, and the slot of each of its rows.
// What was struck out of a line is forgotten when the line is emptied, or when that word is typed into it.
func (f *form) read() (p game.Puzzle, slotOf []int) {
	p = game.Puzzle{
		Length: f.length,
		Ends:   game.Tidy(f.clues[game.Rows].Text),
		Top:    f.pattern(game.TopRow),
		Bottom: f.pattern(game.BottomRow),
	}
	f.wrongEnds = without(without(f.wrongEnds, string(p.Top)), string(p.Bottom))
	p.WrongEnds = f.wrongEnds
	for slot := range game.Rows {
		row := game.Row{Clue: game.Tidy(f.clues[slot].Text), Known: f.pattern(slot)}
		if !row.IsEmpty() {
			row.Wrong = without(f.wrong[slot], string(row.Known))
			p.Rows = append(p.Rows, row)
			slotOf = append(slotOf, slot)
		}
		f.wrong[slot] = row.Wrong
	}
	return p, slotOf
}

// layout returns the puzzle with each row in its slot.
func (f *form) layout() game.Layout {
	p, slotOf := f.read()
	rows := make([]game.Row, game.Rows)
	for row, slot := range slotOf {
		rows[slot] = p.Rows[row]
	}
	p.Rows = rows
	return game.Layout(p)
}

// without returns a new list, since a job may be reading the old one.
func without(words []string, word string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(other string) bool { return other == word })
}

// struck returns the list of a slot's struck words.
func (f *form) struck(slot int) *[]string {
	if slot < game.Rows {
		return &f.wrong[slot]
	}
	return &f.wrongEnds
}

func (f *form) isEmpty() bool {
	return !slices.ContainsFunc(slices.Concat(f.clues, f.letters), func(entry *field) bool { return entry.Text != "" })
}

func (f *form) fill(p game.Puzzle) {
	f.filling = true
	f.length = p.Length
	f.lengths.Select(p.Length - game.Shortest)
	for slot := range game.Rows {
		var row game.Row
		if slot < len(p.Rows) {
			row = p.Rows[slot]
		}
		f.clues[slot].SetText(row.Clue)
		f.letters[slot].SetText(string(row.Known))
		f.wrong[slot] = row.Wrong
	}
	f.clues[game.Rows].SetText(p.Ends)
	f.letters[game.TopRow].SetText(string(p.Top))
	f.letters[game.BottomRow].SetText(string(p.Bottom))
	f.wrongEnds = p.WrongEnds
	f.filling = false
	f.focusFirstEmpty()
}

func (f *form) focusFirstEmpty() {
	surface := f.screen.host.Window.Canvas()
	at := slices.IndexFunc(f.clues, func(entry *field) bool { return entry.Text == "" })
	if at >= 0 {
		surface.Focus(f.clues[at])
	} else {
		surface.Unfocus()
	}
}

// moveFocus goes up or down the field's column.
func (e *field) moveFocus(by int) {
	column := *e.column
	if to := slices.Index(column, e) + by; to >= 0 && to < len(column) {
		e.form.screen.host.Window.Canvas().Focus(column[to])
	}
}

// TypedKey implements fyne.Focusable: the up and down arrows move between the fields.
func (e *field) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyUp:
		e.moveFocus(-1)
	case fyne.KeyDown:
		e.moveFocus(1)
	default:
		e.Entry.TypedKey(event)
	}
}

// TypedShortcut implements fyne.Shortcutable. One plain line is pasted into the field, and anything more is a puzzle.
func (e *field) TypedShortcut(shortcut fyne.Shortcut) {
	if paste, ok := shortcut.(*fyne.ShortcutPaste); ok {
		text := strings.TrimSpace(paste.Clipboard.Content())
		isEndsField := e == e.form.clues[game.Rows]
		isMarked := strings.HasPrefix(text, "{") || game.Resembles(text) && !isEndsField
		if isMarked || strings.Contains(text, "\n") {
			e.form.screen.pasteText(text)
			return
		}
	}
	e.Entry.TypedShortcut(shortcut)
}
