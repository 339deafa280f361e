package checkers

import (
	"context"
	"slices"
	"time"

	"puzzle-arena/solver/checkers/internal/board"
	"puzzle-arena/solver/checkers/internal/search"
	"puzzle-arena/solver/checkers/internal/value"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/alphabeta"
)

func newEngine(design duel.Design) (duel.Player, error) {
	if design.Method == duel.Material {
		return engine{search.New(search.Material, design.Hash, design.Flaws)}, nil
	}
	evaluator, err := loadEvaluator(design)
	if err != nil {
		return nil, err
	}
	if design.Method == duel.Network {
		return networkPlayer{evaluator}, nil
	}
	searcher := search.New(evaluator.Evaluate, design.Hash, design.Flaws)
	// A level that overlooks moves must stay beatable, and an untrained network is a control.
	if design.Flaws.Oversight == 0 && !design.Untrained {
		searcher.Endings, err = embeddedEndings()
	}
	return engine{searcher}, err
}

// An engine plays by search.
type engine struct{ searcher *search.Searcher }

func (e engine) Think(ctx context.Context, game duel.Game, limits duel.Limits) (duel.Thought, error) {
	here := game.Position().(*position)
	root := search.Root{Position: here.bitboards, Turn: here.turn, MoveNumber: here.number, Repeated: repeated(game)}
	for _, earlier := range game.Positions()[:game.Plies()] {
		root.Past = append(root.Past, earlier.(*position).bitboards.Key())
	}
	for _, id := range limits.Only {
		if i := here.index(id); i >= 0 {
			root.Only = append(root.Only, alphabeta.Move(i+1))
		}
	}
	if limits.Progress != nil {
		root.Report = func(result alphabeta.Result) { limits.Progress(result.Thought(replay(here, result.Line))) }
	}
	result := e.searcher.Run(ctx, root, limits)
	return result.Thought(replay(here, result.Line)), nil
}

// repeated lists the positions that a game could still reach for the third time.
func repeated(game duel.Game) []board.Position {
	reversible := min(game.Position().(*position).bitboards.HalfmoveClock, game.Plies())
	var twice []board.Position
	seen := map[uint64]bool{}
	for _, p := range game.Positions()[game.Plies()-reversible:] {
		if seen[p.Key()] {
			twice = append(twice, p.(*position).bitboards)
		}
		seen[p.Key()] = true
	}
	return twice
}

func (engine) Close() error { return nil }

// replay turns the search's codes into moves.
func replay(p duel.Position, line []alphabeta.Move) []duel.Move {
	moves := make([]duel.Move, len(line))
	for i, code := range line {
		moves[i] = p.Moves()[code-1]
		p = p.After(moves[i])
	}
	return moves
}

// A networkPlayer plays the move after which the network likes the board best, and looks at no reply.
type networkPlayer struct{ evaluator *value.Evaluator }

func (n networkPlayer) Think(_ context.Context, game duel.Game, limits duel.Limits) (duel.Thought, error) {
	start := time.Now()
	here := game.Position().(*position)
	thought := duel.Thought{Score: -duel.Won, Depth: 1}
	restricted := slices.ContainsFunc(limits.Only, func(id string) bool { return here.index(id) >= 0 })
	for i, move := range here.Moves() {
		if restricted && !slices.Contains(limits.Only, move.ID) {
			continue
		}
		next := here.bitboards.After(here.legal[i])
		score := duel.Score(-n.evaluator.Evaluate(&next))
		thought.Nodes++
		if score > thought.Score {
			thought.Line = []duel.Move{move}
			thought.Score = score
		}
		if thought.Nodes == limits.Nodes {
			break
		}
	}
	thought.Elapsed = time.Since(start)
	return thought, nil
}

func (networkPlayer) Close() error { return nil }
