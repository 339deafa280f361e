package play

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/source"
	"puzzle-arena/internal/unpack"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
)

// maxFromFile is the most games or puzzles that are taken from one file.
const maxFromFile = 1000

// A collection holds the puzzles or the games of a file, of which one is in the game view.
type collection struct {
	puzzles []duel.Puzzle
	games   []pipeline.Result // as text, which takes far less memory
	builtIn bool
	at      int

	full     bool // the file holds more
	refused  int
	firstErr error
}

func (s *collection) size() int { return len(s.puzzles) + len(s.games) }

func (s *collection) match(i int) (*match, error) {
	if s.puzzles != nil {
		return newPuzzleAttempt(s.puzzles[i]), nil
	}
	game, err := gameOf(s.games[i])
	return newReplay(game), err
}

// selectGame finds a game or a puzzle by its PGN or PDN, and reports whether it is there.
func (s *collection) selectGame(text string) bool {
	if s.puzzles != nil {
		s.at = slices.IndexFunc(s.puzzles, func(p duel.Puzzle) bool { return p.Game.Export() == text })
	} else {
		s.at = slices.IndexFunc(s.games, func(r pipeline.Result) bool { return recordOf(r) == text })
	}
	return s.at >= 0
}

// caption names the place in the collection: "3 of 300 · rated 1500".
func (s *collection) caption() string {
	caption := fmt.Sprintf("%d of %d", s.at+1, s.size())
	if s.puzzles != nil && s.puzzles[s.at].Rating > 0 {
		caption += fmt.Sprintf(" · rated %d", s.puzzles[s.at].Rating)
	}
	return caption
}

// omissions says what of the file is not in the collection, if anything.
func (s *collection) omissions() (words string) {
	if s.full {
		words = fmt.Sprintf("Only the first %d are opened. ", maxFromFile)
	}
	if s.refused > 0 {
		words += kit.Sentence(fmt.Sprintf("%d could not be read, such as %v", s.refused, s.firstErr))
	}
	return words
}

func (s *collection) refuse(err error) {
	s.refused++
	s.firstErr = cmp.Or(s.firstErr, err)
}

// readCollection reads a CSV of puzzles, or else games and positions in any form.
func readCollection(ctx context.Context, path string) (*collection, error) {
	if s := readPuzzles(ctx, path); s.size() > 0 {
		return s, nil
	}
	s := &collection{}
	for result := range pipeline.Read(ctx, pipeline.Options{}, source.File(path)) {
		s.full = s.size() == maxFromFile
		if s.full || s.refused == maxFromFile {
			break
		}
		if result.Err != nil {
			s.refuse(fmt.Errorf("%s: %w", filepath.Base(result.Input), result.Err))
			continue
		}
		if _, isPosition := games.PositionOf(result.Problem); !isPosition {
			break
		}
		s.games = append(s.games, result)
	}
	if s.size() == 0 {
		forms := strings.Join(notations(), ", a ")
		noGames := fmt.Errorf("this file holds no %s; give a %s, a FEN or %s", gameNames(), forms, puzzleFile)
		return nil, cmp.Or(s.firstErr, noGames)
	}
	return s, nil
}

// readPuzzles leaves it to the pipeline to say what is wrong with a file that has none.
func readPuzzles(ctx context.Context, path string) *collection {
	s := &collection{}
	file, err := unpack.Open(path)
	if err != nil {
		return s
	}
	defer file.Close()
	for entry := range puzzleRules.Read(file) {
		s.full = s.size() == maxFromFile
		isGame := entry.Err == nil && entry.Puzzle == nil
		if s.full || s.refused == maxFromFile || isGame || ctx.Err() != nil {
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
