package duel

import (
	"errors"
	"math/rand/v2"
	"slices"
)

// BallotTag names the tag in which a list of openings grades one. A match leaves out those that are "lost".
const BallotTag = "Ballot"

// randomOpeningPlies make games differ, and are too few to decide one.
const randomOpeningPlies = 4

// An openingBook deals out the openings of a match.
type openingBook struct {
	rules    *Rules
	rng      *rand.Rand
	openings []Game // if empty, random ones are made
	order    []int
}

func (m Match) openingBook(rng *rand.Rand) (openingBook, error) {
	openings := slices.DeleteFunc(slices.Clone(m.Openings), isDecided)
	if len(openings) == 0 && len(m.Openings) > 0 {
		return openingBook{}, errors.New("every opening is lost or over already")
	}
	if len(openings) == 0 && m.Rules.Openings != nil {
		openings = m.Rules.Openings()
	}
	return openingBook{rules: m.Rules, rng: rng, openings: openings, order: rng.Perm(len(openings))}, nil
}

func isDecided(opening Game) bool {
	return opening.Tag(BallotTag) == "lost" || opening.End(Outcome{}).Outcome().Over()
}

// opening returns the start of a pair of games, without any result that its record gave.
func (b openingBook) opening(pair int) Game {
	if len(b.openings) == 0 {
		return randomOpening(b.rules, b.rng)
	}
	index := b.order[pair%len(b.order)]
	return b.openings[index].End(Outcome{})
}

// randomOpening makes a few moves, none of which takes a piece or leaves one to be taken.
func randomOpening(rules *Rules, rng *rand.Rand) Game {
	captures := func(move Move) bool { return len(move.Captures) > 0 }
	for {
		game := NewGame(rules.Start())
		for range randomOpeningPlies {
			moves := game.Position().Moves()
			game = game.After(moves[rng.IntN(len(moves))])
		}
		quiet := len(game.Captured()) == 0 && !slices.ContainsFunc(game.Position().Moves(), captures)
		if quiet && !game.Outcome().Over() {
			return game
		}
	}
}
