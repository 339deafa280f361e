// Package alphabeta is what the chess and checkers searches share: iterative
// deepening, limits, the hash table, the best line and the flaws of the weaker levels.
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
	MaxPly   = 120
	maxDepth = 100
)

// A Move is a game's own code for a move. Zero is none.
type Move = uint16

// A Result is the best line that a search has found.
type Result struct {
	Line                []Move
	Score, Depth, Nodes int
	Elapsed             time.Duration
}

// Thought dresses a result for players, given its line in their terms.
func (r Result) Thought(line []duel.Move) duel.Thought {
	return duel.Thought{Line: line, Score: duel.Score(r.Score), Depth: r.Depth, Nodes: r.Nodes, Elapsed: r.Elapsed}
}

// A Search is the part of a game's searcher that knows no rules.
type Search struct {
	Meter
	Table
	Flaws
	Depth int // of the iteration under way

	lines   [MaxPly + 1][MaxPly + 1]Move
	lengths [MaxPly + 2]int
	best    Result
	effort  int // nodes spent on the best move in this iteration
}

// A Root is the position to search.
type Root struct {
	Turn       duel.Side
	MoveNumber int
	Forced     bool // it has one legal move
	Search     func(depth, alpha, beta int) int
	Report     func(Result) // may be nil
}

// Deepen searches the root ever deeper, until a limit is reached.
func (s *Search) Deepen(ctx context.Context, root Root, limits duel.Limits) Result {
	s.start(ctx, limits, root.Turn)
	s.Table.age++
	s.Flaws.prepare(root.MoveNumber)
	s.best = Result{Line: s.best.Line[:0]}
	last := maxDepth
	if limits.Depth > 0 {
		last = min(limits.Depth, last)
	}
	if root.Forced && s.hard > 0 {
		last = min(last, 4) // enough for a score
	}
	for s.Depth = 1; s.Depth <= last; s.Depth++ {
		before, nodes := s.best.Score, s.Nodes
		if s.aspire(root); s.Stopped {
			break
		}
		if root.Report != nil {
			root.Report(s.result())
		}
		proved := s.Depth >= 2*(Won-max(s.best.Score, -s.best.Score))+2
		if proved || s.enough(float64(s.effort)/float64(s.Nodes-nodes+1), before-s.best.Score) {
			break
		}
	}
	return s.result()
}

// aspire searches in a window round the last score, and widens it until the score falls inside.
func (s *Search) aspire(root Root) {
	alpha, beta, margin := -Infinite, Infinite, 20
	if s.Depth >= 5 {
		alpha, beta = max(s.best.Score-margin, alpha), min(s.best.Score+margin, beta)
	}
	for ; !s.Stopped; margin *= 2 {
		switch score := root.Search(s.Depth, alpha, beta); {
		case score <= alpha && alpha > -Infinite:
			alpha = max(score-margin, -Infinite)
		case score >= beta && beta < Infinite:
			beta = min(score+margin, Infinite)
		default:
			return
		}
	}
}

func (s *Search) result() Result {
	result := s.best
	result.Line, result.Nodes, result.Elapsed = slices.Clone(result.Line), s.Nodes, time.Since(s.started)
	return result
}

// Enter starts a node's line afresh.
func (s *Search) Enter(ply int) { s.lengths[ply] = 0 }

// Fallback names the root move to play if the search stops before it has a score.
func (s *Search) Fallback(move Move) {
	if len(s.best.Line) == 0 {
		s.best.Line = append(s.best.Line, move)
	}
}

// Improve makes a move, and the line after it, the best of a node. It took so many nodes.
func (s *Search) Improve(ply int, move Move, score, nodes int) {
	s.lines[ply][0] = move
	s.lengths[ply] = 1 + copy(s.lines[ply][1:], s.lines[ply+1][:s.lengths[ply+1]])
	if ply > 0 {
		return
	}
	// A score outside the window cuts the line short; the last depth's then says more.
	if line := s.lines[0][:s.lengths[0]]; len(line) > len(s.best.Line) || !slices.Equal(line, s.best.Line[:len(line)]) || max(score, -score) >= Decisive {
		s.best.Line = append(s.best.Line[:0], line...)
	}
	s.best.Score, s.best.Depth, s.effort = score, s.Depth, nodes
}

// Repeats reports whether the last of a game's keys counts as a draw: it stood before inside the
// search, which is ply deep, or twice before that. Only so many plies could be undone.
func Repeats(keys []uint64, ply, reversible int) bool {
	last, earlier := len(keys)-1, false
	for back := 4; back <= min(reversible, last); back += 2 {
		if keys[last-back] == keys[last] {
			if back <= ply || earlier {
				return true
			}
			earlier = true
		}
	}
	return false
}
