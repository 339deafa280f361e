// Package text finds Sudoku grids in the many forms in which people write them.
//
// Each line is understood on its own (line.go), rows are gathered into grids (block.go, margin.go),
// and grids that show one puzzle at several stages are merged (here).
package text

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
)

const (
	side, cells         = 9, 81
	miniSide, miniCells = 6, 36

	// These bound the memory that a text of any length takes. Both are far more than a grid needs.
	longestLine  = 64 << 10  // bytes
	longestBlock = 4 * cells // lines
)

// A Grid is one puzzle of a text, or why some of the text is none.
type Grid struct {
	Line            int     // where it starts, counted from 1
	Givens, Entries []uint8 // 81 or 36 digits each, 0 for a blank
	Marks           bool    // the givens were told from pencil marks
	Err             error
}

// Resembles reports whether a text that starts with head is meant as Sudoku, faulty or not.
func Resembles(head string) bool {
	count, dotted := 0, 0
	wordy := false
	for text := range strings.Lines(head) {
		l := readLine(strings.TrimSuffix(text, "\n"))
		meantAsRow := len(l.cells) >= miniSide && l.blanks != ""
		if !l.doubtful && (l.err == nil || meantAsRow || l.kind == whole) {
			count += len(l.cells)
		}
		if count >= shortestWhole || l.kind == section && l.text == "puzzle" {
			return true
		}
		if l.kind == part {
			dotted += strings.Count(text, "..")
		}
		wordy = wordy || l.kind == prose
	}
	return count >= side && dotted > 0 && !wordy
}

// Read yields the grids of a text in order. It holds only a few at a time.
func Read(r io.Reader) iter.Seq[Grid] {
	return func(yield func(Grid) bool) {
		s := scanner{yield: yield}
		reader := bufio.NewReaderSize(r, longestLine)
		for number := 1; !s.stopped; number++ {
			l, err := nextLine(reader)
			l.number = number
			s.take(l)
			if err != nil {
				s.endBlock()
				if !errors.Is(err, io.EOF) {
					s.hold(Grid{Line: number, Err: err})
				}
				break
			}
		}
		s.hold(Grid{})
	}
}

// nextLine reads a line, which comes with the error that ended it, if any. One that is too long is a faulty grid.
func nextLine(reader *bufio.Reader) (line, error) {
	text, err := reader.ReadSlice('\n')
	if !errors.Is(err, bufio.ErrBufferFull) {
		return readLine(strings.TrimRight(string(text), "\r\n")), err
	}
	for errors.Is(err, bufio.ErrBufferFull) {
		_, err = reader.ReadSlice('\n')
	}
	tooLong := fmt.Errorf("the line is longer than %d kB, the limit for one Sudoku", longestLine>>10)
	return line{kind: whole, err: tooLong}, err
}

type scanner struct {
	yield   func(Grid) bool
	stopped bool

	block     block
	paragraph int    // the block's lines since the last empty one
	section   string // of a .sdk file
	inList    bool   // the last grid stood on one line
	held      Grid   // the last grid, until it is clear that the next is another puzzle
}

// unreadSections are those of a .sdk file that hold neither givens nor entries.
var unreadSections = []string{"options", "pencilmarks", "colours", "colors", "solution"}

func (s *scanner) take(l line) {
	if l.kind != section && slices.Contains(unreadSections, s.section) {
		return
	}
	switch l.kind {
	case comment:
	case spacer:
		s.endParagraph()
	case frame:
		s.block.addRule()
	case part:
		s.addRow(l)
	case whole:
		s.endBlock()
		s.addGrid(l, false)
	case section:
		s.endBlock()
		s.section = l.text
	case prose:
		// Words round a drawn grid are a post, and words over a list its header. In a list they stand for a puzzle.
		s.endBlock()
		if s.inList {
			s.hold(Grid{Line: l.number, Err: fmt.Errorf("%.30q is not a Sudoku", l.text)})
		}
	}
}

