package play

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
)

const (
	numberWidth = 30 // of the column of move numbers
	sideIndent  = 12
)

// markColors tells the marks of bad moves apart, in the list and on the graph.
var markColors = map[duel.Mark]fyne.ThemeColorName{
	duel.GoodMark:      theme.ColorNameSuccess,
	duel.BrilliantMark: theme.ColorNameSuccess,
	duel.DubiousMark:   theme.ColorNamePrimary,
	duel.MistakeMark:   theme.ColorNameWarning,
	duel.BlunderMark:   theme.ColorNameError,
}

// A typesetter breaks a tree into lines of a width: the main line in two columns, and
// its comments and side lines as running text between them.
type typesetter struct {
	width float32
	lines [][]word
	x     float32 // where the next word of running text goes; 0 to begin a line
}

func typeset(tree *duel.Tree, width float32) [][]word {
	t := typesetter{width: width}
	t.comment(tree.Root(), tree.Root().Comment)
	interrupted := true
	for _, n := range tree.MainLine()[1:] {
		t.mainMove(n, interrupted)
		lines := len(t.lines)
		t.comment(n, n.Preface+" "+n.Comment)
		for _, side := range n.Parent().Children()[1:] {
			t.x = 0
			t.sideLine(side, "")
		}
		interrupted = len(t.lines) > lines
	}
	return t.lines
}

func (t *typesetter) put(w word) { t.lines[len(t.lines)-1] = append(t.lines[len(t.lines)-1], w) }

func (t *typesetter) mainMove(n *duel.Node, interrupted bool) {
	from := n.Parent().Position()
	if interrupted || from.Turn() == duel.First {
		number := word{text: strconv.Itoa(from.MoveNumber()), small: true, color: kit.ColorMuted, width: numberWidth}
		t.lines = append(t.lines, []word{number})
	}
	move := moveWord(n, "")
	move.width = (t.width - numberWidth) / 2
	move.x = numberWidth + float32(from.Turn())*move.width
	t.put(move)
	t.x = 0
}

// sideLine sets a move and the rest of its line, after an opening bracket if it lies within another.
func (t *typesetter) sideLine(first *duel.Node, bracket string) {
	t.comment(first, first.Preface)
	interrupted := true
	for n := first; n != nil; n = n.Next() {
		if n != first {
			t.comment(n, n.Preface)
		}
		move := moveWord(n, bracket+numberOf(n.Parent().Position(), interrupted))
		move.small = true
		move.color = cmp.Or(move.color, kit.ColorMuted)
		t.flow(move)
		t.comment(n, n.Comment)
		bracket = ""
		interrupted = n.Comment != ""
		if n == first {
			continue
		}
		for _, side := range n.Parent().Children()[1:] {
			t.sideLine(side, "(")
			t.x -= 2 * wordPadding
			t.flow(word{text: ")", small: true, color: kit.ColorMuted})
			interrupted = true
		}
	}
}

// numberOf writes what stands before a move in running text: "12. ", and after an interruption "12... ".
func numberOf(from duel.Position, interrupted bool) string {
	switch {
	case from.Turn() == duel.First:
		return strconv.Itoa(from.MoveNumber()) + ". "
	case interrupted:
		return strconv.Itoa(from.MoveNumber()) + "... "
	}
	return ""
}

func (t *typesetter) flow(w word) {
	w = w.measured()
	if t.x == 0 || t.x+w.width > t.width {
		t.lines = append(t.lines, nil)
		t.x = sideIndent
	}
	w.x = t.x
	t.x += w.width
	t.put(w)
}

// comment sets a text word by word, and joins those that share a line.
func (t *typesetter) comment(n *duel.Node, text string) {
	const longestWord = 24 // in letters: more might not fit a line
	open := false          // the line's last word is of this comment
	for _, part := range cutWords(text, longestWord) {
		w := word{text: part, small: true, style: fyne.TextStyle{Italic: true}, color: kit.ColorMuted, node: n}
		if open {
			line := t.lines[len(t.lines)-1]
			longer := line[len(line)-1]
			longer.text += " " + part
			longer = longer.measured()
			if longer.x+longer.width <= t.width {
				line[len(line)-1] = longer
				t.x = longer.x + longer.width
				continue
			}
		}
		t.flow(w)
		open = true
	}
}

func cutWords(text string, longest int) []string {
	var parts []string
	for field := range strings.FieldsSeq(text) {
		letters := []rune(field)
		for start := 0; start < len(letters); start += longest {
			parts = append(parts, string(letters[start:min(start+longest, len(letters))]))
		}
	}
	return parts
}

func moveWord(n *duel.Node, prefix string) word {
	text := prefix + brief(n.Move())
	for _, mark := range n.Marks {
		if mark.Judges() {
			text += mark.String()
		} else if !strings.HasPrefix(mark.String(), "$") { // a bare number says nothing to a reader
			text += " " + mark.String()
		}
	}
	return word{text: text, color: markColors[n.Judgement()], node: n}
}

// brief writes a long capture by its ends, as books do, so that it fits.
func brief(move duel.Move) string {
	const longest = 3
	if len(move.Path) <= longest {
		return move.Text
	}
	squares := strings.Split(move.Text, "x")
	return squares[0] + "x" + squares[len(squares)-1]
}
