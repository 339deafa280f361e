package duel

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

const (
	// tacticPlies is how far into a line material is counted: a threat, a reply and an exchange.
	tacticPlies = 6
	// realLoss is the least fall in the score at which lost material is no sound sacrifice.
	realLoss = 100
	// nearWin is the longest forced win, in moves, that a player is expected to see.
	nearWin = 3
	// ruinousPieces is the loss that is a blunder however the game stood: a queen for a bishop, or three men.
	ruinousPieces = 3
)

// A comparison sets a move against the engine's choice. Its scores are the mover's.
type comparison struct {
	from           Position
	better, played []Move // each with the replies expected
	best, got      Score
}

// judge grades the move, and says in a sentence what is wrong with it if that is plain.
// The part of the point alone would pass any move in a game that is lost already.
func (c comparison) judge() (Verdict, string) {
	graded := Grade(c.best, c.got)
	rules := c.from.Rules()
	win := cmp.Or(rules.WinName, "a forced win")
	before, wasForced := c.best.WinIn()
	after, isForced := c.got.WinIn()

	if isForced && after < 0 {
		hastened := -after <= nearWin && (!wasForced || before > 0 || after-before > nearWin)
		if graded != "" || hastened {
			return atLeast(Mistake, graded), fmt.Sprintf("This allows %s in %d.", win, -after)
		}
		return "", ""
	}
	hadNearWin := wasForced && before > 0 && before <= nearWin
	if hadNearWin && !isForced {
		return atLeast(Inaccuracy, graded), fmt.Sprintf("This misses %s in %d.", win, before)
	}

	good, bad := c.trade(c.better), c.trade(c.played)
	cost := good.gain - bad.gain
	losesPiece := cost >= pieceWorth(rules) && c.best-c.got >= realLoss && !wasForced
	if losesPiece && (bad.gain < 0 || c.best < 0) { // a winner need not take all that is on offer
		graded = atLeast(Mistake, graded)
		if cost >= ruinousPieces*pieceWorth(rules) {
			graded = Blunder
		}
	}
	switch {
	case graded == "" || cost <= 0:
		return graded, ""
	case bad.gain < 0 && len(bad.given) > 0 && -bad.gain >= good.gain:
		return graded, c.lossInWords(bad)
	case good.gain > 0 && len(good.taken) > 0:
		return graded, fmt.Sprintf("This misses the chance to take %s.", c.name(good.taken[0]))
	}
	return graded, ""
}

func atLeast(least, verdict Verdict) Verdict {
	order := []Verdict{"", Inaccuracy, Mistake, Blunder}
	return order[max(slices.Index(order, least), slices.Index(order, verdict))]
}

// pieceWorth is the least loss that counts as a piece: a knight for a pawn, or a man where all are worth the same.
func pieceWorth(rules *Rules) int {
	return min(2, slices.Max(slices.Collect(maps.Values(rules.Worth))))
}

// A trade is what the start of a line does to the mover's material. Pieces of equal worth cancel out.
type trade struct {
	gain         int
	given, taken []Role // the dearest first
}

// tactic returns so many plies of a line, and any captures straight after them.
func tactic(line []Move, plies int) []Move {
	for plies < len(line) && len(line[plies].Captures) > 0 {
		plies++
	}
	return line[:min(plies, len(line))]
}

// telling returns as much of a tactic as is worth reading: up to its last gain, or all of a short line.
func telling(line []Move, plies int) []Move {
	const fewest = 3
	shown := tactic(line, plies)
	if len(line) <= plies {
		return shown
	}
	for len(shown) > fewest && len(shown[len(shown)-1].Captures) == 0 && shown[len(shown)-1].Promotion == "" {
		shown = shown[:len(shown)-1]
	}
	return shown
}

func (c comparison) trade(line []Move) trade {
	worth := c.from.Rules().Worth
	mover := c.from.Turn()
	var lost [2][]Role
	position := c.from
	for _, move := range tactic(line, tacticPlies) {
		for _, cell := range move.Captures {
			piece := position.At(cell)
			others := lost[piece.Side.Other()]
			if i := slices.IndexFunc(others, func(role Role) bool { return worth[role] == worth[piece.Role] }); i >= 0 {
				lost[piece.Side.Other()] = slices.Delete(others, i, i+1)
			} else {
				lost[piece.Side] = append(lost[piece.Side], piece.Role)
			}
		}
		position = position.After(move)
	}
	for _, roles := range lost {
		slices.SortStableFunc(roles, func(a, b Role) int { return worth[b] - worth[a] })
	}
	gain := Score(Lead(position) - Lead(c.from)).ForFirst(mover)
	return trade{gain: int(gain), given: lost[mover], taken: lost[mover.Other()]}
}

func (c comparison) lossInWords(t trade) string {
	worth := c.from.Rules().Worth
	dearest := t.given[0]
	if len(t.taken) > 0 && worth[t.taken[0]] > 1 {
		if worth[t.taken[0]] > worth[dearest] {
			return "This loses material."
		}
		return fmt.Sprintf("This loses %s for a %s.", c.name(dearest), t.taken[0])
	}
	if len(t.given) > 1 && worth[dearest] == 1 {
		return "This loses material."
	}
	if len(c.played) > 1 && len(c.played[1].Captures) > 0 {
		victim := c.from.After(c.played[0]).At(c.played[1].Captures[0])
		if victim.Role == dearest {
			return fmt.Sprintf("This leaves %s to be taken.", c.name(dearest))
		}
	}
	return fmt.Sprintf("This loses %s.", c.name(dearest))
}

// name says "the knight", but "a pawn", of which there are many.
func (c comparison) name(role Role) string {
	if c.from.Rules().Worth[role] == 1 {
		return "a " + string(role)
	}
	return "the " + string(role)
}
