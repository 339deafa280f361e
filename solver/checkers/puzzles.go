package checkers

import (
	"context"
	"io"

	"puzzle-arena/solver/checkers/internal/endings"
	"puzzle-arena/solver/checkers/internal/search"
	"puzzle-arena/solver/checkers/internal/value"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/alphabeta"
	"puzzle-arena/solver/internal/mine"
)

// manWorth is a man or a king to the miner, for which a crown alone ends no puzzle.
const manWorth = 100

// puzzleStandard leaves a wide gap between the solver's move and the next best, since a deeper search moves both.
var puzzleStandard = mine.Standard{
	Winning:    350, // expects 85% of the point
	NotWinning: 80,  // expects 60%
	Gain:       manWorth,
	MostMoves:  6, // of which many are forced captures
	ProofNodes: 80_000,
	Shares: map[string]float64{
		shot: 0.88, twoForOne: 0.35, mine.OneMove: 0.01, mine.Short: 0.5,
	},
	// No rated puzzles of checkers are to be had, so these are set by hand, after those that were fitted for chess.
	Scale: mine.Scale{
		mine.Base: 500, mine.Choice: 60, mine.Replies: 60, mine.Unseen: 150, mine.Hidden: 70,
		mine.Short: 100, mine.Long: 300, mine.VeryLong: 500,
	},
}

// MinePuzzles writes so many puzzles from the engine's own games, as Lichess's
// table has those of chess, and reports the count after each.
func MinePuzzles(ctx context.Context, out io.Writer, count int, seed uint64, report func(found int)) error {
	game, err := newMinedGame()
	if err != nil {
		return err
	}
	miner := mine.New(game, puzzleStandard)
	games := miner.SelfPlay(ctx, seed)
	return miner.Write(ctx, mine.Job{Rules: Rules, Games: games, Count: count, Out: out, Report: report})
}

// A minedGame is checkers as the miner sees it. A move's code is its place in the list of moves, from 1.
type minedGame struct {
	evaluator *value.Evaluator
	endings   *endings.Table
}

func newMinedGame() (mine.Game[*position], error) {
	evaluator, err := loadEvaluator(duel.Design{})
	if err != nil {
		return nil, err
	}
	table, err := embeddedEndings()
	return minedGame{evaluator, table}, err
}

func (minedGame) Start() *position { return start().(*position) }

func (minedGame) Moves(p *position) []mine.Move {
	codes := make([]mine.Move, len(p.Moves()))
	for i := range codes {
		codes[i] = mine.Move(i + 1)
	}
	return codes
}

func (p *position) moveOf(code mine.Move) duel.Move { return p.Moves()[code-1] }

func (minedGame) After(p *position, m mine.Move) *position { return p.After(p.moveOf(m)).(*position) }
func (minedGame) ID(p *position, m mine.Move) string       { return p.moveOf(m).ID }
func (minedGame) Lost(p *position) bool                    { return p.bitboards.HasNoMove() }

func (p *position) pieceCount() int { return (p.bitboards.Ours | p.bitboards.Theirs).Count() }

func (minedGame) Lively(p *position) bool {
	const (
		fewestPieces = 5
		stallPlies   = 30
	)
	return p.pieceCount() >= fewestPieces && p.bitboards.HalfmoveClock < stallPlies
}

func (minedGame) Material(p *position) int {
	return manWorth * (p.bitboards.Ours.Count() - p.bitboards.Theirs.Count())
}

// Recaptures takes any capture after a capture for one, since the rules leave the solver little choice there.
func (g minedGame) Recaptures(from *position, move, reply mine.Move) bool {
	return captures(from.moveOf(move)) && captures(g.After(from, move).moveOf(reply))
}

func (g minedGame) NewSearch(megabytes int) mine.Search[*position] {
	searcher := search.New(g.evaluator.Evaluate, megabytes, duel.Flaws{})
	searcher.Endings = g.endings
	return func(ctx context.Context, p *position, only []mine.Move, limits duel.Limits) alphabeta.Result {
		return searcher.Run(ctx, search.Root{Position: p.bitboards, Turn: p.turn, Only: only}, limits)
	}
}
