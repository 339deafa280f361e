package checkers

import (
	"slices"
	"strings"

	"puzzle-arena/solver/duel"
)

// barredBallots are the three-move openings that tournaments do not draw, since one side is lost in them.
// For each pair of first moves it lists the third ones. Another order of moves to the same position is barred too.
var barredBallots = map[string]string{
	"9-13 21-17":  "10-14",
	"9-13 22-18":  "5-9 13-17",
	"9-13 23-18":  "10-14 13-17",
	"9-13 23-19":  "12-16 13-17",
	"9-13 24-19":  "12-16 13-17",
	"9-13 24-20":  "12-16 13-17",
	"9-14 21-17":  "14x21",
	"9-14 22-17":  "10-15 12-16 14-18",
	"9-14 22-18":  "12-16",
	"9-14 23-19":  "10-15 12-16",
	"9-14 24-19":  "10-15 12-16 14-18",
	"9-14 24-20":  "12-16 14-18",
	"10-14 21-17": "14x21",
	"10-14 22-17": "12-16",
	"10-14 22-18": "14-17",
	"10-14 23-19": "12-16 14-17",
	"10-14 24-19": "11-15 12-16 14-17",
	"10-14 24-20": "12-16 14-17",
	"10-15 21-17": "9-14 12-16 15-19",
	"10-15 22-17": "12-16",
	"10-15 23-18": "15-19",
	"10-15 23-19": "12-16",
	"10-15 24-20": "11-16",
	"11-15 21-17": "10-14 12-16 15-18",
	"11-15 22-17": "12-16",
	"11-15 23-19": "12-16 15-18",
	"11-16 21-17": "10-14",
	"11-16 22-18": "10-15",
	"11-16 24-19": "10-15",
	"12-16 21-17": "10-14",
	"12-16 22-17": "9-13",
	"12-16 22-18": "10-15 11-15",
	"12-16 23-18": "9-14 10-14",
	"12-16 23-19": "16x23",
	"12-16 24-19": "10-15 11-15",
	"12-16 24-20": "16-19",
}

const ballotPlies = 3

// ballotLines lists every order of moves that leads to a standard ballot.
func ballotLines() []duel.Game {
	games := []duel.Game{duel.NewGame(start())}
	for range ballotPlies {
		var longer []duel.Game
		for _, game := range games {
			for _, move := range game.Position().Moves() {
				longer = append(longer, game.After(move))
			}
		}
		games = longer
	}

	barred := map[uint64]bool{}
	for _, game := range games {
		ids := duel.IDs(game.Moves())
		thirdMoves := strings.Fields(barredBallots[ids[0]+" "+ids[1]])
		if slices.Contains(thirdMoves, ids[2]) {
			barred[game.Position().Key()] = true
		}
	}
	return slices.DeleteFunc(games, func(game duel.Game) bool { return barred[game.Position().Key()] })
}

// ballots lists the 157 standard ballots, each by one order of moves.
func ballots() []duel.Game {
	var distinct []duel.Game
	seen := map[uint64]bool{}
	for _, game := range ballotLines() {
		if key := game.Position().Key(); !seen[key] {
			seen[key] = true
			distinct = append(distinct, game)
		}
	}
	return distinct
}
