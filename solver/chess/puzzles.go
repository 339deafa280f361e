package chess

import (
	"context"
	"io"
	"iter"
	"strings"
	"sync"

	"puzzle-arena/solver/chess/internal/board"
	chessmine "puzzle-arena/solver/chess/internal/mine"
	"puzzle-arena/solver/chess/internal/tuning"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/mine"
)

// Puzzles returns the puzzles that come with the program. Callers share the list.
var Puzzles = sync.OnceValue(func() (puzzles []duel.Puzzle) {
	for entry := range Rules.Read(strings.NewReader(Rules.PuzzleTable)) {
		if entry.Puzzle != nil {
			puzzles = append(puzzles, *entry.Puzzle)
		}
	}
	return puzzles
})

// MinePuzzles writes so many puzzles from the engine's own games, as Lichess's
// table has them, and reports the count after each.
func MinePuzzles(ctx context.Context, out io.Writer, count int, seed uint64, report func(found int)) error {
	miner, err := newMiner()
	if err != nil {
		return err
	}
	games := miner.SelfPlay(ctx, seed)
	return miner.Write(ctx, mine.Job{Rules: Rules, Games: games, Count: count, Out: out, Report: report})
}

// MineGames is MinePuzzles for games that SelfPlay wrote. It writes fewer puzzles if they run out.
func MineGames(ctx context.Context, out io.Writer, count int, games io.Reader, report func(found int)) error {
	miner, err := newMiner()
	if err != nil {
		return err
	}
	return miner.Write(ctx, mine.Job{Rules: Rules, Games: records(games), Count: count, Out: out, Report: report})
}

func newMiner() (*mine.Miner[board.Position], error) {
	weights, err := loadEvaluation("")
	if err != nil {
		return nil, err
	}
	return mine.New(chessmine.Chess{Weights: weights, First: startBitboards()}, chessmine.Standard), nil
}

func records(games io.Reader) iter.Seq2[mine.Record, error] {
	return func(yield func(mine.Record, error) bool) {
		for game, err := range tuning.ReadGames(games, startBitboards()) {
			record := mine.Record{Moves: chessmine.Codes(game.Moves)}
			for i := 1; i < len(game.Scores); i++ { // the last score has no move
				record.Scores = append(record.Scores, int(game.Scores[i-1]))
			}
			if !yield(record, err) {
				return
			}
		}
	}
}
