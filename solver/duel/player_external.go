package duel

import (
	"context"
	"errors"
	"fmt"
	"time"

	"puzzle-arena/solver/internal/uciclient"
)

// ErrIllegalMove is the error of an outside engine that answered with a move against the rules.
var ErrIllegalMove = errors.New("the engine played an illegal move")

// An externalPlayer is an engine in another process. Every move that it names is checked against the rules.
type externalPlayer struct{ engine *uciclient.Engine }

func (r *Rules) newExternalPlayer(spec Spec) (Player, error) {
	if !r.Notation.UCI {
		return nil, fmt.Errorf("UCI engines do not play %s", r.Kind)
	}
	engine, err := uciclient.Start(spec.Command, spec.Options)
	if err != nil {
		return nil, err
	}
	return externalPlayer{engine}, nil
}

func (p externalPlayer) Think(ctx context.Context, game Game, limits Limits) (Thought, error) {
	start := time.Now()
	var thought Thought
	id, err := p.engine.Search(ctx, uciRequest(game, limits), func(info uciclient.Info) {
		legal, _ := NewGame(game.Position()).Play(info.PV...) // the line up to any illegal move
		if legal.Plies() == 0 {
			return
		}
		thought = Thought{
			Line:    legal.Moves(),
			Score:   uciScore(info.Score),
			Depth:   info.Depth,
			Nodes:   info.Nodes,
			Elapsed: time.Since(start),
		}
		if limits.Progress != nil {
			limits.Progress(thought)
		}
	})
	if err != nil {
		return Thought{}, err
	}

	move, err := game.Position().Parse(id)
	if err != nil {
		return Thought{}, fmt.Errorf("%w, %.20q: %w", ErrIllegalMove, id, err)
	}
	if len(thought.Line) == 0 || thought.Line[0].ID != move.ID {
		thought.Line = []Move{move}
	}
	thought.Elapsed = time.Since(start)
	return thought, nil
}

func (p externalPlayer) Close() error { return p.engine.Close() }

func uciRequest(game Game, limits Limits) uciclient.Request {
	request := uciclient.Request{
		FEN:         game.Until(0).Position().FEN(),
		Moves:       IDs(game.Moves()),
		Depth:       limits.Depth,
		Nodes:       limits.Nodes,
		MoveTime:    limits.MoveTime,
		SearchMoves: limits.Only,
		Allowed:     tighter(limits.MoveTime, limits.Clock.Left[game.Position().Turn()]),
	}
	if limits.Clock.Set() {
		request.Clock = &uciclient.Clock{
			White:     limits.Clock.Left[First],
			Black:     limits.Clock.Left[Second],
			Increment: limits.Clock.Increment,
			MovesToGo: limits.MovesToGo,
		}
	}
	return request
}

// uciScore counts a forced win in plies, where the protocol counts moves.
func uciScore(score uciclient.Score) Score {
	switch {
	case !score.Mate:
		return Score(score.Value)
	case score.Value > 0:
		return Won - Score(2*score.Value-1)
	}
	return -Won - Score(2*score.Value)
}
