package input

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strings"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
)

// startsWithJSON reads no further than it must, so that a program can feed puzzles one by one.
func startsWithJSON(text *bufio.Reader) bool {
	opening := ""
	inComment := false
	for size := 1; ; size++ {
		head, err := text.Peek(size)
		if err != nil {
			return false
		}
		b := head[size-1]
		if b == '\n' {
			inComment = false
		} else if opening == "" && startsComment(b) {
			inComment = true
		}
		if inComment || isSpace(b) {
			continue
		}

		opening += string(rune(b))
		switch opening {
		case "{", "[", "[{":
		case `{"`, `[{"`, "{'", "[{'", "[{}", "[]":
			return true
		default: // "{" may also open a comment in a game
			return false
		}
	}
}

// readJSON reads one puzzle, an array of them, or JSON Lines.
func readJSON(text *bufio.Reader, kind solver.Kind) iter.Seq[games.Parsed] {
	return func(yield func(games.Parsed) bool) {
		for record := range jsonRecords(text) {
			item := games.Parsed{Err: record.err}
			if record.err == nil {
				item = parseRecord(record.text, kind)
			}
			item.Line = record.line
			if !yield(item) {
				return
			}
		}
	}
}

// An envelope is what must be known of a JSON object to hand it on.
type envelope struct {
	Kind   solver.Kind
	Puzzle json.RawMessage
}

// parseRecord reads a puzzle, or a record whose "puzzle" field holds one.
// It takes a puzzle without a "kind" to be of the kind assumed.
func parseRecord(data []byte, assumed solver.Kind) games.Parsed {
	data = withoutZeroFractions(data)
	var outer envelope
	err := json.Unmarshal(data, &outer)
	if _, broken := errors.AsType[*json.SyntaxError](err); broken {
		return games.Parsed{Err: fmt.Errorf("the JSON is broken: %w", err)}
	}
	if bytes.HasPrefix(outer.Puzzle, []byte("{")) {
		data = outer.Puzzle
		outer = envelope{}
		err = json.Unmarshal(data, &outer)
	}
	if err != nil {
		return games.Parsed{Err: games.ErrNoKind}
	}
	if outer.Kind != "" {
		return games.ParseKind(data, outer.Kind)
	}

	var text string
	if err := json.Unmarshal(outer.Puzzle, &text); err == nil {
		return parseEmbedded(text, assumed)
	}
	hasFields := bytes.Contains(data, []byte(":"))
	if assumed != "" && hasFields {
		withKind := fmt.Appendf(nil, `{"kind":%q,%s`, assumed, data[1:])
		return games.ParseKind(withKind, assumed)
	}
	return games.Parsed{Err: games.ErrNoKind}
}

// stringOrWholeFloat matches strings too, so that no number is looked for inside one.
var stringOrWholeFloat = regexp.MustCompile(`("(?:[^"\\]|\\.)*")|(\d)\.0+\b`)

// withoutZeroFractions turns 4.0 into 4. They are one number in JSON, but encoding/json takes only the second for an int.
func withoutZeroFractions(data []byte) []byte {
	if !bytes.Contains(data, []byte(".0")) {
		return data
	}
	return stringOrWholeFloat.ReplaceAll(data, []byte("$1$2"))
}

// parseEmbedded reads the puzzle of a data set that keeps it as a string.
func parseEmbedded(text string, kind solver.Kind) games.Parsed {
	for _, form := range forms {
		if !form.Resembles(text) {
			continue
		}
		for first := range form.Read(strings.NewReader(text)) {
			return requireKind(first, kind)
		}
	}
	return games.Parsed{Err: errors.New(`the field "puzzle" holds no puzzle`)}
}
