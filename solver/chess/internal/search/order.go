package search

import (
	"slices"

	"puzzle-arena/solver/chess/internal/board"
)

// The bands that moves are ranked in. Quiet moves lie round zero, by their history.
const (
	band         = 1 << 20
	favouredBand = 4 * band
	winningBand  = 2 * band
	killerBand   = band
	waiting      = killerBand - 1 // a quiet move whose history has not been looked up
	losingBand   = -2 * band
)

// A list hands out a position's moves, likeliest first. The table's move needs no ranking,
// and often ends the search of the node, so the others are ranked only after it,
// and the quiet ones only when the first of them is due.
type list struct {
	buffer [board.MaxMoves]board.Move
	ranks  [board.MaxMoves]int32
	moves  []board.Move
	hashed int // 1 if the table's move is first
}

func (l *list) fill(moves []board.Move, first board.Move) {
	l.moves, l.hashed = moves, 0
	if first == 0 {
		return
	}
	if i := slices.Index(moves, first); i >= 0 {
		moves[0], moves[i] = first, moves[0]
		l.hashed, l.ranks[0] = 1, 0
	}
}

func (l *list) unranked(place int) bool { return place == l.hashed }
func (l *list) favoured(place int) bool { return l.ranks[place] >= favouredBand-band }
func (l *list) losing(place int) bool   { return l.ranks[place] <= losingBand+band }

// pick brings the best of the remaining moves to a place, and returns it.
func (l *list) pick(place int) board.Move {
	if place >= l.hashed {
		best, top := place, l.ranks[place]
		for i, rank := range l.ranks[place:len(l.moves)] {
			if rank > top {
				best, top = place+i, rank
			}
		}
		l.moves[place], l.moves[best] = l.moves[best], l.moves[place]
		l.ranks[place], l.ranks[best] = top, l.ranks[place]
	}
	return l.moves[place]
}

// dropQuiets drops the moves from a place on that neither take, check nor have the policy's favour. It reports whether any is left.
func (l *list) dropQuiets(p *board.Position, place int, checks *board.Checks) bool {
	kept := place
	for i, m := range l.moves[place:] {
		if p.Noisy(m) || checks.Include(p, m) || l.favoured(place+i) {
			l.moves[kept], l.ranks[kept] = m, l.ranks[place+i]
			kept++
		}
	}
	l.moves = l.moves[:kept]
	return kept > place
}

// rank grades the moves from a place on, but leaves the quiet ones waiting.
func (s *Searcher) rank(ply int, l *list, from int) {
	f := &s.stack[ply]
	for i := from; i < len(l.moves); i++ {
		var rank int
		switch m := l.moves[i]; {
		case m.Promotion() != board.None && m.Promotion() != board.Queen:
			rank = losingBand
		case f.Noisy(m):
			rank = 16*(board.Worth[f.Victim(m)]+board.Worth[m.Promotion()]) - int(f.Squares[m.From()]) + int(*s.captureHistory(f, m))/4
			if f.Gains(m, 0) {
				rank += winningBand
			} else {
				rank += losingBand
			}
		case m == f.killer:
			rank = killerBand
		default:
			rank = waiting
		}
		l.ranks[i] = int32(rank)
	}
}

// next is pick, for a list in which quiet moves may be waiting.
func (s *Searcher) next(ply int, l *list, place int, checks *board.Checks) board.Move {
	if m := l.pick(place); l.ranks[place] != waiting {
		return m
	}
	f := &s.stack[ply]
	for i := place; i < len(l.moves); i++ {
		if m := l.moves[i]; l.ranks[i] == waiting {
			l.ranks[i] = int32(s.quietHistory(ply, m) + maxHistory/2*one(checks.Include(&f.Position, m)))
		}
	}
	return l.pick(place)
}
