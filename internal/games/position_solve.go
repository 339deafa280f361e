package games

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
)

// usualNodes is the budget of a position unless the options give one. A limit of nodes, not of time,
// gives the same answer on every machine.
const usualNodes = 200_000

var duelMethods = map[Method]duel.Method{Exact: duel.Material, Search: duel.Search, Network: duel.Network}

// Solve searches for the best move.
func (p Position) Solve(ctx context.Context, o Options) Outcome {
	game, err := p.Game()
	if err != nil {
		return Failure(Invalid, err)
	}
	game = game.End(duel.Outcome{}) // a resigned position still has a best move
	if ending := game.Outcome(); ending.Over() {
		return Failure(Over, errors.New("the game is over: "+game.Rules().Describe(ending)))
	}

	o.Method = cmp.Or(o.Method, Search)
	if _, ok := duelMethods[o.Method]; !ok {
		return Failure(Unsolved, fmt.Errorf("the %s method is for the grid games", o.Method))
	}
	if o.Design == Conv {
		return Failure(Unsolved, errors.New("the conv network is for the grid games"))
	}
	best, err := searchOnce(ctx, game, o)
	outcome := Outcome{Method: o.Method, States: best.Nodes}
	if err != nil {
		return outcome.failed(Unsolved, err)
	}
	outcome.Status = Answered
	outcome.Answer = Line{
		Moves:   duel.IDs(best.Line),
		Text:    duel.Line(game.Position(), best.Line),
		Score:   evaluation(game.Position(), best),
		Depth:   best.Depth,
		Outcome: best.Proof,
		Arrow:   asSeen(p.Setup, best.Line[0].Path),
	}
	return outcome
}

// searchOnce uses a new player, so that no answer depends on the one before.
func searchOnce(ctx context.Context, game duel.Game, o Options) (duel.Thought, error) {
	spec := duel.Spec{
		Method:    duelMethods[o.Method],
		Nodes:     cmp.Or(o.Budget, usualNodes),
		Untrained: o.Untrained,
		Weights:   o.Weights,
	}
	var seed uint64 // 0 adds no variety
	if o.Untrained {
		seed = o.Seed
	}
	player, err := game.Rules().NewPlayer(spec, seed)
	if err != nil {
		return duel.Thought{}, err
	}
	best, err := player.Think(ctx, game, duel.Limits{})
	closeErr := player.Close()
	return best, cmp.Or(err, closeErr, ctx.Err())
}

// evaluation puts a score in words: "+0.31 for White", "Black wins in 3", "a draw, proved".
func evaluation(position duel.Position, best duel.Thought) string {
	if best.Depth == 0 {
		return ""
	}
	leader := position.Turn()
	score := best.Score
	if score < 0 {
		leader = leader.Other()
		score = -score
	}
	name := position.Rules().Sides[leader]
	moves, counted := score.WinIn()
	switch {
	case best.Proof == duel.ProvedDraw:
		return "a draw, proved"
	case score.IsDecisive() && best.Proof == "": // the budget ran out before each defence was tried
		return name + " seems to win"
	case counted:
		return fmt.Sprintf("%s wins in %d", name, moves)
	case score.IsDecisive():
		return name + " wins, proved"
	case score == 0:
		return "level"
	}
	return fmt.Sprintf("%v for %s", score, name)
}

// A turnable board may have been pictured from the other side.
type turnable interface {
	Upright(solver.Cell) solver.Cell
}

// asSeen turns a move's cells round for a board that was pictured from the other side.
func asSeen(board solver.Board, path []solver.Cell) []solver.Cell {
	seen := slices.Clone(path)
	if viewed, ok := board.(turnable); ok {
		for i, cell := range seen {
			seen[i] = viewed.Upright(cell)
		}
	}
	return seen
}