// addRow waits for two grids' worth of rows before it cuts one off, so that a row too many is a fault of its grid.
func (s *scanner) addRow(l line) {
	if l.empty && emptyBelow(s.block.lines) >= longestMargin {
		return
	}
	s.block.lines = append(s.block.lines, l)
	s.paragraph++
	if len(s.block.lines) < 2*miniSide || l.empty {
		return
	}
	rows := s.block.rows()
	if len(rows)-emptyAbove(rows) >= 2*height(rows) {
		s.addGrid(s.block.cutGrid(rows), s.block.framed)
	} else if len(s.block.lines) > longestBlock {
		s.endBlock()
	}
}

// endParagraph ends the block, unless the empty line only parts two bands or rows of a grid.
func (s *scanner) endParagraph() {
	if s.paragraph == 0 {
		return
	}
	rows := s.block.rows()
	band := max(1, height(rows)/3)
	if len(rows) >= height(rows) || s.paragraph > 1 && len(rows)%band != 0 {
		s.endBlock()
	}
	s.paragraph = 0
}

func (s *scanner) endBlock() {
	for len(s.block.lines) > 0 {
		rows := s.block.rows()
		if s.block.onlyMargin(rows) {
			break
		}
		s.addGrid(s.block.cutGrid(rows), s.block.framed)
	}
	s.block = block{}
	s.paragraph = 0
}

func newGrid(l line) Grid {
	g := Grid{Line: l.number, Err: l.fault()}
	if g.Err != nil {
		return g
	}
	g.Givens = make([]uint8, len(l.cells))
	g.Entries = make([]uint8, len(l.cells))
	for i, c := range l.cells {
		g.Marks = g.Marks || c.marks
		if c.entered {
			g.Entries[i] = c.digit
		} else {
			g.Givens[i] = c.digit
		}
	}
	return g
}

func (s *scanner) addGrid(l line, framed bool) {
	g := newGrid(l)
	s.inList = l.kind == whole
	switch {
	case s.section == "state" && s.held.Givens != nil:
		s.section = ""
		if g.Err != nil {
			s.held = g
		} else {
			s.held.enter(g)
		}
	case s.isLaterStage(g, l.kind, framed):
		if !g.Marks { // a lone pencil mark need not be an entry
			s.held.enter(g)
		}
	default:
		s.hold(g)
	}
}

// isLaterStage reports whether a grid shows the held puzzle again, and is not the next of a list.
func (s *scanner) isLaterStage(g Grid, kind lineKind, framed bool) bool {
	if s.section != "" || kind != part && !g.Marks || !s.held.leadsTo(g) {
		return false
	}
	return framed || g.Marks || !slices.Equal(s.held.Givens, g.Givens)
}

// hold yields the grid that was held, and holds another.
func (s *scanner) hold(g Grid) {
	if s.held.Line != 0 && !s.stopped {
		s.stopped = !s.yield(s.held)
	}
	s.held = g
}

// leadsTo reports whether a later grid is the same puzzle, further on.
func (g *Grid) leadsTo(later Grid) bool {
	givens := 0
	for i, digit := range g.Givens {
		if digit == 0 {
			continue
		}
		if len(later.Givens) != len(g.Givens) || later.Givens[i] != digit {
			return false
		}
		givens++
	}
	return givens > len(g.Givens)/5 // fewer cannot be a puzzle, and would match by chance
}

// enter takes the digits that a later grid adds as the player's entries.
func (g *Grid) enter(later Grid) {
	if len(later.Givens) != len(g.Givens) {
		*g = Grid{Line: later.Line, Err: wrongCount(len(later.Givens), len(g.Givens))}
		return
	}
	for i, given := range g.Givens {
		switch digit := max(later.Givens[i], later.Entries[i]); {
		case given == 0:
			g.Entries[i] = digit
		case digit != 0 && digit != given:
			err := fmt.Errorf("cell %d is given as %d, but the player's grid has %d", i+1, given, digit)
			*g = Grid{Line: later.Line, Err: err}
			return
		}
	}
}
