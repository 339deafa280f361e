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
func ParseJSON(data []byte) Item { return parseRecord(data, "") }

// readJSON reads one puzzle, an array of them, or JSON Lines.
func readJSON(text *bufio.Reader, kind solver.Kind) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		for record := range jsonRecords(text) {
			item := Item{Err: record.err}
			if record.err == nil {
				item = parseRecord(record.text, kind)
			}
			if item.Line = record.line; !yield(item) {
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

// parseRecord takes a puzzle without a "kind" to be of the kind assumed.
func parseRecord(data []byte, assumed solver.Kind) Item {
	var outer envelope
	err := json.Unmarshal(data, &outer)
	if _, broken := errors.AsType[*json.SyntaxError](err); broken {
		return Item{Err: fmt.Errorf("the JSON is broken: %w", err)}
	}
	if bytes.HasPrefix(outer.Puzzle, []byte("{")) {
		data, outer = outer.Puzzle, envelope{}
		err = json.Unmarshal(data, &outer)
	}
	var text string
	switch {
	case err != nil:
	case outer.Kind != "":
		return parseKind(data, outer.Kind)
	case json.Unmarshal(outer.Puzzle, &text) == nil:
		return parseEmbedded(text, assumed)
	case assumed != "" && bytes.Contains(data, []byte(":")):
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
