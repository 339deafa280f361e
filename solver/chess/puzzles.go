package chess

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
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

// MinePuzzles writes so many puzzles from the engine's own games, as Lichess's table has them, and reports the count after each.
func MinePuzzles(ctx context.Context, out io.Writer, count int, seed uint64, report func(found int)) error {
	weights, err := loadEvaluation("")
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintln(out, "PuzzleId,FEN,Moves,Rating,Themes"); err != nil {
		return err
	}
	miner, first := mine.New(weights), start().(*position)
	rng, seen := rand.New(rand.NewPCG(seed, 0)), map[uint64]bool{}
	for len(seen) < count && ctx.Err() == nil {
		for _, find := range miner.Game(rng, &first.bits) {
			game, err := duel.NewGame(first).Play(names(find.Game)...)
			if err != nil {
				return err
			}
			if seen[game.Position().Key()] || len(seen) == count {
				continue
			}
			seen[game.Position().Key()] = true
			before, themes := game.Plies()-1, "advantage"
			if find.Mate {
				themes = fmt.Sprint("mate mateIn", (len(find.Solution)+1)/2)
			}
			moves := strings.Join(names(append(find.Game[before:], find.Solution...)), " ")
			if _, err := fmt.Fprintf(out, "%04d,%s,%s,,%s\n", len(seen), game.Until(before).Position().FEN(), moves, themes); err != nil {
				return err
			}
			report(len(seen))
		}
	}
	return ctx.Err()
}

func names(moves []board.Move) []string {
	ids := make([]string, len(moves))
	for i, m := range moves {
		ids[i] = m.String()
	}
	return ids
}
