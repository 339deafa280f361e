package input

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"iter"
)

// maxRecord is far more than a puzzle needs, to leave room for a record's other fields.
const maxRecord = 16 << 20

var errCutOff = errors.New("the JSON is cut off: a bracket or quote is not closed")

// A record is the text of one JSON object, valid until the next is asked for.
type record struct {
	line int
	text []byte
	err  error
}

// jsonRecords cuts a stream into its objects, and leaves all parsing to encoding/json. A json.Decoder cannot
// do the cutting: it stops for good at the first fault or comment, where here a bad line must fail alone.
func jsonRecords(text *bufio.Reader) iter.Seq[record] {
	return func(yield func(record) bool) {
		s := splitter{yield: yield, line: 1}
		startsLine := true
		for !s.stopped {
			piece, err := text.ReadSlice('\n')
			if startsLine && s.interruptedBy(piece) {
				s.finish(errCutOff)
			}
			for i := 0; i < len(piece) && !s.stopped; i++ {
				s.take(piece[i])
			}
			if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
				break
			}
			startsLine = err == nil
		}
		s.end()
	}
}

// A splitter follows braces and quotes, and nothing else of JSON's grammar.
type splitter struct {
	yield   func(record) bool
	stopped bool

	line      int
	arrays    int // open around the records
	inComment bool

	current record // line is 0 between records
	scan    recordScan
	last    byte // the last of a record that was not a space
}

// A recordScan is how far into its record the splitter is.
type recordScan struct {
	stray    bool // the record is no object, and runs to the end of its line
	depth    int
	quoted   bool
	escaping bool
}

func (s *splitter) inRecord() bool { return s.current.line != 0 }

// interruptedBy reports whether a line starts a new puzzle although the one before is not closed.
func (s *splitter) interruptedBy(line []byte) bool {
	if !s.inRecord() || s.last == ':' {
		return false
	}
	return bytes.HasPrefix(line, []byte("{")) && bytes.Contains(line, []byte(`"kind"`))
}

func (s *splitter) take(b byte) {
	if !s.inRecord() {
		s.takeBetween(b)
	}
	if s.inRecord() {
		s.takeWithin(b)
	}
	if b == '\n' {
		s.line++
	}
}

func (s *splitter) takeBetween(b byte) {
	s.inComment = b != '\n' && (s.inComment || startsComment(b))
	switch {
	case s.inComment || isSpace(b) || b == ',':
	case b == '[':
		s.arrays++
	case b == ']' && s.arrays > 0:
		s.arrays--
	default:
		s.current.line = s.line
		s.scan.stray = b != '{'
	}
}

func (s *splitter) takeWithin(b byte) {
	if s.scan.stray && s.endsStray(b) {
		s.finish(fmt.Errorf("%.30q is not a puzzle: a puzzle is a JSON object", s.current.text))
		s.takeBetween(b)
		return
	}
	if len(s.current.text) <= maxRecord {
		s.current.text = append(s.current.text, b)
	}
	switch {
	case s.scan.quoted:
		s.takeQuoted(b)
	case b == '"':
		s.scan.quoted = true
	case s.scan.stray:
	case b == '{':
		s.scan.depth++
	case b == '}':
		s.scan.depth--
		if s.scan.depth == 0 {
			s.finish(nil)
		}
	}
	if !isSpace(b) {
		s.last = b
	}
}

func (s *splitter) endsStray(b byte) bool {
	endsElement := s.arrays > 0 && !s.scan.quoted && (b == ',' || b == ']')
	return b == '\n' || endsElement
}

func (s *splitter) takeQuoted(b byte) {
	switch {
	case b == '\n': // which no string may hold
		s.scan.quoted = false
		s.scan.escaping = false
		if s.current.line == s.line {
			s.finish(errCutOff)
		}
	case s.scan.escaping:
		s.scan.escaping = false
	case b == '\\':
		s.scan.escaping = true
	case b == '"':
		s.scan.quoted = false
	}
}

func (s *splitter) finish(err error) {
	s.current.err = err
	if len(s.current.text) > maxRecord {
		s.current.err = fmt.Errorf("the record is longer than %d MB, the limit for one puzzle", maxRecord>>20)
	}
	if !s.stopped {
		s.stopped = !s.yield(s.current)
	}
	s.current = record{text: s.current.text[:0]}
	s.scan = recordScan{}
}

func (s *splitter) end() {
	switch {
	case s.scan.stray:
		s.takeWithin('\n')
	case s.inRecord():
		s.finish(errCutOff)
	case s.arrays > 0:
		s.current.line = s.line
		s.finish(errCutOff)
	}
}

func isSpace(b byte) bool { return b == ' ' || b == '\n' || b == '\t' }

// startsComment reports whether a byte between JSON records opens a remark, which runs to the line's end.
func startsComment(b byte) bool { return b == '#' || b == '/' }
