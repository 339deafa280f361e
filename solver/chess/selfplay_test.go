package chess

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"

	"puzzle-arena/nn"
)

func selfPlay(t *testing.T, play SelfPlay) string {
	t.Helper()
	var games strings.Builder
	if err := play.Write(t.Context(), &games, func(int) {}); err != nil {
		t.Fatal(err)
	}
	return games.String()
}

func TestSelfPlayDependsOnTheSeedAlone(t *testing.T) {
	games := selfPlay(t, SelfPlay{Games: 3, Seed: 1})
	if strings.Count(games, "\n") != 3 || games != selfPlay(t, SelfPlay{Games: 3, Seed: 1, Threads: 2}) {
		t.Errorf("two threads do not play these three games:\n%s", games)
	}
	if strings.Contains(games, selfPlay(t, SelfPlay{Games: 1, Seed: 2})) {
		t.Error("another seed plays the same game")
	}
}

func TestSelfPlayStopsWhenTold(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := (SelfPlay{Games: 1 << 30}).Write(ctx, io.Discard, func(int) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestBadGamesAreNotTrainedOn(t *testing.T) {
	const good = "e2e4 e7e5:-20 g1f3:30 -25\n\n"
	for games, want := range map[string]string{
		"":                           "0 games are too few",
		good:                         "1 games are too few",
		good + "e2e5:10 0":           `game 2: "e2e5" is no legal move`,
		good + "e2e4:10 e7e5 0":      `game 2: "e7e5" lacks a score`,
		good + "e2e4:10 e7e5:-10":    `game 2: "e7e5:-10" lacks a score`,
		good + "e2e4:99999999999 0":  "lacks a score",
		strings.Repeat("x", 100_000): "too long",
	} {
		err := TrainEvaluation(t.Context(), nn.Job{Steps: 1}, strings.NewReader(games))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q gives %v, want %q", games, err, want)
		}
	}
}
