package input_test

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/input"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
)

const (
	nine     = ".4...79..7.....1.5..91...4.2...8.......6.3....8..9...1.........5.2.....6..14...7."
	nineMore = ".4..579..7.....1.5..91...4.2...8.......6.3....8..9...1.........5.2.....6..14...7." // a 5 entered
	another  = "1..........2..........3..........4..........5..6.......7.......8.........9......."
	six      = ".1234........2..1..3..2........4523."
)

// laidOut writes a grid a row a line, each through a format that takes its cells.
func laidOut(grid, blank, rowFormat string) []string {
	side := strings.Count(rowFormat, "%")
	var lines []string
	for row := range slices.Chunk(strings.Split(grid, ""), side) {
		var cells []any
		for _, cell := range row {
			cells = append(cells, strings.Replace(cell, ".", blank, 1))
		}
		lines = append(lines, fmt.Sprintf(rowFormat, cells...))
	}
	return lines
}

func rowsOf(grid, blank, between string) string {
	side := map[int]int{81: 9, 36: 6}[len(grid)]
	return strings.Join(laidOut(grid, blank, strings.Repeat("%s"+between, side-1)+"%s"), "\n") + "\n"
}

func boxed(grid, blank, rowFormat, top, middle, bottom string) string {
	rows := laidOut(grid, blank, rowFormat)
	lines := slices.Concat(
		[]string{top}, rows[:3],
		[]string{middle}, rows[3:6],
		[]string{middle}, rows[6:],
		[]string{bottom, ""})
	return strings.Join(lines, "\n")
}

const (
	tight  = "|%s%s%s|%s%s%s|%s%s%s|"
	spaced = "| %s %s %s | %s %s %s | %s %s %s |"
)

func simpleSudoku(grid string) string {
	return boxed(grid, ".", tight, "*-----------*", "|---+---+---|", "*-----------*")
}

func pencilled(grid string) string {
	return boxed(grid, "128", spaced,
		".-------.-------.-------.", ":-------+-------+-------:", "'-------'-------'-------'")
}

func inUTF16(text string) string {
	encoded := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(text)) {
		encoded = append(encoded, byte(unit), byte(unit>>8))
	}
	return string(encoded)
}

// describeSudoku writes an item as its givens, its entries and whether it has a note, or as its line and fault.
func describeSudoku(item games.Parsed) string {
	board := games.BoardOf(item.Problem)
	err := item.Err
	if err == nil && board == nil {
		return "no board"
	}
	if err == nil {
		err = board.Check()
	}
	if err != nil {
		return fmt.Sprintf("line %d: %v", item.Line, err)
	}
	var text strings.Builder
	for _, slot := range board.Slots() {
		text.WriteByte(".123456789"[board.Value(slot)])
	}
	for _, cell := range solver.Cells(board.Size()) {
		if digit := games.EntriesOf(item.Problem).Marks[cell]; digit != 0 {
			fmt.Fprintf(&text, " r%dc%d=%d", cell.Row+1, cell.Col+1, digit)
		}
	}
	if len(item.Notes) > 0 {
		text.WriteString(" noted")
	}
	return text.String()
}

type sudokuCase struct {
	name, text string
	want       []string // an error need only start so
}

