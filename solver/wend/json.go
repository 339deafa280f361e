package wend

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
)

// maxAmendments is far more words than a player adds. It bounds the work of reading them.
const maxAmendments = 1000

type puzzleJSON struct {
	Kind     solver.Kind `json:"kind"`
	Grid     []string    `json:"grid"`
	Lengths  []int       `json:"lengths,omitempty"`
	Added    []string    `json:"added,omitempty"`
	RuledOut []string    `json:"ruled_out,omitempty"`
}

type wordJSON struct {
	Word string        `json:"word"`
	Path []solver.Cell `json:"path"`
}

// MarshalJSON writes the puzzle's JSON form. A cell without a letter yet is a dot.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	form := puzzleJSON{Kind: Kind, Lengths: p.Lengths(), Added: p.added, RuledOut: p.ruledOut}
	for row := range p.rows {
		form.Grid = append(form.Grid, p.Word(grid.Row(row, p.cols)))
	}
	return json.Marshal(form)
}

func parse(data []byte) (Puzzle, error) {
	form, err := grid.Decode[puzzleJSON](data, Kind)
	if err != nil {
		return Puzzle{}, err
	}
	p, err := parseGrid(form.Grid)
	if err != nil {
		return p, err
	}
	if len(form.Lengths) > p.lengthSlots() {
		return p, fmt.Errorf("%d words do not fit on a %d×%d board", len(form.Lengths), p.rows, p.cols)
	}
	for i, length := range form.Lengths {
		if length < 1 || length > p.rows*p.cols {
			return p, fmt.Errorf("no word on a %d×%d board has %d letters", p.rows, p.cols, length)
		}
		p.lengths[i] = uint8(length)
	}
	return p.amended(form.Added, form.RuledOut)
}

func parseGrid(lines []string) (Puzzle, error) {
	if len(lines) == 0 {
		return Puzzle{}, errors.New(`a Wend puzzle needs "grid": a string of letters for each row`)
	}
	p, err := blank(len(lines), utf8.RuneCountInString(lines[0]))
	if err != nil {
		return p, err
	}
	for row, line := range lines {
		if n := utf8.RuneCountInString(line); n != p.cols {
			return p, fmt.Errorf("row %d has %d cells, but row 1 has %d", row+1, n, p.cols)
		}
		for col, symbol := range []rune(line) {
			value := strings.IndexRune(symbols, unicode.ToUpper(symbol))
			if value < 0 || symbol > unicode.MaxASCII {
				return p, fmt.Errorf("row %d holds %q; a cell is a letter from A to Z, or # where it is blocked",
					row+1, symbol)
			}
			p.cells[row*p.cols+col] = uint8(value)
		}
	}
	return p, nil
}

func (p Puzzle) amended(added, ruledOut []string) (_ Puzzle, err error) {
	if len(added)+len(ruledOut) > maxAmendments {
		return p, fmt.Errorf("at most %d words can be added or ruled out", maxAmendments)
	}
	for _, word := range added {
		p, err = p.Add(word)
		if err != nil {
			return p, err
		}
	}
	for _, word := range ruledOut {
		p, err = p.RuleOut(word)
		if err != nil {
			return p, err
		}
	}
	return p, nil
}

// Answer writes each word with its path.
func (p Puzzle) Answer(f solver.Fill) json.RawMessage { return p.Entries(f) }

// ParseAnswer reads a list of words with their paths.
func (p Puzzle) ParseAnswer(data json.RawMessage) (solver.Fill, error) { return p.ParseEntries(data) }

// Entries writes each word found so far with its path.
func (p Puzzle) Entries(f solver.Fill) json.RawMessage {
	words := make([]wordJSON, len(f.Paths))
	for i, path := range f.Paths {
		words[i] = wordJSON{Word: p.Word(path), Path: path}
	}
	return grid.JSON(words)
}

// ParseEntries reads a list of words with their paths. A word may be left out, since its path spells it.
func (p Puzzle) ParseEntries(data json.RawMessage) (solver.Fill, error) {
	var words []wordJSON
	if err := json.Unmarshal(data, &words); err != nil {
		return solver.Fill{}, fmt.Errorf(`words are a list of {"word": …, "path": […]}: %w`, err)
	}
	if len(words) > p.rows*p.cols {
		return solver.Fill{}, fmt.Errorf("%d words do not fit on a %d×%d board", len(words), p.rows, p.cols)
	}
	var fill solver.Fill
	for i, w := range words {
		if len(w.Path) == 0 || len(w.Path) > p.rows*p.cols {
			return solver.Fill{}, fmt.Errorf("word %d needs a path of 1 to %d cells", i+1, p.rows*p.cols)
		}
		for _, cell := range w.Path {
			if !cell.In(p.rows, p.cols) {
				return solver.Fill{}, fmt.Errorf("word %d leaves the board at [%d, %d]", i+1, cell.Row, cell.Col)
			}
		}
		if spelt := p.Word(w.Path); w.Word != "" && !strings.EqualFold(w.Word, spelt) {
			return solver.Fill{}, fmt.Errorf("the path of %.70q spells %.70s", w.Word, spelt)
		}
		fill.Paths = append(fill.Paths, w.Path)
	}
	return fill, nil
}
