package play

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
)

// shelfRoom is the most games or puzzles that are taken from one file.
const shelfRoom = 1000

// A shelf holds the puzzles or the games of a file, of which one is on the table.
type shelf struct {
	puzzles []duel.Puzzle
	games   []pipeline.Result // as text, which takes far less memory
	builtIn bool
	at      int

	full     bool // the file holds more
	refused  int
	firstErr error
}

func (s *shelf) size() int { return len(s.puzzles) + len(s.games) }

func (s *shelf) match(i int) (*match, error) {
	if s.puzzles != nil {
		return newTry(s.puzzles[i]), nil
	}
	game, err := s.games[i].Duel()
	return newReplay(game), err
}

// turnToGame finds a game or a puzzle by its PGN or PDN, and reports whether it is there.
func (s *shelf) turnToGame(text string) bool {
	s.at = max(slices.IndexFunc(s.games, func(r pipeline.Result) bool { return r.Game == text }),
		slices.IndexFunc(s.puzzles, func(p duel.Puzzle) bool { return p.Game.Export() == text }))
	return s.at >= 0
}

// caption names the place on the shelf: "3 of 300 · rated 1500".
func (s *shelf) caption() string {
	caption := fmt.Sprintf("%d of %d", s.at+1, s.size())
	if s.puzzles != nil && s.puzzles[s.at].Rating > 0 {
		caption += fmt.Sprintf(" · rated %d", s.puzzles[s.at].Rating)
	}
	return caption
}

// omissions says what of the file is not on the shelf, if anything.
func (s *shelf) omissions() (words string) {
	if s.full {
		words = fmt.Sprintf("Only the first %d are opened. ", shelfRoom)
	}
	if s.refused > 0 {
		words += kit.Sentence(fmt.Sprintf("%d could not be read, such as %v", s.refused, s.firstErr))
	}
	return words
}

func (s *shelf) refuse(err error) { s.refused, s.firstErr = s.refused+1, cmp.Or(s.firstErr, err) }

func builtInShelf(context.Context) (*shelf, error) {
	if len(chess.Puzzles()) == 0 {
		return nil, errors.New("this build holds no chess puzzles; open a Lichess puzzle CSV")
	}
	return &shelf{puzzles: chess.Puzzles(), builtIn: true}, nil
}

// readShelf reads a table of chess puzzles, or else games and positions in any form.
func readShelf(ctx context.Context, path string) (*shelf, error) {
	if s := readPuzzles(ctx, path); s.size() > 0 {
		return s, nil
	}
	s := &shelf{}
	for result := range pipeline.Read(ctx, pipeline.Options{}, pipeline.File(path)) {
		if s.full = s.size() == shelfRoom; s.full || s.refused == shelfRoom {
			break
		}
		if result.Err != nil {
			s.refuse(fmt.Errorf("%s: %w", filepath.Base(result.Input), result.Err))
		} else if _, err := games.FindDuel(result.Kind()); err == nil {
			s.games = append(s.games, result)
		} else {
			break
		}
	}
	if s.size() == 0 {
		return nil, cmp.Or(s.firstErr, errors.New("this file holds no chess or checkers; give a PGN, a PDN, a FEN or a Lichess puzzle CSV"))
	}
	return s, nil
}

// readPuzzles leaves it to the pipeline to say what is wrong with a file that has none.
func readPuzzles(ctx context.Context, path string) *shelf {
	s := &shelf{}
	file, err := os.Open(path)
	if err != nil {
		return s
	}
	defer file.Close()
	content := bufio.NewReader(file)
	var text io.Reader = content
	if head, _ := content.Peek(2); string(head) == "\x1F\x8B" {
		if text, err = gzip.NewReader(content); err != nil {
			return s
		}
	}
	for entry := range chess.Rules.Read(text) {
		if s.full = s.size() == shelfRoom; s.full || s.refused == shelfRoom || ctx.Err() != nil || entry.Err == nil && entry.Puzzle == nil {
			break
		}
		if entry.Err != nil {
			s.refuse(fmt.Errorf("line %d: %w", entry.Line, entry.Err))
		} else {
			s.puzzles = append(s.puzzles, *entry.Puzzle)
		}
	}
	return s
}
