package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"

	"puzzle-arena/solver"
)

// A cardPage is a word game, or a page of other text, in place of a board. It is for web/cards.html.
type cardPage struct {
	Rows   []cardRow
	Clue   string   // under the rows
	Answer string   // of a game that has ended
	Tried  []string // wrong guesses
}

// A cardRow is a band, a bar or a line of other text.
type cardRow struct {
	Class string
	Text  string
	Slots []cardSlot
}

// A cardSlot is the place of one letter, or a table's cell.
type cardSlot struct{ Class, Text string }

// A cardLabel is what should be read of a card. It is kept as the entries of a label.
type cardLabel struct {
	Clues   []string `json:"clues,omitempty"`
	Length  int      `json:"length,omitempty"`
	Letters []string `json:"letters,omitempty"` // of the rows that have any, the ends last
	Tried   []string `json:"tried,omitempty"`
}

// A wordPuzzle is a line of a file of puzzles with their answers.
type wordPuzzle struct {
	Puzzle struct {
		Length int
		Clues  []string
		Ends   string
	}
	Answer json.RawMessage
}

// readWordPuzzles reads KIND.jsonl from a folder or, without one, the few puzzles that were written for this program.
func readWordPuzzles(folder string, kind solver.Kind) (puzzles []wordPuzzle, err error) {
	files, name := fs.FS(web), path.Join("web", string(kind)+".jsonl")
	if folder != "" {
		files, name = os.DirFS(folder), string(kind)+".jsonl"
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(string(data)) {
		var puzzle wordPuzzle
		if err := json.Unmarshal([]byte(line), &puzzle); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		puzzles = append(puzzles, puzzle)
	}
	return puzzles, nil
}

// layCard fills in a word game's page, and labels it.
func (p *page) layCard(g game, o order) error {
	puzzles, err := readWordPuzzles(o.puzzles, g.card.puzzlesOf)
	if err != nil {
		return err
	}
	p.Card = &cardPage{}
	p.Side = 5 // the pointer's reach, over a card that is as high as it is wide
	p.label.Puzzle.Kind = g.kind
	truth, err := g.card.lay(p, puzzles)
	if err != nil {
		return err
	}
	p.label.Entries, err = json.Marshal(truth)
	return err
}

// A cardGame says how the pages of a word game are laid out.
type cardGame struct {
	puzzlesOf solver.Kind
	lay       func(*page, []wordPuzzle) (cardLabel, error)
}