func sudokuCases() []sudokuCase {
	zeros, rows := strings.ReplaceAll(nine, ".", "0"), rowsOf(nine, ".", "")
	one, entered := []string{nine}, []string{nine + " r1c5=5"}
	lists := "[[" + strings.ReplaceAll(strings.TrimSpace(rowsOf(nine, "0", ",")), "\n", "],[") + "]]"
	cases := []sudokuCase{
		{"mini in a line", six, []string{six}},
		{"mini in rows", rowsOf(six, "0", " "), []string{six}},
		{"mini as CSV", rowsOf(six, "", ","), []string{six}},
		{"empty board", strings.Repeat(".", 81), []string{strings.Repeat(".", 81)}},
		{"spaced line", strings.ReplaceAll(rowsOf(nine, "0", " "), "\n", " "), one},
		{"rows in a line", strings.ReplaceAll(rows, "\n", "/"), one},
		{"three bands", nine[:27] + "\n" + nine[27:54] + "\n" + nine[54:], one},
		{"gaps between bands", boxed(nine, "0", "%s%s%s %s%s%s %s%s%s", "", "", ""), one},
		{"double spaced", strings.ReplaceAll(rows, "\n", "\n\n"), one},
		{"indented by a tab", "\t" + strings.ReplaceAll(rows, "\n", "\n\t"), one},
		{"CRLF and BOM", "\uFEFF" + strings.ReplaceAll(rows, "\n", "\r\n"), one},
		{"UTF-16", inUTF16(rows), one},
		{"no-break spaces in a fence", "```text\n" + rowsOf(nine, ".", "\u00A0") + "```", one},
		{"curly quotes", "“" + nine + "”", one},

		{"collection", "a17f " + nine + " 2.3 # day 12\n\n# next\n12345 " + another + "\n" + six,
			[]string{nine, another, six}},
		{"ids that look like grids", "123e4567-1891-1213-1456-426614174000," + nine, one},
		{"bad lines fail alone", nine + "\n" + nine[1:] + "\nhello there\n123\n" + another,
			[]string{nine, "line 2: 80 cells, 81 needed", `line 3: "hello there" is not`, "line 4: 3 cells", another}},
		{"a list repeats itself", nine + "\n" + nine + "\n" + nineMore, []string{nine, nine, nineMore}},
		{"titled grids", "Grid 01\n" + rows + "Grid 02\n" + rowsOf(another, "0", ""), []string{nine, another}},
		{"grids back to back", rows + rowsOf(another, ".", "") + rows, []string{nine, another, nine}},
		{"a bad grid fails alone", rows[10:] + "\n" + rowsOf(another, ".", ""),
			[]string{"line 1: 72 cells, 81 needed", another}},

		{".ss", simpleSudoku(nine), one},
		{".ss without a border", boxed(nine, ".", "%s%s%s|%s%s%s|%s%s%s", "", "-----------", ""), one},
		{"rules as wide as a row", boxed(nine, ".", "%s%s%s%s%s%s%s%s%s", "---------", "---------", "*********"), one},
		{"dashes for blanks and frame",
			boxed(nine, "-", spaced, "+-------+-------+-------+", "+-------+-------+-------+", ""), one},
		{"box drawing", boxed(nine, ".", strings.ReplaceAll(spaced, "|", "│"),
			"┌───┬───┬───┐", "├───┼───┼───┤", "└───┴───┴───┘"), one},
		{"forum post", "Stuck on no. 12, any ideas?\n[code]\n" + simpleSudoku(nine) + "[/code]\nThanks!", one},
		{"Markdown table", "|" + strings.Repeat(" |", 9) + "\n|" + strings.Repeat("---|", 9) + "\n" +
			strings.Join(laidOut(nine, " ", "|"+strings.Repeat(" %s |", 9)), "\n"), one},

		{".sdk", "#Aauthor\n#B12-05-2024\n" + rows, one},
		{".sdk with a state",
			"[Options]\nSize=9\n[Puzzle]\n" + rows + "[State]\n" + rowsOf(nineMore, ".", "") +
				"[PencilMarks]\n1,2,,3,,,,,\n", entered},
		{"a state of another puzzle", "[Puzzle]\n" + rows + "[State]\n" + rowsOf("19"+nine[2:], ".", ""),
			[]string{"line 12: cell 2 is given as 4"}},

		{"CSV", rowsOf(nine, "", ","), one},
		{"quoted CSV", `"` + strings.ReplaceAll(strings.TrimSpace(rowsOf(nine, "", `","`)), "\n", "\"\n\"") + `"`, one},
		{"CSV in a line", strings.ReplaceAll(strings.TrimSuffix(rowsOf(nine, "", ","), "\n"), "\n", ","), one},
		{"semicolons", rowsOf(nine, "", ";"), one},
		{"CSV from a data frame", regexp.MustCompile(`\d`).ReplaceAllString(rowsOf(nine, "", ","), "${0}.0"), one},
		{"sheet", rowsOf(nine, "", "\t"), one},
		{"nested lists", lists, one},
		{"nested lists in code",
			"board = " + strings.ReplaceAll(strings.ReplaceAll(lists, "],", "],\n  "), "0", "None"), one},
		{"nested lists, a number a line", strings.NewReplacer("[", "[\n", ",", ",\n", "]", "\n]").Replace(lists), one},
		{"list of strings", `["` + strings.ReplaceAll(strings.TrimSpace(rows), "\n", `", "`) + `"]`, one},
		{"flat JSON", `{"kind": "sudoku", "grid": [` + strings.Join(strings.Split(zeros, ""), ", ") + `]}`, one},

		{"data set", "puzzle,solution\n" + zeros + "," + strings.Repeat("123456789", 9), one},
		{"a short puzzle beside its solution", "puzzle,solution\n" + zeros[1:] + "," + strings.Repeat("123456789", 9),
			[]string{"line 2: 80 cells"}},
		{"link", "https://example.org/sudoku.htm?bd=" + zeros + "&level=2", one},

		{"pencil marks", pencilled(nine), []string{nine + " noted"}},
		{"pencil marks in a line", strings.ReplaceAll(rowsOf(nine, "128", " "), "\n", " "), []string{nine + " noted"}},
		{".sdx", strings.Replace(rowsOf(nineMore, "128", " "), "5", "u5", 1), []string{nine + " r1c5=5 noted"}},
		{"a row of marks a group short", strings.Replace(rowsOf(nine, "0", " "), "7 9", "79", 1),
			[]string{"line 1: 80 cells, 81 needed: row 1 has 8"}},
		{"three stages", simpleSudoku(nine) + "\n" + simpleSudoku(nineMore) + "\n" + pencilled(nineMore), entered},
		{"three stages, no progress", simpleSudoku(nine) + simpleSudoku(nine) + pencilled(nine), one},
		{"a line, then marks", nine + "\n" + pencilled(nineMore), one},
		{"HoDoKu", ":0000:x:" + strings.Replace(nineMore, "5", "+5", 1) + ":::", entered},

		{"80 cells", nine[1:], []string{"line 1: 80 cells, 81 needed"}},
		{"82 cells", nine + "1", []string{"line 1: 82 cells, 81 needed"}},
		{"one row", "44.......", []string{"line 1: 9 cells, 81 needed"}},
		{"ten rows", rows + "1........", []string{"line 1: 90 cells, 81 needed"}},
		{"four rows", rows[:40], []string{"line 1: 36 cells, 81 needed"}},
		{"a cell in the wrong row", rows[1:10] + "." + rows[10:], []string{"line 1: row 1 has 8 cells"}},
		{"a 7 in 36 cells", "7" + six[1:], []string{"line 1: 36 cells, 81 needed"}},
		{"unknown token in a line", "Z" + nine[1:], []string{`line 1: cell 1 is "Z"`}},
		{"unknown token in a row", rows[:12] + "?" + rows[13:], []string{`line 1: in row 2, cell 3 is "?"`}},
		{"clash", "44......." + strings.Repeat(".", 72), []string{"line 1: two 4s in row 1"}},
		{"16×16 in a line", strings.Repeat("1.A..G..9..BC...", 16), []string{"line 1: size not supported"}},
		{"16×16 in rows", strings.Repeat("1.A..G..9..BC...\n", 16), []string{"line 1: size not supported"}},
		{"16×16 in numbers", strings.Repeat("1 0 12 0 0 16 0 0 9 0 0 11 13 0 0 0\n", 16),
			[]string{"line 1: size not supported"}},
		{"729 characters", strings.Repeat("12..5...9", 81), []string{"line 1: size not supported"}},
		{"an endless line", nine + "\n" + strings.Repeat("1", 200_000) + "\n" + another,
			[]string{nine, "line 2: the line is longer", another}},
	}
	cases = append(cases, sheetCases()...)
	for _, blank := range []string{"0", ".", "_", "*", "x", "-"} {
		cases = append(cases,
			sudokuCase{"a line with " + blank, strings.ReplaceAll(nine, ".", blank), one},
			sudokuCase{"rows with " + blank, rowsOf(nine, blank, ""), one},
			sudokuCase{"spaced rows with " + blank, rowsOf(nine, blank, " "), one})
	}
	return cases
}

