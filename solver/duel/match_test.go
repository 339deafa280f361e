package duel_test

import (
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"puzzle-arena/solver/duel"
)

var searchAgainstRandom = [2]duel.Spec{{Method: duel.Search, Depth: 2}, {Method: duel.Random}}

// playMatch returns the moves of each game, and the outcome of the last.
func playMatch(t *testing.T, match duel.Match) (tally duel.Tally, games [][]string, last duel.Outcome) {
	t.Helper()
	tally, err := match.Play(t.Context(), func(round duel.Round) error {
		games = append(games, duel.IDs(round.Game.Moves()))
		last = round.Game.Outcome()
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return tally, games, last
}

func TestMatch(t *testing.T) {
	for _, rules := range bothGames {
		match := duel.Match{Rules: rules, Players: searchAgainstRandom, Games: 4, Seed: 7}
		tally, games, _ := playMatch(t, match)
		if tally.Wins != 4 {
			t.Errorf("%s: search against random is %+v", rules.Name, tally)
		}
		if !slices.Equal(games[0][:3], games[1][:3]) || slices.Equal(games[0][:3], games[2][:3]) {
			t.Errorf("%s: the openings do not come in pairs: %v", rules.Name, games)
		}
		_, again, _ := playMatch(t, match)
		if !reflect.DeepEqual(games, again) {
			t.Errorf("%s: the same seed gave other games", rules.Name)
		}
	}
}

func TestAFallenFlagEndsAGame(t *testing.T) {
	for _, rules := range bothGames {
		match := duel.Match{Rules: rules, Players: searchAgainstRandom, Games: 1, Seed: 7}
		match.Clock = duel.NewClock(0, time.Second) // on Windows a quick move takes no time that can be measured
		_, _, outcome := playMatch(t, match)
		if outcome.Reason != duel.Timeout {
			t.Errorf("%s: a game with no time ends %v", rules.Name, outcome)
		}
	}
}

func TestElo(t *testing.T) {
	elo, margin, _ := duel.Tally{Wins: 60, Draws: 30, Losses: 10}.Elo()
	if math.Round(elo) != 191 || math.Round(margin) != 61 {
		t.Errorf("75%% of 100 games is %.1f ± %.1f", elo, margin)
	}
}
