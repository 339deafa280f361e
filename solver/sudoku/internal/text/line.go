package text

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A cell is what a text says of one square.
type cell struct {
	digit   uint8 // 0 for a blank
	entered bool  // by the player, not given
	marks   bool  // a blank written as its pencil marks
}

type lineKind int

const (
	spacer  lineKind = iota // an empty line
	comment                 // a comment, or a header of a .sdk file
	frame                   // a rule or border
	section                 // "[Puzzle]"
	prose
	part  // some of a grid, usually a row
	whole // all of one
)

// A line is one line of text, understood on its own.
type line struct {
	number int
	kind   lineKind
	text   string // a section's name, or the prose
	cells  []cell
	blanks string // the characters that it uses for blanks
	// doubtful marks a row of blanks that may as well be a rule, such as "---------".
	doubtful bool
	// empty marks a sheet's row with nothing in it, which may lie in a grid or beside one.
	empty bool
	err   error
}

const (
	blankChars = "0._*xX-"
	// shortestWhole is the fewest cells that make a line a try at a whole grid: more than a band.
	shortestWhole = 28
	// nearlyFull is the fewest characters that make a field a try at 81 cells, not at 36.
	nearlyFull = 70
)

var (
	sectionLine = regexp.MustCompile(`^\[([A-Za-z ]+)\]$`)
	codeTag     = regexp.MustCompile(`(?i)\[/?code\]|</?(pre|code)>`)
	assignment  = regexp.MustCompile(`^[\w ]+=[\w. ]*\(?\[`)
	emptyValue  = regexp.MustCompile(`None|null|" ?"|' ?'`)
	// word leaves out what a grid may hold: x for a blank, and the letters of a 16×16.
	word = regexp.MustCompile(`\pL[^\PLA-Ga-gXx]|[^\PLA-Ga-gXx]\pL`)
)

func readLine(text string) line {
	bare := strings.TrimSpace(text)
	if strings.HasPrefix(bare, "#") || strings.HasPrefix(bare, "//") {
		return line{kind: comment}
	}
	if field := gridField(bare); field != "" {
		return readField(field)
	}
	text, _, _ = strings.Cut(codeTag.ReplaceAllString(text, ""), "#")
	bare = strings.TrimSpace(text)
	if name := sectionLine.FindStringSubmatch(bare); name != nil {
		return line{kind: section, text: strings.ToLower(name[1])}
	}
	if strings.ContainsAny(text, "[]") {
		text = emptyValue.ReplaceAllString(assignment.ReplaceAllString(bare, "["), "0")
	}
	fields, isDelimited := delimited(text)
	if word.MatchString(text) && !(isDelimited && isRowWithAWord(fields)) {
		return line{kind: prose, text: bare}
	}
	if isDelimited {
		return readFields(fields, strings.IndexFunc(text, isBar) >= 0)
	}
	if bare == "" {
		return line{kind: spacer}
	}
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return readDigitless(text)
	}
	return readGroups(strings.FieldsFunc(text, isSeparator))
}

func isDigit(r rune) bool    { return r >= '1' && r <= '9' }
func isBlank(r rune) bool    { return strings.ContainsRune(blankChars, r) || r == '·' }
func isGridChar(r rune) bool { return isDigit(r) || r == '.' || r == '+' || isBlank(r) }
func isBar(r rune) bool      { return strings.ContainsRune("|│┃║", r) }

func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(`|!:/,;[](){}"'`, r) || r >= '─' && r <= '╿'
}

// gridField returns the field of a line that is meant as a whole grid, if there is one. It goes by looks and not by
// a right count, so that a faulty puzzle is refused and the solution in the next field is not read in its place.
func gridField(text string) string {
	outside := func(r rune) bool { return !isGridChar(r) && !unicode.IsLetter(r) }
	hasLink := strings.Contains(text, "://") // a link has long fields of its own
	short := ""
	for field := range strings.FieldsFuncSeq(text, outside) {
		if len(field) < shortestWhole {
			continue
		}
		onlyDots := strings.Trim(field, ".") == ""
		if !onlyDots && !strings.ContainsAny(field, "0123456789") {
			continue
		}

		length, fitting := countGridChars(field)
		halfFit := 2*fitting >= length
		nearlyAllFit := 10*fitting >= 9*length
		if length >= nearlyFull && (nearlyAllFit || halfFit && !hasLink) {
			return field
		}
		plausible := length == miniCells || !hasLink && !onlyDots
		if short == "" && length >= shortestWhole && nearlyAllFit && plausible {
			short = field
		}
	}
	return short
}

// countGridChars counts a field's characters, and those of them that a grid may hold.
func countGridChars(field string) (length, fitting int) {
	for _, r := range field {
		length++
		if isGridChar(r) {
			fitting++
		}
	}
	return length, fitting
}

func readField(field string) line {
	l := line{kind: whole, cells: make([]cell, 0, len(field))}
	l.addChars(field)
	return l
}

// addChars adds a cell for each character. A + before a digit makes it an entry.
func (l *line) addChars(text string) {
	for i, r := range text {
		switch {
		case isDigit(r):
			l.cells = append(l.cells, cell{digit: uint8(r - '0'), entered: i > 0 && text[i-1] == '+'})
		case r == '+' && i+1 < len(text) && isDigit(rune(text[i+1])):
		case isBlank(r):
			l.addBlank(r)
		default:
			l.refuse(string(r))
		}
	}
}

