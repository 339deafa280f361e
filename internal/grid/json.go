package grid

import (
	"encoding/json"
	"errors"
	"fmt"

	"puzzle-arena/solver"
)

// JSON marshals a form made of strings, numbers, cells, edges and boxes, which cannot fail.
func JSON[T any](form T) json.RawMessage {
	data, err := json.Marshal(form)
	if err != nil {
		panic(err)
	}
	return data
}

// Decode reads a puzzle's JSON into its form, with errors in plain words.
// The "kind" field may be absent, but may not name another game.
func Decode[T any](data []byte, kind solver.Kind) (T, error) {
	var (
		form  T
		named struct{ Kind solver.Kind }
	)
	err := json.Unmarshal(data, &named)
	if err == nil && named.Kind != "" && named.Kind != kind {
		return form, fmt.Errorf("the puzzle's kind is %.40q, not %q", named.Kind, kind)
	}
	if err == nil {
		err = json.Unmarshal(data, &form)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return form, fmt.Errorf("a puzzle is a JSON object, not this %s", wrong.Value)
		}
		return form, fmt.Errorf("the field %q cannot hold this %s", wrong.Field, wrong.Value)
	}
	return form, err
}
