package endings

import (
	"context"
	"math"
	"slices"

	"puzzle-arena/solver/checkers/internal/board"
)

// What the solver keeps in place of a value.
const (
	// omitted marks an index that is never looked up: it is no position, or resolve needs no table for it.
	omitted Value = math.MinInt8
	// undecided + n marks a position with n moves that are not yet known to lose.
	undecided Value = 100
)

// Counts sum up a table. Each position is counted once, as the side to move sees it.
type Counts struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
	// Longest is the greatest distance to zeroing, in plies.
	Longest int `json:"longest_distance"`
}

// A solver does the retrograde analysis. A man never moves back, so it takes one placement of the men at a time,
// the most advanced first: every move out of it then leads to a value that is known.
type solver struct {
	*layout
	values   []Value
	kingSets [MaxPieces][]board.Bitboard // by the number of kings
	counts   Counts

	// Of the placement in hand:
	decided [board.FortyMoves + 1][]board.Position // by distance
	open    []int                                  // the indexes that were undecided at first
	moves   []board.Move
}

// solve finds the value at every index, and reports the share of them that it has been through.
func solve(ctx context.Context, pieces int, report func(share float64)) (*solver, error) {
	s := &solver{layout: newLayout(pieces)}
	s.values = slices.Repeat([]Value{omitted}, s.size)
	for kings := range pieces {
		s.kingSets[kings] = subsets(board.Squares, kings)
	}

	done := 0
	solved := map[material]bool{}
	for _, m := range materials(pieces) {
		if solved[m.swapped()] {
			continue
		}
		solved[m] = true
		theirSets := subsets(menSquares, m.theirs.men)
		for _, ourMen := range slices.Backward(subsets(menSquares, m.ours.men)) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			for _, theirMen := range slices.Backward(theirSets) {
				done += s.solvePlacement(m, ourMen, theirMen)
			}
			report(float64(done) / float64(s.size))
		}
	}
	return s, nil
}

// solvePlacement solves the positions with these men, with either side to move, and returns how many indexes that is.
func (s *solver) solvePlacement(m material, ourMen, theirMen board.Bitboard) (indexes int) {
	even := m.ours == m.theirs
	if even && theirMen > ourMen {
		return 0 // it was solved with the other side to move
	}
	s.seed(m, ourMen, theirMen)
	indexes = m.kingPlacements()
	if !even || theirMen != ourMen {
		s.seed(m.swapped(), theirMen, ourMen)
		indexes *= 2
	}

	// What is still undecided after forty moves is drawn by that rule.
	for distance := range board.FortyMoves {
		for _, p := range s.decided[distance] {
			s.retract(p, distance)
		}
	}
	for distance := range s.decided {
		s.decided[distance] = s.decided[distance][:0]
	}
	for _, index := range s.open {
		if s.values[index] >= undecided {
			s.values[index] = Draw
			s.counts.Draws++
		}
	}
	s.open = s.open[:0]
	return indexes
}

// seed judges each placement of the kings by its captures and its men's moves.
func (s *solver) seed(m material, ourMen, theirMen board.Bitboard) {
	theirMen = theirMen.Rotated()
	if ourMen&theirMen != 0 {
		return
	}
	men := ourMen | theirMen
	for _, ourKings := range s.kingSets[m.ours.kings] {
		if ourKings&men != 0 {
			continue
		}
		for _, theirKings := range s.kingSets[m.theirs.kings] {
			theirKings = theirKings.Rotated()
			if theirKings&(men|ourKings) == 0 {
				s.judge(board.Position{Ours: ourMen | ourKings, Theirs: theirMen | theirKings, Kings: ourKings | theirKings})
			}
		}
	}
}

func (s *solver) judge(p board.Position) {
	if p.HasNoMove() || p.Jumpers() != 0 {
		s.record(p, resolve(p, s.stored))
		return
	}
	index := s.index(p)
	value := s.tryMen(p)
	s.values[index] = value
	if value >= undecided {
		s.open = append(s.open, index)
	} else {
		s.record(p, value)
	}
}

// tryMen returns the value of a quiet position if the men's moves decide it, and else counts the moves that may not lose.
func (s *solver) tryMen(p board.Position) Value {
	value := undecided
	s.moves = p.Moves(s.moves[:0])
	for _, m := range s.moves {
		if m.From&p.Kings != 0 {
			value++
			continue
		}
		reply := resolve(p.After(m), s.stored)
		if reply.IsLoss() {
			return Win(1)
		}
		if reply == Draw {
			value++
		}
	}
	if value == undecided {
		return Loss(1)
	}
	return value
}

func (s *solver) stored(p board.Position) Value { return s.values[s.index(p)] }

// record counts a position whose value is found, and queues a win or a loss to be retracted.
func (s *solver) record(p board.Position, value Value) {
	switch {
	case value.IsWin():
		s.counts.Wins++
	case value.IsLoss():
		s.counts.Losses++
	default:
		s.counts.Draws++
		return
	}
	distance := value.Distance()
	s.counts.Longest = max(s.counts.Longest, distance)
	s.decided[distance] = append(s.decided[distance], p)
}

// retract takes back each king's move that leads to a decided position.
func (s *solver) retract(p board.Position, distance int) {
	after := p.Rotated()
	kings := after.Ours & after.Kings
	if kings == 0 {
		return
	}
	wins := resolve(p, s.stored).IsLoss()
	for _, step := range board.Steps {
		for origins := kings.Step(step) & after.Empty(); origins != 0; origins = origins.Rest() {
			from := origins &^ origins.Rest()
			move := from | from.Step(-step)
			before := board.Position{Ours: after.Ours ^ move, Theirs: after.Theirs, Kings: after.Kings ^ move}
			s.learn(before, wins, distance+1)
		}
	}
}

// learn tells a position that one of its moves wins or loses. Shorter distances come first,
// so the first win is the quickest, and the last loss the slowest.
func (s *solver) learn(p board.Position, wins bool, distance int) {
	value := &s.values[s.index(p)]
	switch {
	case *value < undecided:
		return
	case wins:
		*value = Win(distance)
	case *value == undecided+1:
		*value = Loss(distance)
	default:
		*value--
		return
	}
	s.record(p, *value)
}
