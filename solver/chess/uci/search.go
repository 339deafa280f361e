package uci

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"puzzle-arena/solver/duel"
)

// A job is one go command.
type job struct {
	limits           duel.Limits
	ponder, infinite bool // either holds the answer back until stop

	cancel context.CancelFunc
	silent atomic.Bool // its answer is no longer wanted
	done   chan struct{}
}

// parseGo ignores a number that it cannot read, as it does an unknown word.
func (s *server) parseGo(args []string) *job {
	j := &job{limits: duel.Limits{Endless: true}}
	turn := s.game.Position().Turn()
	own, overhead := "wb"[turn:turn+1], milliseconds(s.overhead.value)
	for i, word := range args {
		n := 0
		if i+1 < len(args) {
			n, _ = strconv.Atoi(args[i+1])
		}
		switch n = max(n, 0); word {
		case "ponder":
			j.ponder = true
		case "infinite":
			j.infinite = true
		case "depth":
			j.limits.Depth = max(n, 1)
		case "mate":
			j.limits.Depth = 4*min(n, 100) + 2
		case "nodes":
			j.limits.Nodes = max(n, 1)
		case "movetime":
			j.limits.MoveTime = max(milliseconds(n)-overhead, time.Millisecond)
		case own + "time":
			j.limits.Clock.Left[turn] = max(milliseconds(n)-overhead, time.Millisecond)
		case own + "inc":
			j.limits.Clock.Increment = milliseconds(n)
		case "movestogo":
			j.limits.MovesToGo = n
		case "searchmoves":
			j.limits.Only = args[i+1:] // the engine passes over words that are no legal move
		}
	}
	if j.limits.Clock.Left[turn] == 0 {
		j.limits.Clock = duel.Clock{}
	}
	return j
}

func (s *server) begin(ctx context.Context, args []string) error {
	s.finish()
	err := s.hire()
	if s.broken {
		err = errors.New("there is no position to search")
	}
	if err != nil {
		s.say("bestmove 0000")
		return err
	}
	s.run(ctx, s.parseGo(args))
	return nil
}

func (s *server) run(ctx context.Context, j *job) {
	ctx, j.cancel = context.WithCancel(ctx)
	s.job, j.done = j, make(chan struct{})
	limits, player, game := j.limits, s.player, s.game
	if j.ponder || j.infinite {
		limits.Clock, limits.MoveTime = duel.Clock{}, 0
	}
	limits.Progress = s.inform
	go func() {
		defer close(j.done)
		thought, err := player.Think(ctx, game, limits)
		if j.ponder || j.infinite {
			<-ctx.Done()
		}
		switch {
		case j.silent.Load():
		case err != nil:
			s.say("info string %v\nbestmove 0000", err)
		default:
			s.inform(thought)
			s.say("bestmove %s", strings.Join(duel.IDs(thought.Line[:min(2, len(thought.Line))]), " ponder "))
		}
	}()
}

func (s *server) inform(t duel.Thought) {
	score := fmt.Sprint("cp ", int(t.Score))
	if moves, forced := t.Score.WinIn(); forced {
		score = fmt.Sprint("mate ", moves)
	}
	s.say("info depth %d score %s nodes %d nps %.0f time %d pv %s", t.Depth, score, t.Nodes,
		float64(t.Nodes)/max(t.Elapsed.Seconds(), 1e-6), t.Elapsed.Milliseconds(), strings.Join(duel.IDs(t.Line), " "))
}

// stop ends any search, and returns once it has answered.
func (s *server) stop() {
	if s.job != nil {
		s.job.cancel()
		<-s.job.done
		s.job = nil
	}
}

// finish lets a search with a limit run out, as a script that pipes commands in expects, and stops any other.
func (s *server) finish() {
	if j := s.job; j != nil && !j.ponder && !j.infinite && (j.limits.Depth+j.limits.Nodes > 0 || j.limits.MoveTime > 0 || j.limits.Clock.Set()) {
		<-j.done
	}
	s.stop()
}

// ponderHit starts the search again against the clock. The hash table has kept its work.
func (s *server) ponderHit(ctx context.Context) {
	if j := s.job; j != nil && j.ponder {
		j.silent.Store(true)
		s.stop()
		s.run(ctx, &job{limits: j.limits, infinite: j.infinite})
	}
}
