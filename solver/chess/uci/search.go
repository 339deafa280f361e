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

	cancel    context.CancelFunc
	discarded atomic.Bool // its answer is no longer wanted
	done      chan struct{}
}

// waits reports whether the answer is held back until the program asks for it.
func (j *job) waits() bool { return j.ponder || j.infinite }

func (j *job) endsByItself() bool {
	limited := j.limits.Depth > 0 || j.limits.Nodes > 0 || j.limits.MoveTime > 0 || j.limits.Clock.Set()
	return limited && !j.waits()
}

// mateDepth is enough to find a mate in so many moves: twice its plies and more, as reductions may hide it.
func mateDepth(moves int) int {
	const mostMoves = 100 // beyond the search's greatest depth
	return 4*min(moves, mostMoves) + 2
}

// parseGo ignores a number that it cannot read, as it does an unknown word.
func (s *server) parseGo(args []string) *job {
	j := &job{limits: duel.Limits{Endless: true}}
	turn := s.game.Position().Turn()
	own := "wb"[turn : turn+1]
	overhead := milliseconds(s.overhead.value)
	for i, word := range args {
		n := 0
		if i+1 < len(args) {
			n, _ = strconv.Atoi(args[i+1])
		}
		n = max(n, 0)
		switch word {
		case "ponder":
			j.ponder = true
		case "infinite":
			j.infinite = true
		case "depth":
			j.limits.Depth = max(n, 1)
		case "mate":
			j.limits.Depth = mateDepth(n)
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

func (s *server) startSearch(ctx context.Context, args []string) error {
	s.finish()
	err := s.ensurePlayer()
	if s.badPosition {
		err = errors.New("there is no position to search")
	}
	if err != nil {
		s.send("bestmove 0000")
		return err
	}
	s.run(ctx, s.parseGo(args))
	return nil
}

func (s *server) run(ctx context.Context, j *job) {
	ctx, j.cancel = context.WithCancel(ctx)
	j.done = make(chan struct{})
	s.job = j

	// The search takes copies, since later commands change the server.
	player, game := s.player, s.game
	limits := j.limits
	if j.waits() {
		limits.Clock = duel.Clock{}
		limits.MoveTime = 0
	}
	lines := s.lines.value
	go func() {
		defer close(j.done)
		found, err := s.think(ctx, player, game, limits, lines)
		if j.waits() {
			<-ctx.Done()
		}
		switch {
		case j.discarded.Load():
		case err != nil:
			s.send("info string %v\nbestmove 0000", err)
		default:
			s.sendLines(found, lines)
			best := found[0].Line
			moveAndReply := best[:min(2, len(best))]
			s.send("bestmove %s", strings.Join(duel.IDs(moveAndReply), " ponder "))
		}
	}()
}

// think returns the best few lines, and tells of them at each depth.
func (s *server) think(
	ctx context.Context, player duel.Player, game duel.Game, limits duel.Limits, lines int,
) ([]duel.Thought, error) {
	if lines > 1 {
		return duel.Analyse(ctx, player, game, limits, lines, func(found []duel.Thought) { s.sendLines(found, lines) })
	}
	limits.Progress = func(t duel.Thought) { s.sendInfo(t, "") }
	best, err := player.Think(ctx, game, limits)
	return []duel.Thought{best}, err
}

// sendLines numbers the lines if more than one is wanted.
func (s *server) sendLines(found []duel.Thought, wanted int) {
	for i, line := range found {
		number := ""
		if wanted > 1 {
			number = fmt.Sprint(" multipv ", i+1)
		}
		s.sendInfo(line, number)
	}
}

func (s *server) sendInfo(t duel.Thought, number string) {
	score := fmt.Sprint("cp ", int(t.Score))
	if moves, forced := t.Score.WinIn(); forced {
		score = fmt.Sprint("mate ", moves)
	}
	nodesPerSecond := float64(t.Nodes) / max(t.Elapsed, time.Microsecond).Seconds()
	pv := strings.Join(duel.IDs(t.Line), " ")
	s.send("info depth %d%s score %s nodes %d nps %.0f time %d pv %s",
		t.Depth, number, score, t.Nodes, nodesPerSecond, t.Elapsed.Milliseconds(), pv)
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
	if s.job != nil && s.job.endsByItself() {
		<-s.job.done
	}
	s.stop()
}

// ponderHit starts the search again against the clock. The transposition table has kept its work.
func (s *server) ponderHit(ctx context.Context) {
	j := s.job
	if j != nil && j.ponder {
		j.discarded.Store(true)
		s.stop()
		s.run(ctx, &job{limits: j.limits, infinite: j.infinite})
	}
}
