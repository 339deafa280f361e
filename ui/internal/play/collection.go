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
	"puzzle-arena/internal/say"
	"puzzle-arena/internal/source"
	"puzzle-arena/internal/trainer"
	"puzzle-arena/solver/duel"
)

// maxFromFile is the most games or puzzles that are taken from one file.
const maxFromFile = 1000

// A collection holds the puzzles or the games of a file, of which one is in the game view.
type collection struct {
	puzzles []duel.Puzzle
	games   []pipeline.Result // as text, which takes far less memory
	table   *table            // set if the puzzles come from one
	at      int

	reviewed *match  // set if the puzzles are its mistakes
	retries  []retry // one for each of them

	full     bool // the file holds more
	refused  int
	firstErr error
}

func (s *collection) size() int { return len(s.puzzles) + len(s.games) }

func (s *collection) match(i int) (*match, error) {
	if s.puzzles != nil {
		m := newPuzzleAttempt(s.puzzles[i])
		if s.retries != nil {
			m.retry = &s.retries[i]
		}
		return m, nil
	}
	tree, err := treeOf(s.games[i])
	if err != nil {
		return nil, err
	}
	return newReplay(tree), nil
}

// selectGame finds a game or a puzzle by its PGN or PDN, and reports whether it is there.
func (s *collection) selectGame(text string) bool {
	if s.puzzles != nil {
		s.at = slices.IndexFunc(s.puzzles, func(p duel.Puzzle) bool { return p.Game.Export() == text })
	} else {
		s.at = slices.IndexFunc(s.games, func(r pipeline.Result) bool { return textOf(r) == text })
	}
	return s.at >= 0
}

func (s *collection) noun() string {
	if s.puzzles != nil {
		return "puzzle"
	}
	return "game"
}

func (s *collection) listings() []listing {
	var all []listing
	for i, puzzle := range s.puzzles {
		var themes []string
		for _, theme := range puzzle.Themes {
			themes = append(themes, trainer.ThemeName(theme))
		}
		detail := strings.Join(themes, ", ")
		if puzzle.Rating > 0 {
			detail = s.rated(puzzle) + " · " + detail
		}
		all = append(all, listing{index: i, title: puzzle.ID, detail: detail})
	}
	for i, result := range s.games {
		all = append(all, listGame(i, result))
	}
	return all
}

// listGame names a game by its players or else its event, and adds what else is known of it.
func listGame(index int, result pipeline.Result) listing {
	tags := duel.SkimTags(textOf(result))
	known := func(name string) string { return strings.Trim(tags[name], "?.*") }
	var parts []string
	if rules, err := games.FindDuel(result.Problem.Kind()); err == nil {
		first, second := rules.Sides[duel.First], rules.Sides[duel.Second]
		if known(first)+known(second) != "" {
			parts = append(parts, tags[first]+" v "+tags[second])
		}
	}
	parts = append(parts, known("Event"), cmp.Or(known("Date"), known("UTCDate")), known("Result"), known("Opening"))
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	if len(parts) == 0 {
		return listing{index: index, title: "No name"}
	}
	return listing{index: index, title: parts[0], detail: strings.Join(parts[1:], " · ")}
}

// caption names the place in the collection: "3 of 300 · rated 1500".
func (s *collection) caption() string {
	caption := fmt.Sprintf("%d of %d", s.at+1, s.size())
	if s.puzzles != nil && s.puzzles[s.at].Rating > 0 {
		caption += " · " + s.rated(s.puzzles[s.at])
	}
	return caption
}

// rated words a puzzle's rating, which for a built-in one is an estimate.
func (s *collection) rated(puzzle duel.Puzzle) string {
	if s.table != nil && s.table.builtIn {
		return fmt.Sprint("about ", puzzle.Rating)
	}
	return fmt.Sprint("rated ", puzzle.Rating)
}

// omissions says what of the file is not in the collection, if anything.
func (s *collection) omissions() (words string) {
	if s.full {
		words = fmt.Sprintf("Only the first %d are opened. ", maxFromFile)
	}
	if s.full && s.table != nil {
		words += "Filter looks through the whole file. "
	}
	if s.refused > 0 {
		words += say.Sentence(fmt.Sprintf("%d could not be read, such as %v", s.refused, s.firstErr))
	}
	return words
}

func (s *collection) refuse(err error) {
	s.refused++
	s.firstErr = cmp.Or(s.firstErr, err)
}

// readCollection reads a CSV of puzzles, or else games and positions in any form.
func readCollection(ctx context.Context, from source.Source) (*collection, error) {
	if s, err := (table{source: from}).read(ctx); err == nil { // or else the pipeline will say what is wrong
		return s, nil
	}
	s := &collection{}
	for result := range pipeline.Read(ctx, pipeline.Options{}, from) {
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
