package play

import (
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
)

// A retry is what a puzzle knows of the mistake that it was made from.
type retry struct {
	played duel.Move
	best   duel.Score // for the mover
}

// retries turns a side's mistakes into puzzles.
func (m *match) retries(side duel.Side) *collection {
	made := &collection{reviewed: m}
	for _, n := range m.mistakes() {
		from := n.Parent()
		better, err := from.Position().Parse(n.Finding.Better)
		score, scored := from.Score()
		if from.Position().Turn() != side || err != nil || !scored {
			continue
		}
		puzzle := duel.Puzzle{ID: "Instead of " + nameOf(n), Game: from.Game(), Solution: []duel.Move{better}}
		made.puzzles = append(made.puzzles, puzzle)
		made.retries = append(made.retries, retry{played: n.Move(), best: score.ForFirst(side)})
	}
	return made
}

// retryOffers has the user's own mistakes or, where it is not known who that is, each side's.
func (v *gameView) retryOffers() []offer {
	m := v.match
	user, alone := m.user()
	var offers []offer
	for _, side := range sides {
		made := m.retries(side)
		if made.size() == 0 || alone && side != user {
			continue
		}
		label := "Retry " + m.rules().Sides[side] + "'s"
		if alone {
			label = "Retry my mistakes"
		}
		offers = append(offers, offer{label: label, take: func() { v.navigation.openCollection(made) }})
	}
	return offers
}

// tryInstead judges another move than the review's own, since a game's position may have several good ones.
func (v *gameView) tryInstead(move duel.Move) {
	m := v.match
	refuse := func(why string) { v.say(notice{tone: kit.Gentle, text: move.Text + why, bad: move.Path}) }
	judge := func(got duel.Score) {
		const slack = 60 // in a game that is decided, the part of the point alone would pass any move
		if duel.Grade(m.retry.best, got) != "" || got < min(m.retry.best, duel.Decisive)-slack {
			refuse(" is not good enough. Try another.")
			return
		}
		m.puzzle.Solution = []duel.Move{move}
		v.commit(move)
	}
	after := m.game.After(move)
	switch {
	case move.ID == m.retry.played.ID:
		refuse(" is what was played. Try another.")
	case after.Outcome().Over(): // a win has been accepted already
		judge(0)
	default:
		v.ask(after, func(reply duel.Thought) { judge(-reply.Score) })
	}
}
