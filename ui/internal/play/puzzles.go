package play

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/input"
	"puzzle-arena/internal/source"
	"puzzle-arena/internal/unpack"
	"puzzle-arena/solver/duel"
)

// puzzleFile names the kind of file that holds puzzles.
const puzzleFile = "a Lichess puzzle CSV"

// A table is where a collection's puzzles come from, so that it can be read again with another filter.
type table struct {
	source  source.Source
	builtIn bool
	filter  duel.PuzzleFilter
	themes  []string // those met so far, in the order of the alphabet
}

func builtInTable(rules *duel.Rules) table {
	return table{source: source.Bytes("", []byte(rules.PuzzleTable)), builtIn: true}
}

var errNoPuzzle = errors.New("no puzzle has that theme and rating")

// read returns the puzzles that pass the filter. It fails only if there is none.
func (t table) read(ctx context.Context) (*collection, error) {
	packed, err := t.source.Open()
	if err != nil {
		return nil, err
	}
	defer packed.Close()
	file, err := unpack.Reader(stoppable{ctx, packed})
	if err != nil {
		return nil, err
	}
	text := bufio.NewReaderSize(input.Clean(file), headSize)

	s := &collection{table: &t}
	for entry := range rulesOf(text).ReadPuzzles(text, t.filter) {
		s.full = s.size() == maxFromFile && !t.builtIn
		isGame := entry.Err == nil && entry.Puzzle == nil
		if s.full || s.refused == maxFromFile || isGame || ctx.Err() != nil {
			break
		}
		if entry.Err != nil {
			s.refuse(fmt.Errorf("line %d: %w", entry.Line, entry.Err))
			continue
		}
		s.puzzles = append(s.puzzles, *entry.Puzzle)
		t.themes = append(slices.Clip(t.themes), entry.Puzzle.Themes...)
		slices.Sort(t.themes)
		t.themes = slices.Compact(t.themes)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if s.size() == 0 {
		return nil, errNoPuzzle
	}
	return s, nil
}

// headSize is as much of a text as tells its game.
const headSize = 16 << 10

// rulesOf returns the game of a text. The first game's notation claims the most, so it is asked last.
func rulesOf(text *bufio.Reader) *duel.Rules {
	head, _ := text.Peek(headSize)
	for _, rules := range games.Duels[1:] {
		if rules.Notation.Recognise(string(head)) {
			return rules
		}
	}
	return games.Duels[0]
}

// stoppable ends a text with its context, since a filter may pass over millions of rows without a word.
type stoppable struct {
	ctx context.Context
	io.Reader
}

func (s stoppable) Read(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.Reader.Read(p)
}
