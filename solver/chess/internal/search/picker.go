package search

import (
	"slices"

	"puzzle-arena/solver/chess/internal/board"
)

// The bands that moves are ordered in. Quiet moves lie round zero, by their history.
const (
	band          = 1 << 20 // wider than any score within one
	favouredBand  = 4 * band
	winningBand   = 2 * band
	killerBand    = band
	unscoredQuiet = killerBand - 1 // its history has not been looked up
	losingBand    = -2 * band
)

const (
	// Captures go by most valuable victim, then least valuable attacker (MVV-LVA).
	victimWeight = 16
	// Their history may outweigh two pawns and a half of victim.
	captureHistoryDivisor = 4
	// A quiet check is tried as early as a move with a good record.
	quietCheckBonus = maxHistory / 2
)

// A movePicker hands out a position's moves, likeliest first. The hash move needs no score,
// and often ends the search of the node, so the others are scored only after it,
// and the quiet ones only when the first of them is due.
type movePicker struct {
	buffer    [board.MaxMoves]board.Move
	scores    [board.MaxMoves]int32
	moves     []board.Move
	hashMoves int // 1 if the hash move is first, or 0
}

func (p *movePicker) fill(moves []board.Move, ttMove board.Move) {
	p.moves = moves
	p.hashMoves = 0
	if ttMove == 0 {
		return
	}
	if i := slices.Index(moves, ttMove); i >= 0 {
		moves[0], moves[i] = ttMove, moves[0]
		p.hashMoves = 1
		p.scores[0] = 0
	}
}

func (p *movePicker) needsScores(i int) bool { return i == p.hashMoves }
func (p *movePicker) favoured(i int) bool    { return p.scores[i] >= favouredBand-band }
func (p *movePicker) losing(i int) bool      { return p.scores[i] <= losingBand+band }

// pick is one step of a selection sort: it brings the best of the remaining moves to place i, and returns it.
func (p *movePicker) pick(i int) board.Move {
	if i >= p.hashMoves {
		best, bestScore := i, p.scores[i]
		for offset, score := range p.scores[i:len(p.moves)] {
			if score > bestScore {
				best, bestScore = i+offset, score
			}
		}
		p.moves[i], p.moves[best] = p.moves[best], p.moves[i]
		p.scores[i], p.scores[best] = bestScore, p.scores[i]
	}
	return p.moves[i]
}

// dropQuiets drops the moves from a place on that neither take, check nor have the policy's favour.
func (p *movePicker) dropQuiets(position *board.Position, from int, checks *board.CheckInfo) {
	kept := from
	for offset, m := range p.moves[from:] {
		if position.Noisy(m) || checks.GivesCheck(position, m) || p.favoured(from+offset) {
			p.moves[kept] = m
			p.scores[kept] = p.scores[from+offset]
			kept++
		}
	}
	p.moves = p.moves[:kept]
}

// scoreMoves scores the moves from a place on, but for the quiet ones.
func (s *Searcher) scoreMoves(ply int, p *movePicker, from int) {
	f := &s.stack[ply]
	for i := from; i < len(p.moves); i++ {
		m := p.moves[i]
		var score int
		switch {
		case m.Promotion() != board.None && m.Promotion() != board.Queen:
			score = losingBand
		case f.Noisy(m):
			gain := board.PieceValue[f.Victim(m)] + board.PieceValue[m.Promotion()]
			score = victimWeight*gain - int(f.Squares[m.From()])
			score += int(*s.captureHistory(f, m)) / captureHistoryDivisor
			if f.SEEAtLeast(m, 0) {
				score += winningBand
				s.Prefetch(f.KeyAfter(m)) // it will soon be searched
			} else {
				score += losingBand
			}
		case m == f.killer:
			score = killerBand
		default:
			score = unscoredQuiet
		}
		p.scores[i] = int32(score)
	}
}

// nextMove is pick, but scores the quiet moves when the first of them is due.
func (s *Searcher) nextMove(ply int, p *movePicker, from int, checks *board.CheckInfo) board.Move {
	best := p.pick(from)
	if p.scores[from] != unscoredQuiet {
		return best
	}
	f := &s.stack[ply]
	for i := from; i < len(p.moves); i++ {
		m := p.moves[i]
		if p.scores[i] == unscoredQuiet {
			p.scores[i] = int32(s.quietHistory(f, m) + quietCheckBonus*oneIf(checks.GivesCheck(&f.Position, m)))
		}
	}
	return p.pick(from)
}
