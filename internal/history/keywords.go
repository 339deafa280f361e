package history

import (
	"context"
	"encoding/json"
	"strings"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/solver/duel"
)

// PrepareSearch makes entries findable by what they do not show: the words of an answer, a game's opening and tags.
// That is too slow to hold up a paste for, so it is done before a search, once for each entry.
// It returns how many entries it has prepared.
func PrepareSearch(ctx context.Context, store *db.Store) (int, error) {
	prepared := 0
	for _, game := range games.WithKeywords() {
		count, err := store.AddKeywords(ctx, string(game.Kind), keywordsOf)
		prepared += count
		if err != nil {
			return prepared, err
		}
	}
	return prepared, nil
}

func keywordsOf(entry db.Entry) string {
	if entry.Activity == db.Practice && entry.Status == db.Playing {
		return "" // a search would give the answer away
	}
	result, err := Restore(entry)
	if err != nil {
		return "" // it is still found by its title and text
	}
	position, isPosition := games.PositionOf(result.Problem)
	if !isPosition {
		return games.AnswerKeywords(result.Problem, result.Answer)
	}

	game, err := position.Game()
	if err == nil && entry.Activity == db.Game {
		game, err = playedGame(game, entry)
	}
	if err != nil {
		return ""
	}
	return games.RecordKeywords(game)
}

// gameDetail is the part of a game's detail, which the Play screen writes, that tells whose game it is.
type gameDetail struct {
	Players [2]string `json:"players"` // "" is a person
	Replay  string    `json:"replay"`  // the PGN or PDN of a puzzle, or of a game that was played elsewhere
}

func gameDetailOf(entry db.Entry) gameDetail {
	var d gameDetail
	_ = json.Unmarshal(entry.Detail, &d) // without a detail it is a game between people
	return d
}

// playedGame returns the game of an entry, with its tags if it has a record.
func playedGame(start duel.Game, entry db.Entry) (duel.Game, error) {
	for read := range start.Rules().Read(strings.NewReader(gameDetailOf(entry).Replay)) {
		return read.Game, read.Err
	}
	return start.Play(entry.Moves...)
}
