// Package alphabeta is what the chess and checkers searches share: iterative deepening, aspiration windows,
// time management, the transposition table, the principal variation and the handicap of the weaker levels.
package alphabeta

import (
	"context"
	"slices"
	"time"

	"puzzle-arena/solver/duel"
)

// Scores and depths.
const (
	Won      = int(duel.Won)
	Decisive = int(duel.Decisive)
	Infinite = Won + 1
	maxDepth = 100
	MaxPly   = maxDepth + 20 // with room for extensions and quiescence
)

const (
	// forcedMoveDepth is enough for a score where there is nothing to choose.
	forcedMoveDepth = 4
	// aspirationMinDepth leaves the first iterations a full window: they are cheap, and their scores jump.
	aspirationMinDepth = 5
	// aspirationMargin is a fifth of a pawn or man. It doubles at each failure.
	aspirationMargin = 20
	// failHighReduction is the most plies saved on a move that is better than was thought: how much better matters less.
	failHighReduction = 3
)

// IsDecisive reports whether a score is a forced win or loss.
func IsDecisive(score int) bool { return score >= Decisive || score <= -Decisive }

// LossAt returns the score of a side that has lost at a ply. A later loss is less bad.
func LossAt(ply int) int { return ply - Won }

// A Move is a game's own code for a move. Zero is none.
type Move = uint16

// A Result is the principal variation that a search has found.
type Result struct {
	Line                []Move
	Score, Depth, Nodes int
	Elapsed             time.Duration
	Proof               duel.Proof
}

// Thought converts a result for players, given its line in their terms.
func (r Result) Thought(line []duel.Move) duel.Thought {
	return duel.Thought{
		Line: line, Score: duel.Score(r.Score), Proof: r.Proof, Depth: r.Depth, Nodes: r.Nodes, Elapsed: r.Elapsed,
	}
}

// A Search is the part of a game's searcher that knows no rules.
type Search struct {
	Budget
	Table
	Handicap
	RootDepth int // of the iteration under way

	pv            [MaxPly + 1][MaxPly + 1]Move // the triangular PV table
	pvLength      [MaxPly + 2]int
	best          Result
	bestMoveNodes int // spent on the best root move in this iteration
}

// Init gives a new search its transposition table and its handicap.
func (s *Search) Init(megabytes int, flaws duel.Flaws) {
	s.Table = NewTable(megabytes)
	s.Handicap = Handicap{Flaws: flaws}
}

// A Root is the position to search.
type Root struct {
	Turn       duel.Side
	MoveNumber int
	Forced     bool // it has one legal move
	Search     func(depth, alpha, beta int) int
	Report     func(Result) // may be nil
}

// Deepen is iterative deepening: it searches the root ever deeper, until a limit is reached.
func (s *Search) Deepen(ctx context.Context, root Root, limits duel.Limits) Result {
	s.Budget.start(ctx, limits, root.Turn)
	s.Table.age++
	s.Handicap.prepare(root.MoveNumber)
	s.best = Result{Line: s.best.Line[:0]}

	lastDepth := maxDepth
	if limits.Depth > 0 {
		lastDepth = min(limits.Depth, lastDepth)
	}
	if root.Forced && s.Timed() {
		lastDepth = min(lastDepth, forcedMoveDepth)
	}

	for s.RootDepth = 1; s.RootDepth <= lastDepth; s.RootDepth++ {
		scoreBefore := s.best.Score
		nodesBefore := s.Nodes
		s.aspirationSearch(root)
		if s.Stopped {
			break
		}
		if s.best.Score <= -Decisive {
			s.best.Proof = duel.ProvedLoss // only a whole iteration has tried every defence
		}
		if root.Report != nil {
			root.Report(s.result())
		}
		nodeShare := float64(s.bestMoveNodes) / float64(s.Nodes-nodesBefore+1)
		if s.endIsProved() || s.pastSoftLimit(nodeShare, scoreBefore-s.best.Score) {
			break
		}
	}
	return s.result()
}

// endIsProved reports whether the search has gone to over twice the length of a forced win or loss.
// Its own length would not do, since reductions may hide a shorter one.
func (s *Search) endIsProved() bool {
	pliesToEnd := Won - max(s.best.Score, -s.best.Score)
	return s.RootDepth >= 2*pliesToEnd+2
}

// aspirationSearch searches in a window round the last score, and widens it until the score falls inside.
func (s *Search) aspirationSearch(root Root) {
	alpha, beta := -Infinite, Infinite
	if s.RootDepth >= aspirationMinDepth {
		alpha = max(s.best.Score-aspirationMargin, alpha)
		beta = min(s.best.Score+aspirationMargin, beta)
	}
	depth := s.RootDepth
	for margin := aspirationMargin; !s.Stopped; margin *= 2 {
		score := root.Search(depth, alpha, beta)
		switch {
		case score <= alpha && alpha > -Infinite:
			alpha = max(score-margin, -Infinite)
			depth = s.RootDepth
		case score >= beta && beta < Infinite:
			beta = min(score+margin, Infinite)
			if !IsDecisive(score) {
				depth = max(depth-1, s.RootDepth-failHighReduction)
			}
		default:
			return
		}
	}
}

func (s *Search) result() Result {
	result := s.best
	result.Line = slices.Clone(result.Line)
	result.Nodes = s.Nodes
	result.Elapsed = time.Since(s.started)
	return result
}

// ClearPV starts a node's principal variation afresh.
func (s *Search) ClearPV(ply int) { s.pvLength[ply] = 0 }

// SetFallback names the root move to play if the search stops before it has a score.
func (s *Search) SetFallback(move Move) {
	if len(s.best.Line) == 0 {
		s.best.Line = append(s.best.Line, move)
	}
}

// UpdatePV makes a move, and the line after it, the best of a node. It took so many nodes.
func (s *Search) UpdatePV(ply int, move Move, score, nodes int) {
	rest := s.pv[ply+1][:s.pvLength[ply+1]]
	s.pv[ply][0] = move
	s.pvLength[ply] = 1 + copy(s.pv[ply][1:], rest)
	if ply == 0 {
		s.updateBest(score, nodes)
	}
}

func (s *Search) updateBest(score, nodes int) {
	// A score outside the window cuts the line short; the last iteration's then says more.
	line := s.pv[0][:s.pvLength[0]]
	cutShort := len(line) <= len(s.best.Line) && slices.Equal(line, s.best.Line[:len(line)])
	if !cutShort || IsDecisive(score) {
		s.best.Line = append(s.best.Line[:0], line...)
	}
	switch {
	case score >= Decisive:
		s.best.Proof = duel.ProvedWin
	case score > -Decisive || s.best.Proof != duel.ProvedLoss:
		s.best.Proof = ""
	}
	s.best.Score = score
	s.best.Depth = s.RootDepth
	s.bestMoveNodes = nodes
}

// ShortestCycle is the fewest plies after which a position can stand again.
const ShortestCycle = 4

// Repeats reports whether the last of a game's keys counts as a draw: it stood before inside the
// search, which is ply deep, or twice before that. Only so many plies could be undone.
func Repeats(keys []uint64, ply, reversible int) bool {
	last := len(keys) - 1
	seenBeforeRoot := false
	for back := ShortestCycle; back <= min(reversible, last); back += 2 {
		if keys[last-back] == keys[last] {
			if back <= ply || seenBeforeRoot {
				return true
			}
			seenBeforeRoot = true
		}
	}
	return false
}
