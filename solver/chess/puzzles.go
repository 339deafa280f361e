package chess

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"puzzle-arena/resources/chesspuzzles"
	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/chess/internal/mine"
	"puzzle-arena/solver/duel"
)

// Puzzles returns the puzzles that come with the program. Callers share the list.
var Puzzles = sync.OnceValue(func() (puzzles []duel.Puzzle) {
	for entry := range Rules.Read(strings.NewReader(chesspuzzles.CSV)) {
		if entry.Puzzle != nil {
			puzzles = append(puzzles, *entry.Puzzle)
		}
	}
	return puzzles
})

// MinePuzzles writes so many puzzles from the engine's own games, as Lichess's
// table has them, and reports the count after each.
func MinePuzzles(ctx context.Context, out io.Writer, count int, seed uint64, report func(found int)) error {
	weights, err := loadEvaluation("")
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintln(out, "PuzzleId,FEN,Moves,Rating,Themes"); err != nil {
		return err
	}

	miner := mine.New(weights)
	rng := rand.New(rand.NewPCG(seed, 0))
	seen := map[uint64]bool{}
	for len(seen) < count && ctx.Err() == nil {
		for _, puzzle := range miner.Game(rng, startBitboards()) {
			game, err := duel.NewGame(start()).Play(moveIDs(puzzle.Game)...)
			if err != nil {
				return err
			}
			key := game.Position().Key()
			if seen[key] || len(seen) == count {
				continue
			}
			seen[key] = true
			if _, err := fmt.Fprintln(out, puzzleRow(len(seen), game, puzzle)); err != nil {
				return err
			}
			report(len(seen))
		}
	}
	return ctx.Err()
}

// puzzleRow writes the position before the game's last move, which sets the puzzle, then that move and the solution.
func puzzleRow(number int, game duel.Game, puzzle mine.Puzzle) string {
	lastPly := game.Plies() - 1
	fen := game.Until(lastPly).Position().FEN()
	moves := moveIDs(slices.Concat(puzzle.Game[lastPly:], puzzle.Solution))
	themes := "advantage"
	if puzzle.Mate {
		themes = fmt.Sprint("mate mateIn", (len(puzzle.Solution)+1)/2)
	}
	return fmt.Sprintf("%04d,%s,%s,,%s", number, fen, strings.Join(moves, " "), themes)
}

func moveIDs(moves []board.Move) []string {
	ids := make([]string, len(moves))
	for i, m := range moves {
		ids[i] = m.String()
	}
	return ids
}
