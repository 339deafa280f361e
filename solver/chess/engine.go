package chess

import (
	"context"
	"slices"
	"time"

	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/chess/internal/eval"
	"puzzle-arena/solver/chess/internal/search"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/alphabeta"
)

func newEngine(design duel.Design) (duel.Player, error) {
	if design.Method == duel.Material {
		return engine{search.New(eval.Material, nil, design.Hash, design.Flaws)}, nil
	}
	weights, policy, err := loadModels(design)
	if err != nil {
		return nil, err
	}
	if design.Method == duel.Network {
		return networkPlayer{policy}, nil
	}
	if design.Flaws.Blur > 0 {
		policy = nil // it sees combinations that such a level should not
	}
	return engine{search.New(weights.NewEvaluator().Evaluate, policy, design.Hash, design.Flaws)}, nil
}

// An engine plays by search.
type engine struct{ searcher *search.Searcher }

func (e engine) Think(ctx context.Context, game duel.Game, limits duel.Limits) (duel.Thought, error) {
	here := game.Position().(*position)
	root := search.Root{Position: &here.bitboards, MoveNumber: here.number}
	for _, earlier := range game.Positions()[:game.Plies()] {
		root.Past = append(root.Past, earlier.Key())
	}
	for _, id := range limits.Only {
		m := here.bitboards.Find(id)
		if m != 0 {
			root.Only = append(root.Only, m)
		}
	}
	if limits.Progress != nil {
		root.Report = func(result alphabeta.Result) { limits.Progress(here.thought(result)) }
	}
	result := e.searcher.Run(ctx, root, limits)
	return here.thought(result), nil
}

func (engine) Close() error { return nil }

func (p *position) thought(result alphabeta.Result) duel.Thought {
	return result.Thought(p.legalMoves(result.Line))
}

// legalMoves turns the engine's moves into the referee's.
func (p *position) legalMoves(line []alphabeta.Move) []duel.Move {
	moves := make([]duel.Move, len(line))
	for i, m := range line {
		moves[i] = p.Moves()[p.index(board.Move(m).String())]
		p = p.After(moves[i]).(*position)
	}
	return moves
}

// A networkPlayer plays the policy's first choice, and looks at no position but the one before it.
type networkPlayer struct{ policy search.Policy }

func (n networkPlayer) Think(_ context.Context, game duel.Game, limits duel.Limits) (duel.Thought, error) {
	start := time.Now()
	here := game.Position().(*position)
	moves := here.bitboards.Moves(nil)
	chances := make([]float32, len(moves))
	n.policy(&here.bitboards, moves, chances)
	for i, m := range moves {
		if slices.Contains(limits.Only, m.String()) {
			chances[i]++ // lifts it above every move that is not allowed
		}
	}
	best := moves[slices.Index(chances, slices.Max(chances))]
	line := here.legalMoves([]alphabeta.Move{alphabeta.Move(best)})
	return duel.Thought{Line: line, Nodes: 1, Elapsed: time.Since(start)}, nil
}

func (networkPlayer) Close() error { return nil }