// sheetCases have empty rows beside a grid, which look just like those in it.
func sheetCases() []sudokuCase {
	const title, empty = "Day 12,,,,,,,,\n", ",,,,,,,,\n"
	csv := func(grid string) string { return rowsOf(grid, "", ",") }
	openTop := "........." + nine[9:]
	openBottom := nine[:72] + "........."
	blank := strings.Repeat(".", 81)
	manyEmpty := strings.Repeat(empty, 500)
	return []sudokuCase{
		{"a title and an empty row", title + empty + csv(nine), []string{nine}},
		{"two titles", title + empty + title + empty + csv(nine), []string{nine}},
		{"empty rows below", csv(nine) + empty + empty, []string{nine}},
		{"as many empty rows as a grid", csv(nine) + csv(blank), []string{nine}},
		{"wide margins", manyEmpty + csv(nine) + manyEmpty, []string{nine}},
		{"a footer", csv(nine) + empty + title, []string{nine}},
		{"margins of a mini", ";;;;;\n" + rowsOf(six, "", ";") + ";;;;;\n;;;;;\n", []string{six}},
		{"a margin over an empty first row", title + empty + csv(openTop), []string{openTop}},
		{"a margin under an empty last row", csv(openBottom) + manyEmpty, []string{openBottom}},
		{"a blank grid as CSV", csv(blank), []string{blank}},
		{"grids parted by empty rows", empty + csv(nine) + empty + csv(another) + manyEmpty + csv(nine) + empty,
			[]string{nine, another, nine}},
		{"CSV grids back to back", csv(openTop) + csv(another) + csv(openTop) + csv(openBottom) + csv(openTop) + empty,
			[]string{openTop, another, openTop, openBottom, openTop}},
		{"an empty row that may be the first or the last", csv(openTop) + empty,
			[]string{"line 1: there are empty rows above and below"}},
		{"a word in a cell", "NaN" + csv(nine), []string{`line 1: in row 1, cell 1 is "NaN"`}},
		{"a title with a number", "Day,7,,,,,,,\n" + csv(nine), []string{nine}},
		{"a sheet that names its delimiter", "sep=,\n" + csv(nine), []string{nine}},
		{"ten rows in margins", empty + csv(nine) + "1,,,,,,,,\n", []string{"line 1: 99 cells, 81 needed"}},
	}
}