func (l *line) addBlank(r rune) {
	l.cells = append(l.cells, cell{})
	if !strings.ContainsRune(l.blanks, r) {
		l.blanks += string(r)
	}
}

// addGroup adds one cell: a digit, a blank, an entry such as "u5", or pencil marks.
func (l *line) addGroup(group string) {
	switch chars := []rune(group); {
	case len(chars) == 0:
		l.addBlank(' ')
	case len(chars) == 1:
		l.addChars(group)
	case isEntry(group):
		l.cells = append(l.cells, cell{digit: group[1] - '0', entered: true})
	case isMarks(group):
		l.cells = append(l.cells, cell{marks: true})
	default:
		l.refuse(group)
	}
}

// refuse counts a token as a cell, so that the grid keeps its shape, and remembers the first such fault.
func (l *line) refuse(token string) {
	l.cells = append(l.cells, cell{})
	if l.err == nil {
		l.err = fmt.Errorf("cell %d is %.20q, neither a digit nor a blank", len(l.cells), token)
	}
}

func isEntry(group string) bool {
	return len(group) == 2 && strings.Contains("uU+", group[:1]) && isDigit(rune(group[1]))
}

func isMarks(group string) bool {
	for i, r := range group {
		if !isDigit(r) || strings.ContainsRune(group[:i], r) {
			return false
		}
	}
	return true
}

// delimited splits a line in which an empty field is a blank:
// CSV, cells of a sheet, or a table with a bar at every cell.
func delimited(text string) ([]string, bool) {
	if strings.ContainsAny(text, "[]") {
		return nil, false
	}
	for _, delimiter := range []string{",", ";", "\t"} {
		fields := strings.Split(text, delimiter)
		if len(fields) < miniSide {
			continue
		}
		for i, field := range fields {
			fields[i] = trimField(field)
		}
		if last := len(fields) - 1; fields[last] == "" && isCount(last) {
			fields = fields[:last]
		}
		return fields, !slices.ContainsFunc(fields, holdsCells)
	}
	var fields []string
	for field := range strings.FieldsFuncSeq(strings.TrimSpace(text), isBar) {
		fields = append(fields, strings.TrimSpace(field))
	}
	return fields, isCount(len(fields)) && slices.Contains(fields, "") && !slices.ContainsFunc(fields, holdsCells)
}

// isRowWithAWord tells a sheet's row that has a cell such as "NaN" from a title, so that its fault can be named.
func isRowWithAWord(fields []string) bool {
	digits, longer := 0, 0
	for _, field := range fields {
		if len(field) > 1 {
			longer++
		} else if field != "" && isDigit(rune(field[0])) {
			digits++
		}
	}
	return isCount(len(fields)) && longer == 1 && digits > 1
}

// trimField takes off spaces, quotes, and the ".0" that a data frame writes in a column that has gaps.
func trimField(field string) string {
	field = strings.Trim(field, " \t\"'")
	if len(field) == len("5.0") && unicode.IsDigit(rune(field[0])) {
		return strings.TrimSuffix(field, ".0")
	}
	return field
}

// isCount reports whether n cells are a row or a grid.
func isCount(n int) bool { return n == side || n == miniSide || n == cells || n == miniCells }

// holdsCells reports whether a group can only be several cells, such as "040".
func holdsCells(group string) bool {
	return len([]rune(group)) > 2 && strings.ContainsFunc(group, isBlank)
}

func readFields(fields []string, barred bool) line {
	var l line
	for _, field := range fields {
		l.addGroup(field)
	}
	if strings.Join(fields, "") == "" {
		l.doubtful = barred // the empty heading of a Markdown table
		l.empty = !barred
	}
	return l.sized()
}

func (l line) sized() line {
	l.kind = part
	if len(l.cells) >= shortestWhole {
		l.kind = whole
	}
	return l
}

// readDigitless tells a row of blanks from a rule.
func readDigitless(text string) line {
	chars := []rune(strings.Join(strings.FieldsFunc(text, isSeparator), ""))
	if len(chars) == 0 || !isBlank(chars[0]) || strings.Trim(string(chars), string(chars[0])) != "" {
		return line{kind: frame}
	}
	l := line{doubtful: chars[0] != '.'}
	n := len(chars)
	isRow := n == side || n == miniSide
	// Dots may also be a row that is miscounted, a band or a whole grid.
	isDottedPart := !l.doubtful && (n <= side+1 || n == 3*side || n == cells)
	if !isRow && !isDottedPart {
		return line{kind: frame}
	}
	l.addChars(string(chars))
	return l.sized()
}

// readGroups reads a line whose groups are either runs of cells, "040 007 900", or a cell each, "128 4 38".
func readGroups(groups []string) line {
	var l line
	cellEach := areCells(groups)
	for _, group := range groups {
		if cellEach {
			l.addGroup(group)
		} else {
			l.addChars(group)
		}
	}
	return l.sized()
}

func areCells(groups []string) bool {
	n := len(groups)
	if n < miniSide-1 || slices.ContainsFunc(groups, holdsCells) {
		return false
	}
	if slices.ContainsFunc(groups, func(g string) bool { return len(g) != len(groups[0]) }) {
		return true
	}
	// Groups of one length are a solved grid's rows or thirds of rows, unless they rise as pencil marks do.
	isRun := func(g string) bool { return !isEntry(g) && !slices.IsSorted([]byte(g)) }
	return isCount(n) && !slices.ContainsFunc(groups, isRun)
}
