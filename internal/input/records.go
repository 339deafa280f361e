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

// A record is the text of one JSON object, valid until the next is asked for.
type record struct {
	line int
	text []byte
	err  error
}

// jsonRecords cuts a stream into its objects. Unlike a json.Decoder it goes on
// after a broken one, so that a bad line fails alone.
func jsonRecords(text *bufio.Reader) iter.Seq[record] {
	return func(yield func(record) bool) {
		s := splitter{yield: yield, line: 1}
		for startsLine := true; !s.stopped; {
			piece, err := text.ReadSlice('\n')
			if startsLine && s.interrupts(piece) {
				s.finish(errCutOff)
			}
			for i := 0; i < len(piece) && !s.stopped; i++ {
				s.take(piece[i])
			}
			if startsLine = err == nil; err != nil && !errors.Is(err, bufio.ErrBufferFull) {
				break
			}
		}
		s.end()
	}
}

var errCutOff = errors.New("the JSON is cut off: a bracket or quote is not closed")

type splitter struct {
	yield   func(record) bool
	stopped bool

	line    int
	arrays  int // open around the records
	comment bool

	current          record // line is 0 between records
	stray            bool   // the current record is no object, and runs to the end of its line
	depth            int
	quoted, escaping bool
	last             byte // the last that was not a space
}

// interrupts reports whether a line starts a new puzzle although the one before is not closed.
func (s *splitter) interrupts(line []byte) bool {
	return s.current.line != 0 && s.last != ':' && bytes.HasPrefix(line, []byte("{")) && bytes.Contains(line, []byte(`"kind"`))
}

func (s *splitter) take(b byte) {
	if s.current.line == 0 {
		s.between(b)
	}
	if s.current.line != 0 {
		s.within(b)
	}
	if b == '\n' {
		s.line++
	}
}

func (s *splitter) between(b byte) {
	s.comment = b != '\n' && (s.comment || startsComment(b))
	switch {
	case s.comment || isSpace(b) || b == ',':
	case b == '[':
		s.arrays++
	case b == ']' && s.arrays > 0:
		s.arrays--
	default:
		s.current.line, s.stray = s.line, b != '{'
	}
}

func (s *splitter) within(b byte) {
	if s.stray && (b == '\n' || s.arrays > 0 && !s.quoted && (b == ',' || b == ']')) {
		s.finish(fmt.Errorf("%.30q is not a puzzle: a puzzle is a JSON object", s.current.text))
		s.between(b)
		return
	}
	if len(s.current.text) <= maxRecord {
		s.current.text = append(s.current.text, b)
	}
	switch {
	case s.quoted && b == '\n':
		if s.quoted, s.escaping = false, false; s.current.line == s.line {
			s.finish(errCutOff)
		}
	case s.escaping:
		s.escaping = false
	case s.quoted:
		s.quoted, s.escaping = b != '"', b == '\\'
	case b == '"':
		s.quoted = true
	case s.stray:
	case b == '{':
		s.depth++
	case b == '}':
		if s.depth--; s.depth == 0 {
			s.finish(nil)
		}
	}
	if !isSpace(b) {
		s.last = b
	}
}

func (s *splitter) finish(err error) {
	if s.current.err = err; len(s.current.text) > maxRecord {
		s.current.err = fmt.Errorf("the record is longer than %d MB, the limit for one puzzle", maxRecord>>20)
	}
	s.stopped = s.stopped || !s.yield(s.current)
	s.current = record{text: s.current.text[:0]}
	s.stray, s.depth, s.quoted, s.escaping = false, 0, false, false
}

func (s *splitter) end() {
	switch {
	case s.stray:
		s.within('\n')
	case s.current.line != 0:
		s.finish(errCutOff)
	case s.arrays > 0:
		s.current.line = s.line
		s.finish(errCutOff)
	}
}
