package mine

import (
	"context"
	"slices"

	"puzzle-arena/solver/duel"
)

// Each search is the sieve for the next, dearer one.
const (
	scoutNodes = 250
	trialNodes = 2000
)

const (
	// temptingDepth leaves nothing to be taken at once, but walks into combinations.
	temptingDepth = 1
	// temptingMoves are tried in each position. Worse ones mostly hang a piece, and doubled the cost of a puzzle.
	temptingMoves = 3
	// pliesApart keeps one combination from being found again a few moves later.
	pliesApart = 16
	// proofMegabytes holds a proof's positions.
	proofMegabytes = 4
)

// A puzzle is a game up to a mistake, and the line that punishes it.
type puzzle struct {
	game, solution []Move
	themes         []string
}

// A Miner serves one goroutine.
type Miner[P any] struct {
	game     Game[P]
	standard Standard

	tempter, scout Search[P]
	// The rival leaves the best move out. Its table would tell the prover that the position is no win.
	prover, rival Search[P]

	found   int
	byTheme map[string]int
}

// New returns a miner of puzzles that meet a standard.
func New[P any](game Game[P], standard Standard) *Miner[P] {
	return &Miner[P]{
		game:     game,
		standard: standard,
		tempter:  game.NewSearch(0),
		scout:    game.NewSearch(0),
		prover:   game.NewSearch(proofMegabytes),
		rival:    game.NewSearch(proofMegabytes),
		byTheme:  map[string]int{},
	}
}

// mineGame looks for mistakes that were nearly made, where the game was neither lost nor won.
func (m *Miner[P]) mineGame(ctx context.Context, record Record) (puzzles []puzzle) {
	before := positions(m.game, m.game.Start(), record.Moves)
	unscored := len(record.Moves) - len(record.Scores)
	for ply := unscored; ply < len(record.Moves) && ctx.Err() == nil; ply++ {
		score := record.Scores[ply-unscored]
		if score < -m.standard.NotWinning || score > m.standard.Winning || !m.game.Lively(before[ply]) {
			continue
		}
		for _, mistake := range m.temptations(ctx, before[ply], record.Moves[ply]) {
			found, ok := m.puzzleAfter(ctx, before[ply], mistake)
			if ok {
				found.game = append(slices.Clone(record.Moves[:ply]), mistake)
				puzzles = append(puzzles, found)
				ply += pliesApart
				break
			}
		}
	}
	return puzzles
}

// promising is the score at which the scout's search is worth a longer one. A deep combination shows only a part.
func (m *Miner[P]) promising() int { return m.standard.Winning * 3 / 5 }

// temptations lists the moves, other than the one played, that look best at a glance and may lose.
func (m *Miner[P]) temptations(ctx context.Context, p P, played Move) (losing []Move) {
	left := without(m.game.Moves(p), played)
	for range min(temptingMoves, len(left)) {
		glance := m.tempter(ctx, p, left, duel.Limits{Depth: temptingDepth})
		if glance.Score < -m.promising() {
			break // nobody is tempted by what plainly loses
		}
		move := glance.Line[0]
		left = without(left, move)
		next := m.game.After(p, move)
		if len(m.game.Moves(next)) < 2 {
			continue
		}
		if m.scout(ctx, next, nil, duel.Limits{Nodes: scoutNodes}).Score >= m.promising() {
			losing = append(losing, move)
		}
	}
	return losing
}

func without(moves []Move, move Move) []Move {
	return slices.DeleteFunc(moves, func(other Move) bool { return other == move })
}

// puzzleAfter returns the puzzle that a mistake sets, if it sets one that is wanted.
func (m *Miner[P]) puzzleAfter(ctx context.Context, p P, mistake Move) (found puzzle, ok bool) {
	for _, nodes := range []int{trialNodes, m.standard.ProofNodes / 8, m.standard.ProofNodes} {
		found.solution, ok = m.Prove(ctx, p, mistake, nodes)
		if !ok || ctx.Err() != nil {
			return found, false
		}
		found.themes = Themes(m.game, m.game.After(p, mistake), found.solution)
		if slices.ContainsFunc(found.themes, m.hasEnough) {
			return found, false
		}
	}
	m.found++
	for _, theme := range found.themes {
		m.byTheme[theme]++
	}
	return found, true
}

// hasEnough reports whether a theme has more than its share.
func (m *Miner[P]) hasEnough(theme string) bool {
	share, capped := m.standard.Shares[theme]
	return capped && float64(m.byTheme[theme]) > share*float64(m.found)
}
