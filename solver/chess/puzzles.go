package chess

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"puzzle-arena/resources/chesspuzzles"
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

// What makes one move clearly the best: it wins, and the next best does not.
const (
	winning     duel.Score = 330
	notWinning  duel.Score = 120
	longestMate            = 4
	proofNodes             = 12_000
)

// MinePuzzles writes so many puzzles as Lichess's table has them, and reports the count after each.
// They are the moments in games between the middle levels when a mistake could be punished.
func MinePuzzles(ctx context.Context, out io.Writer, count int, seed uint64, report func(found int)) error {
	if _, err := fmt.Fprintln(out, "PuzzleId,FEN,Moves,Rating,Themes"); err != nil {
		return err
	}
	rng, seen := rand.New(rand.NewPCG(seed, 0)), map[uint64]bool{}
	for len(seen) < count {
		puzzle, err := mineGame(ctx, rng)
		if err != nil {
			return err
		}
		if puzzle.Solution == nil || seen[puzzle.Game.Position().Key()] {
			continue
		}
		seen[puzzle.Game.Position().Key()] = true
		before := puzzle.Game.Plies() - 1
		moves := duel.IDs(append(puzzle.Game.Moves()[before:], puzzle.Solution...))
		_, err = fmt.Fprintf(out, "%04d,%s,%s,,%s\n", len(seen), puzzle.Game.Until(before).Position().FEN(), strings.Join(moves, " "), strings.Join(puzzle.Themes, " "))
		if err != nil {
			return err
		}
		report(len(seen))
	}
	return nil
}

// A miner holds the players of one game and the engine that proves its puzzles.
type miner struct{ player, scout, prover duel.Player }

// mineGame plays until it finds a puzzle. A mistake that makes none is taken back, so that the game stays close.
func mineGame(ctx context.Context, rng *rand.Rand) (_ duel.Puzzle, err error) {
	var m miner
	for player, spec := range map[*duel.Player]duel.Spec{
		&m.player: {Method: duel.Graded, Level: 3, Nodes: 150},
		&m.scout:  {Method: duel.Material, Nodes: 700},
		&m.prover: {Method: duel.Search, Nodes: proofNodes},
	} {
		seed := uint64(0)
		if spec.Method == duel.Graded {
			seed = rng.Uint64()
		}
		if *player, err = Rules.NewPlayer(spec, seed); err != nil {
			return duel.Puzzle{}, err
		}
	}
	earliest := 12 + rng.IntN(60) // so that not every puzzle comes from the opening
	for game := duel.NewGame(start()); game.Plies() < 160; {
		choice, err := m.player.Think(ctx, game, duel.Limits{})
		if err != nil || ctx.Err() != nil || game.After(choice.Line[0]).Outcome().Over() {
			return duel.Puzzle{}, cmp.Or(err, ctx.Err())
		}
		next := game.After(choice.Line[0])
		reply, err := m.scout.Think(ctx, next, duel.Limits{})
		if err != nil {
			return duel.Puzzle{}, err
		}
		if reply.Score >= 200 {
			if game.Plies() >= earliest && worthProving(next, reply) {
				if puzzle, err := m.prove(ctx, next); err != nil || puzzle.Solution != nil {
					return puzzle, err
				}
			}
			better, err := m.scout.Think(ctx, game, duel.Limits{})
			if err != nil || better.Score <= -200 {
				return duel.Puzzle{}, err
			}
			next = game.After(better.Line[0])
		}
		if game = next; game.Outcome().Over() {
			break
		}
	}
	return duel.Puzzle{}, nil
}

// worthProving passes over a piece that is simply there for the taking.
func worthProving(game duel.Game, reply duel.Thought) bool {
	if _, mate := reply.Score.WinIn(); mate {
		return true
	}
	return lead(game.Position().After(reply.Line[0]), game.Position().Turn()) < 2
}

func lead(position duel.Position, side duel.Side) int {
	return int(duel.Score(duel.Lead(position)).ForFirst(side))
}

// prove follows the best line for as long as the solver has one clearly best move. It
// returns a puzzle only if that ends in mate, or after two moves or more with material won.
func (m miner) prove(ctx context.Context, game duel.Game) (duel.Puzzle, error) {
	puzzle, side := duel.Puzzle{Game: game}, game.Position().Turn()
	for game.Plies()-puzzle.Game.Plies() < 2*longestMate {
		best, only, err := m.onlyMove(ctx, game)
		if err != nil || !only {
			return duel.Puzzle{}, err
		}
		game = game.After(best.Line[0])
		solution := game.Moves()[puzzle.Game.Plies():]
		if _, won := game.Outcome().Winner(); won {
			puzzle.Solution, puzzle.Themes = solution, []string{"mate", fmt.Sprint("mateIn", (len(solution)+1)/2)}
			return puzzle, nil
		}
		if len(best.Line) < 2 {
			break
		}
		game = game.After(best.Line[1])
		if _, mate := best.Score.WinIn(); !mate && len(solution) > 1 && lead(game.Position(), side) >= 2 {
			puzzle.Solution, puzzle.Themes = solution, []string{"advantage"}
			return puzzle, nil
		}
	}
	return duel.Puzzle{}, nil
}

func (m miner) onlyMove(ctx context.Context, game duel.Game) (best duel.Thought, only bool, err error) {
	others := duel.IDs(game.Position().Moves())
	if game.Outcome().Over() || len(others) < 2 {
		return best, false, nil
	}
	if best, err = m.prover.Think(ctx, game, duel.Limits{}); err != nil || best.Score < winning {
		return best, false, err
	}
	moves, mate := best.Score.WinIn()
	if moves == 1 {
		return best, true, nil // any other mate is accepted too
	}
	others = slices.DeleteFunc(others, func(id string) bool { return id == best.Line[0].ID })
	second, err := m.prover.Think(ctx, game, duel.Limits{Only: others})
	return best, second.Score <= notWinning || mate && moves <= longestMate && second.Score < 2*winning, err
}
