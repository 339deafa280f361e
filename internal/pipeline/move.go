package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
)

// moveBudget is the number of nodes that a position gets unless the options say otherwise.
const moveBudget = 200_000

var duelMethods = map[Method]duel.Method{Exact: duel.Material, Search: duel.Search, Network: duel.Network}

// Duel returns the game that ends in a result's chess or checkers board. It has
// the moves that were read, unless a correction has since changed the board.
func (r Result) Duel() (duel.Game, error) {
	rules, err := games.FindDuel(r.Kind())
	if err != nil {
		return duel.Game{}, err
	}
	position, err := rules.FromBoard(r.Board)
	if err != nil {
		return duel.Game{}, err
	}
	for entry := range rules.Read(strings.NewReader(r.Game)) {
		if entry.Err == nil && entry.Game.Position().Key() == position.Key() {
			return entry.Game, nil
		}
	}
	return duel.NewGame(position), nil
}

// findMove answers a position that has passed Check. Each gets a new player, so that no answer depends on the one before.
func findMove(ctx context.Context, o Options, r Result) Result {
	game, err := r.Duel()
	if err != nil {
		return r.failed(Invalid, err)
	}
	rules := game.Rules()
	game = game.End(duel.Outcome{}) // a resigned position still has a best move
	if outcome := game.Outcome(); outcome.Over() {
		return r.failed(Over, errors.New("the game is over: "+rules.Describe(outcome)))
	}
	r.Method = cmp.Or(o.Method, Search)
	spec := duel.Spec{Method: duelMethods[r.Method], Nodes: cmp.Or(o.Budget, moveBudget), Untrained: o.Untrained, Weights: o.Weights}
	var seed uint64
	if o.Untrained {
		seed = o.Seed
	}
	player, err := rules.NewPlayer(spec, seed)
	if err != nil {
		return r.failed(Unsolved, err)
	}
	thought, err := player.Think(ctx, game, duel.Limits{})
	if r.States, err = thought.Nodes, cmp.Or(err, player.Close(), ctx.Err()); err != nil {
		return r.failed(Unsolved, err)
	}
	r.Status, r.Line = Answered, &Line{
		Moves: duel.IDs(thought.Line), Text: duel.Line(game.Position(), thought.Line),
		Score: evaluation(game.Position(), thought), Depth: thought.Depth, Arrow: asSeen(r.Board, thought.Line[0].Path),
	}
	return r
}

// evaluation puts a score in words: "+0.31 for White", "Black wins in 3".
func evaluation(position duel.Position, thought duel.Thought) string {
	if thought.Depth == 0 {
		return ""
	}
	leader, score := position.Turn(), thought.Score
	if score < 0 {
		leader, score = leader.Other(), -score
	}
	name := position.Rules().Sides[leader]
	switch moves, forced := score.WinIn(); {
	case forced:
		return fmt.Sprintf("%s wins in %d", name, moves)
	case score == 0:
		return "level"
	}
	return fmt.Sprintf("%v for %s", score, name)
}

// asSeen turns a move's cells round for a board that was pictured from Black's side.
func asSeen(board solver.Board, path []solver.Cell) []solver.Cell {
	seen := append([]solver.Cell(nil), path...)
	if viewed, ok := board.(interface{ Upright(solver.Cell) solver.Cell }); ok {
		for i, cell := range seen {
			seen[i] = viewed.Upright(cell)
		}
	}
	return seen
}
