package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/source"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

func (s *playScreen) Receive(parcel screen.Parcel) {
	switch {
	case parcel.Entry != nil:
		s.reopen(*parcel.Entry)
	case parcel.Result == nil:
		s.choose(nil)
	case parcel.Analyse:
		game := func(context.Context) (*duel.Tree, error) { return treeOf(*parcel.Result) }
		load(s, "", game, func(tree *duel.Tree) { s.analyse(tree.Game()) })
	default:
		s.takeWithFile(*parcel.Result)
	}
}

// load runs work in the background, and then use. If work fails, what is on show stays.
func load[T any](s *playScreen, label string, work func(context.Context) (T, error), use func(T)) {
	s.requested = true
	s.opening = nil
	job.Start(s.loading, label, work, func(value T, err error) {
		if err == nil {
			use(value)
		} else if !errors.Is(err, context.Canceled) {
			s.host.Warn(err)
		}
	})
}

// treeOf returns the game that ends in a result's position.
func treeOf(result pipeline.Result) (*duel.Tree, error) {
	position, ok := games.PositionOf(result.Problem)
	if !ok {
		return nil, fmt.Errorf("this is no position of %s", gameNames())
	}
	return position.Tree()
}

// recordOf returns the moves that were read with a result's position, as text, or "".
func recordOf(result pipeline.Result) string {
	position, _ := games.PositionOf(result.Problem)
	return position.Record
}

// textOf is recordOf for a game with tags and no moves too, as a book of problems has.
func textOf(result pipeline.Result) string {
	position, _ := games.PositionOf(result.Problem)
	return cmp.Or(position.Record, position.Header)
}

// take opens a game in the game view to be looked through, or offers to play on from a position.
func (s *playScreen) take(result pipeline.Result) {
	load(s, "", func(context.Context) (*duel.Tree, error) { return treeOf(result) }, func(tree *duel.Tree) {
		start := duel.NewGame(tree.Root().Position())
		if recordOf(result) == "" && !start.Outcome().Over() {
			s.choose(&start)
			return
		}
		s.openReplay(newReplay(tree), nil, func() {
			m := s.gameView.match
			if m.record == nil {
				s.gameView.save()
			}
			if !s.host.Settings().NoSpoilers && !m.tree.Reviewed() {
				s.gameView.hint()
			}
			if len(result.Notes) > 0 {
				s.host.Toast.Say(kit.Info, strings.Join(result.Notes, " "))
			}
		})
	})
}

// analyse opens an analysis board, which enters the history with its first change.
func (s *playScreen) analyse(from duel.Game) {
	s.setMatch(newAnalysis(from), nil)
	s.gameView.bottom = from.Position().Turn()
	s.gameView.toggleAnalysis()
}

// openReplay shows a game that has just been read, with any notes that were made on it before, and then calls opened.
func (s *playScreen) openReplay(read *match, from *collection, opened func()) {
	s.opening = read
	var id int64
	screen.WithHistory(s.host, func(ctx context.Context, store *db.Store) (*match, error) {
		kept, err := findKept(ctx, store, read)
		if err != nil {
			return nil, err
		}
		id = kept.ID
		return restore(kept)
	}, func(m *match, err error) {
		if s.opening != read {
			return
		}
		if err == nil {
			m.record = s.host.NewRecord(id)
		} else { // it is new, or else saving it will tell of the history's fault
			m = read
		}
		s.setMatch(m, from)
		opened()
	})
}

var lineSuffix = regexp.MustCompile(`:\d+$`)

// takeWithFile opens the whole file or paste that a result came from, if that has more games or the puzzle's solution.
func (s *playScreen) takeWithFile(result pipeline.Result) {
	load(s, readingLabel, func(ctx context.Context) (*collection, error) {
		from, found := sourceOf(result)
		if !found || textOf(result) == "" {
			return nil, nil
		}
		opened, err := readCollection(ctx, from)
		if err != nil || !opened.selectGame(textOf(result)) { // the file has changed since
			return nil, nil
		}
		return opened, nil
	}, func(opened *collection) {
		if opened == nil {
			s.take(result)
		} else {
			s.openCollection(opened)
		}
	})
}

// sourceOf returns what a result was read from, if that can be read again.
func sourceOf(result pipeline.Result) (source.Source, bool) {
	if result.Several != nil {
		return *result.Several, true
	}
	path := lineSuffix.ReplaceAllString(result.Input, "")
	info, err := os.Stat(path)
	return source.File(path), err == nil && info.Mode().IsRegular()
}

func (s *playScreen) reopen(entry db.Entry) {
	for _, m := range []*match{s.gameView.match, s.inProgress} {
		if m != nil && m.uid == entry.UID && m.casual() { // which is at least as far on
			s.setMatch(m, nil)
			return
		}
	}
	load(s, "", func(context.Context) (*match, error) {
		m, err := restore(entry)
		if err != nil {
			return nil, fmt.Errorf("this game cannot be reopened: %w", err)
		}
		return m, nil
	}, func(m *match) {
		m.record = s.host.NewRecord(entry.ID)
		// A history can be imported, and must not be able to name a program to run.
		if slices.ContainsFunc(m.players[:], s.isUnknownProgram) {
			m = newReplay(m.tree) // notes on it make an entry of their own
		}
		s.setMatch(m, nil)
	})
}

// isUnknownProgram reports whether a player is an outside program that the user has not chosen here.
func (s *playScreen) isUnknownProgram(p player) bool {
	return p.isUCI() && !slices.Contains(s.choices.Rivals[:], p)
}

const readingLabel = "Reading the games"

func (s *playScreen) openFile(path string) {
	read := func(ctx context.Context) (*collection, error) { return readCollection(ctx, source.File(path)) }
	load(s, readingLabel, read, s.openCollection)
}

func (s *playScreen) openCollection(opened *collection) {
	if omitted := opened.omissions(); omitted != "" {
		s.host.Toast.Say(kit.Gentle, omitted)
	}
	if len(opened.games) == 1 {
		s.take(opened.games[0])
	} else {
		s.openItem(opened, opened.at)
	}
}

// openItem opens one of a collection's games or puzzles in the game view. The first follows the last.
func (s *playScreen) openItem(from *collection, i int) {
	i = (i + from.size()) % from.size()
	load(s, "", func(context.Context) (*match, error) { return from.match(i) }, func(m *match) {
		from.at = i
		if from.table != nil {
			m.try = &try{again: s.choices.progress(m.rules()).Missed(*m.puzzle)}
		}
		if m.replay {
			s.openReplay(m, from, func() {})
		} else {
			s.setMatch(m, from)
		}
	})
}
