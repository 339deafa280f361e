package input

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"strings"

	"puzzle-arena/internal/games"
	"puzzle-arena/pinpoint"
	"puzzle-arena/solver"
)

// ParseJSON reads one puzzle of any game, or a record whose "puzzle" field holds one.
func ParseJSON(data []byte) Item { return parseJSON(data, "") }

// readJSON reads one puzzle, an array of them, or JSON Lines.
func readJSON(text *bufio.Reader, kind solver.Kind) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		for record := range jsonRecords(text) {
			item := Item{Err: record.err}
			if record.err == nil {
				item = parseJSON(record.text, kind)
			}
			if item.Line = record.line; !yield(item) {
				return
			}
		}
	}
}

// parseJSON takes a puzzle without a "kind" to be of the kind assumed.
func parseJSON(data []byte, assumed solver.Kind) Item {
	var envelope struct {
		Kind   solver.Kind
		Puzzle json.RawMessage
	}
	err := json.Unmarshal(data, &envelope)
	if _, broken := errors.AsType[*json.SyntaxError](err); broken {
		return Item{Err: fmt.Errorf("the JSON is broken: %w", err)}
	}
	var text string
	switch inner := envelope.Puzzle; {
	case bytes.HasPrefix(inner, []byte("{")):
		return parseJSON(inner, assumed)
	case bytes.HasPrefix(inner, []byte(`"`)) && envelope.Kind == "" && json.Unmarshal(inner, &text) == nil:
		return parseEmbedded(text, assumed)
	case err == nil && envelope.Kind != "":
		return parseKind(data, solver.Kind(strings.ToLower(string(envelope.Kind))))
	case err == nil && assumed != "" && bytes.Contains(data, []byte(":")):
		return parseKind(fmt.Appendf(nil, `{"kind":%q,%s`, assumed, data[1:]), assumed)
	}
	return Item{Err: errors.New(`a puzzle is a JSON object whose "kind" names its game`)}
}

// parseEmbedded reads the puzzle of a data set that keeps it as a string.
func parseEmbedded(text string, kind solver.Kind) Item {
	for _, form := range forms {
		if form.resembles(text) {
			for item := range form.read(strings.NewReader(text)) {
				return item.ofKind(kind)
			}
		}
	}
	return Item{Err: errors.New(`the field "puzzle" holds no puzzle`)}
}

func parseKind(data []byte, kind solver.Kind) Item {
	if kind == pinpoint.Kind {
		return cluesItem(pinpoint.ParseJSON(data))
	}
	if parse, ok := twoPlayerJSON[kind]; ok {
		return parse(data)
	}
	game, err := games.Find(kind)
	if err != nil {
		return Item{Err: CheckKind(kind)}
	}
	puzzle, err := game.Parse(data)
	if err != nil {
		return Item{Err: err}
	}
	return Item{Board: puzzle}
}
