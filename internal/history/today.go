package history

import (
	"context"
	"time"

	"puzzle-arena/db"
	"puzzle-arena/internal/daily"
	"puzzle-arena/solver"
)

// Today is how the player stands in the daily games.
type Today struct {
	Day       daily.Day
	Ends      time.Time  // when the next puzzles come out
	Standings []Standing // in the order of daily.Games
}

// A Standing is how the player stands in one game.
type Standing struct {
	Played bool
	Result daily.Result // today's, if it was played
	Streak int          // the days in a row on which it was won
}

// ReadToday returns how the player stands at a time. With an error it still has the day.
func ReadToday(ctx context.Context, store *db.Store, now time.Time) (Today, error) {
	day := daily.Today(now)
	today := Today{Day: day, Ends: (day + 1).Start(), Standings: make([]Standing, len(daily.Games))}
	results, err := recentResults(ctx, store, day)

	for i, game := range daily.Games {
		today.Standings[i] = standingOf(results[game.Kind], day)
	}
	return today, err
}

func standingOf(results []daily.Result, today daily.Day) Standing {
	var standing Standing
	won := daily.Days{}
	for _, result := range results {
		won[result.Day()] = !result.Lost
		if result.Day() == today {
			standing.Played = true
			standing.Result = result
		}
	}
	if !standing.Result.Lost {
		standing.Streak = won.Streak(today)
	}
	return standing
}

// recentResults reads back to the last day without any result, across which no streak runs.
func recentResults(ctx context.Context, store *db.Store, today daily.Day) (map[solver.Kind][]daily.Result, error) {
	results := map[solver.Kind][]daily.Result{}
	earliest := today
	for entry, err := range store.All(ctx, db.Filter{Activity: db.Result}) {
		if err != nil {
			return nil, err
		}
		result, ok := ResultOf(entry)
		if !ok {
			continue
		}
		if result.Day() < earliest-1 {
			break
		}
		earliest = min(earliest, result.Day())
		results[result.Game.Kind] = append(results[result.Game.Kind], result)
	}
	return results, nil
}