func TestSudokuForms(t *testing.T) {
	for _, c := range sudokuCases() {
		t.Run(c.name, func(t *testing.T) {
			var got []string
			for item := range input.Read(strings.NewReader(c.text), "") {
				got = append(got, describeSudoku(item))
			}
			if !slices.EqualFunc(got, c.want, func(got, want string) bool {
				return got == want || strings.HasPrefix(want, "line ") && strings.HasPrefix(got, want)
			}) {
				t.Errorf("%.900s\n got %q\nwant %q", c.text, got, c.want)
			}
		})
	}
}

func TestOtherTextIsNoSudoku(t *testing.T) {
	for _, text := range []string{
		"1. Kettle\n2. Ear", "1984, 2001, 300, 1917, 2012", "Pinpoint #12 | 3 guesses", "...",
		"---------\n---------\n---------\n---------",
		"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "https://example.org/123456789_1234567890123456_1234567890123456789_n.jpg",
	} {
		if sudoku.ResemblesText(text) {
			t.Errorf("%q passes for a Sudoku", text)
		}
	}
}

// endless repeats a text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

func TestSudokuListsStream(t *testing.T) {
	for _, text := range []string{nine + "\n", rowsOf(nine, ".", "")} {
		source, count := &io.LimitedReader{R: &endless{text: text}, N: 1 << 30}, 0
		for item := range input.Read(source, "") {
			count++
			if item.Err != nil || count == 1000 {
				break
			}
		}
		if read := 1<<30 - source.N; count != 1000 || read > 1<<20 {
			t.Errorf("got %d puzzles after reading %d bytes", count, read)
		}
	}
}

func FuzzSudokuText(f *testing.F) {
	for _, c := range sudokuCases() {
		f.Add(c.text[:min(len(c.text), 2000)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		sudoku.ResemblesText(text)
		for found := range sudoku.ReadText(strings.NewReader(text)) {
			if found.Line < 1 {
				t.Fatalf("no line for %+v", found)
			}
			if found.Err != nil {
				continue
			}
			for again := range sudoku.ReadText(strings.NewReader(found.Puzzle.Draw(solver.Fill{}))) {
				if again.Err != nil || again.Puzzle != found.Puzzle {
					t.Fatalf("%s reads back as %+v", found.Puzzle.Draw(solver.Fill{}), again)
				}
			}
		}
	})
}
