package play

import (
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
	default:
		s.takeWithFile(*parcel.Result)
	}
}

// load runs work in the background, and then use. If work fails, what is on show stays.
func load[T any](s *playScreen, label string, work func(context.Context) (T, error), use func(T)) {
	s.requested = true
	job.Start(s.loading, label, work, func(value T, err error) {
		if err == nil {
			use(value)
		} else if !errors.Is(err, context.Canceled) {
			s.host.Warn(err)
		}
	})
}

// gameOf returns the game that ends in a result's position.
func gameOf(result pipeline.Result) (duel.Game, error) {
	position, ok := games.PositionOf(result.Problem)
	if !ok {
		return duel.Game{}, fmt.Errorf("this is no position of %s", gameNames())
	}
	return position.Game()
}

// recordOf returns the moves that were read with a result's position, as text, or "".
func recordOf(result pipeline.Result) string {
	position, _ := games.PositionOf(result.Problem)
	return position.Record
}

// take opens a game in the game view to be looked through, or offers to play on from a position.
func (s *playScreen) take(result pipeline.Result) {
	load(s, "", func(context.Context) (duel.Game, error) { return gameOf(result) }, func(game duel.Game) {
		if game.Plies() == 0 && !game.Outcome().Over() {
			s.choose(&game)
			return
		}
		m := newReplay(game)
		s.setMatch(m, nil)
		s.keep(*m)
		if !s.host.Settings().NoSpoilers {
			s.gameView.hint()
		}
		if len(result.Notes) > 0 {
			s.host.Toast.Say(kit.Info, strings.Join(result.Notes, " "))
		}
	})
}

func (s *playScreen) keep(replay match) {
	screen.WithHistory(s.host, func(ctx context.Context, store *db.Store) (int64, error) {
		return keepOnce(ctx, store, replay)
	}, func(_ int64, err error) {
		if err != nil {
			s.host.Warn(fmt.Errorf("this game is not saved in your history: %w", err))
		}
	})
}

var lineSuffix = regexp.MustCompile(`:\d+$`)

// takeWithFile opens the whole file that a result came from, if that has more games or the puzzle's solution.
func (s *playScreen) takeWithFile(result pipeline.Result) {
	load(s, readingLabel, func(ctx context.Context) (*collection, error) {
		path := lineSuffix.ReplaceAllString(result.Input, "")
		info, err := os.Stat(path)
		if err != nil || !info.Mode().IsRegular() || recordOf(result) == "" {
			return nil, nil
		}
		opened, err := readCollection(ctx, path)
		if err != nil || !opened.selectGame(recordOf(result)) { // the file has changed since
			return nil, nil
		}
		return opened, nil
	}, func(opened *collection) {
		if opened == nil || len(opened.games) == 1 {
			s.take(result)
		} else {
			s.openCollection(opened)
		}
	})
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
			m.replay = true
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
	read := func(ctx context.Context) (*collection, error) { return readCollection(ctx, path) }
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

func (s *playScreen) openBuiltInPuzzles() {
	load(s, "Setting the puzzles up", builtInCollection, func(opened *collection) {
		s.openItem(opened, s.choices.Puzzle)
	})
}

// openItem opens one of a collection's games or puzzles in the game view. The first follows the last.
func (s *playScreen) openItem(from *collection, i int) {
	i = (i + from.size()) % from.size()
	load(s, "", func(context.Context) (*match, error) { return from.match(i) }, func(m *match) {
		from.at = i
		if from.builtIn {
			s.choices.Puzzle = i
			s.choices.keep(s.host)
		}
		s.setMatch(m, from)
	})
}
