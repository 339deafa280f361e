package input

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// pieceSize bounds how much of a long line is held at once.
const pieceSize = 64 << 10

var errBinary = errors.New("this is neither a picture nor text")

// cleanText reads text as any system saves it, and gives UTF-8 with plain line
// ends, spaces and quotes. A code fence becomes an empty line, so lines keep their numbers.
type cleanText struct {
	pieces  *bufio.Scanner
	pending []byte
	line    int // of the last piece
	midLine bool
	err     error
}

// Clean returns a text as Read sees it, for a caller that parses it itself.
func Clean(r io.Reader) io.Reader { return failingText{newCleanText(r)} }

// A failingText ends with its failure, if it has one.
type failingText struct{ *cleanText }

func (t failingText) Read(p []byte) (int, error) {
	n, err := t.cleanText.Read(p)
	if err != nil && t.failure() != nil {
		err = t.failure()
	}
	return n, err
}

func newCleanText(r io.Reader) *cleanText {
	pieces := bufio.NewScanner(toUTF8(bufio.NewReader(r)))
	pieces.Buffer(nil, 2*pieceSize)
	pieces.Split(splitPieces)
	return &cleanText{pieces: pieces}
}

// Read reports every end as io.EOF, so that no parser need handle a failure; see failure.
func (t *cleanText) Read(p []byte) (int, error) {
	for len(t.pending) == 0 {
		if t.err != nil {
			return 0, io.EOF
		}
		if !t.pieces.Scan() {
			t.err = t.pieces.Err()
			return 0, io.EOF
		}
		t.take(t.pieces.Bytes())
	}
	n := copy(p, t.pending)
	t.pending = t.pending[n:]
	return n, nil
}

// failure returns why the text ended early, if it did.
func (t *cleanText) failure() error { return t.err }

func (t *cleanText) take(piece []byte) {
	starts := !t.midLine
	if starts {
		t.line++
	}
	text := bytes.TrimRight(piece, "\r\n")
	t.midLine = len(text) == len(piece)
	if bytes.IndexByte(text, 0) >= 0 {
		t.err = errBinary
		return
	}
	if !isPlain(text) {
		text = []byte(tidy(text))
	}
	if starts && len(piece) < pieceSize {
		text = unfence(text)
	}
	if !t.midLine {
		text = append(text, '\n')
	}
	t.pending = text
}

// toUTF8 decodes UTF-16 and UTF-32, known by a byte order mark or by the zeros in their first letters.
func toUTF8(r *bufio.Reader) io.Reader {
	head, _ := r.Peek(4)
	starts := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	// zerosAt reports whether the first two letters are plain ones in UTF-16, with their zero bytes at a and b.
	zerosAt := func(a, b int) bool {
		return len(head) == 4 && head[a] == 0 && head[b] == 0 && head[a^1] != 0 && head[b^1] != 0
	}
	switch {
	case starts("\xFF\xFE\x00\x00"), starts("\x00\x00\xFE\xFF"):
		return transform.NewReader(r, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewDecoder())
	case starts("\xFF\xFE"), zerosAt(1, 3):
		return transform.NewReader(r, utf16.UTF16(utf16.LittleEndian, utf16.UseBOM).NewDecoder())
	case starts("\xFE\xFF"), zerosAt(0, 2):
		return transform.NewReader(r, utf16.UTF16(utf16.BigEndian, utf16.UseBOM).NewDecoder())
	}
	return r
}

// splitPieces cuts after a line's end, and between the letters of a long line.
func splitPieces(data []byte, atEOF bool) (int, []byte, error) {
	end := lineEnd(data, atEOF)
	switch {
	case end > 0:
	case atEOF && len(data) > 0:
		end = len(data)
	case len(data) >= pieceSize+utf8.UTFMax:
		end = pieceSize
		for end < pieceSize+utf8.UTFMax-1 && !utf8.RuneStart(data[end]) {
			end++
		}
	default:
		return 0, nil, nil
	}
	return end, data[:end], nil
}

// lineEnd returns the length of the first line with its end, or 0 if that is not
// known yet. CR CR LF, which converting a file twice leaves, is one end.
func lineEnd(data []byte, atEOF bool) int {
	at := bytes.IndexAny(data, "\r\n")
	if at < 0 {
		return 0
	}
	for _, ending := range [...]string{"\n", "\r\n", "\r\r\n"} {
		rest := data[at:min(at+len(ending), len(data))]
		if string(rest) == ending {
			return at + len(ending)
		}
		if !atEOF && string(rest) == ending[:len(rest)] {
			return 0
		}
	}
	return at + 1
}

func isPlain(text []byte) bool {
	for _, b := range text {
		if b > '~' || (b < ' ' && b != '\t') {
			return false
		}
	}
	return true
}

// invisible holds the marks that copying drags along: byte order, zero width, direction, soft hyphen, end of file.
const invisible = "\uFEFF\u200B\u200E\u200F\u2060\u00AD\u202A\u202C\x1A"

// tidy replaces what word processors and web pages put in place of plain characters.
func tidy(line []byte) string {
	// Beside straight quotes, curly ones are part of the quoted text.
	keepCurly := bytes.IndexByte(line, '"') >= 0
	var text strings.Builder
	for len(line) > 0 {
		r, size := utf8.DecodeRune(line)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(line[0])
		}
		line = line[size:]
		switch {
		case strings.ContainsRune(invisible, r):
		case r == '\u2028' || r == '\u2029' || r == '\u0085':
			text.WriteByte('\n')
		case r != '\t' && unicode.IsSpace(r):
			text.WriteByte(' ')
		case strings.ContainsRune("“”„‟", r) && !keepCurly:
			text.WriteByte('"')
		case r >= '！' && r <= '～': // the full-width forms of ASCII
			text.WriteRune(r - '！' + '!')
		case r == '‘' || r == '’':
			text.WriteByte('\'')
		default:
			text.WriteRune(r)
		}
	}
	return text.String()
}

var fence = regexp.MustCompile("^(?:```+|~~~+) *(?:[A-Za-z][A-Za-z0-9_+-]{0,11})?$")

// unfence removes a fence that stands alone on a line, and backticks at a line's ends.
func unfence(line []byte) []byte {
	bare := bytes.Trim(line, " ")
	if len(bare) == 0 {
		return line
	}
	mayBeFenced := bare[0] == '`' || bare[0] == '~' || bare[len(bare)-1] == '`'
	if !mayBeFenced {
		return line
	}
	if fence.Match(bare) {
		return nil
	}
	return bytes.Trim(bare, "`")
}
