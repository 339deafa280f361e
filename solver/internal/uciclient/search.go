package uciclient

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// A Request is a position and the limits of its search. A zero field sets no limit.
type Request struct {
	FEN   string
	Moves []string // made since

	Depth       int
	Nodes       int
	MoveTime    time.Duration
	Clock       *Clock
	SearchMoves []string

	// Allowed is the most time that these limits give the side to move. An engine far beyond it is killed.
	Allowed time.Duration
}

// A Clock is the time that each side has left.
type Clock struct {
	White, Black time.Duration
	Increment    time.Duration
	MovesToGo    int
}

// An Info is an engine's report on its best line.
type Info struct {
	Depth int
	Nodes int
	Score Score
	PV    []string
}

// A Score is for the side to move.
type Score struct {
	Value int  // in hundredths of a pawn, or in moves to mate
	Mate  bool // a Value of 0 or less is then a mate suffered
}

// Search returns the engine's move as it wrote it, and reports each best line on the way.
// When the context ends, the engine is told to stop and still answers.
func (e *Engine) Search(ctx context.Context, request Request, report func(Info)) (bestMove string, err error) {
	e.send(request.positionCommand())
	e.send(request.goCommand())

	var timeout time.Duration
	if request.Allowed > 0 {
		timeout = request.Allowed + replyTimeout
	}
	var latest Info
	answer, err := e.await(ctx, timeout, "bestmove", func(line string) {
		if info, ok := parseInfo(line, latest); ok {
			latest = info
			report(info)
		}
	})
	if words := strings.Fields(answer); len(words) > 1 {
		bestMove = words[1]
	}
	return bestMove, err
}

func (r Request) positionCommand() string {
	command := "position fen " + r.FEN
	if len(r.Moves) > 0 {
		command += " moves " + strings.Join(r.Moves, " ")
	}
	return command
}

func (r Request) goCommand() string {
	command := "go"
	add := func(name string, value int64) {
		if value > 0 {
			command += fmt.Sprintf(" %s %d", name, value)
		}
	}
	add("depth", int64(r.Depth))
	add("nodes", int64(r.Nodes))
	add("movetime", r.MoveTime.Milliseconds())
	if r.Clock != nil {
		add("wtime", max(r.Clock.White.Milliseconds(), 1))
		add("btime", max(r.Clock.Black.Milliseconds(), 1))
		add("winc", r.Clock.Increment.Milliseconds())
		add("binc", r.Clock.Increment.Milliseconds())
		add("movestogo", int64(r.Clock.MovesToGo))
	}
	if command == "go" {
		command += " infinite"
	}
	if len(r.SearchMoves) > 0 {
		command += " searchmoves " + strings.Join(r.SearchMoves, " ")
	}
	return command
}

// parseInfo reads an info line that has the best line of play. What it leaves out stays as in the one before.
func parseInfo(line string, before Info) (Info, bool) {
	fields, ok := strings.CutPrefix(line, "info ")
	if !ok {
		return Info{}, false
	}
	info := before
	words := strings.Fields(fields)
	for i := 0; i+1 < len(words); i++ {
		number, _ := strconv.Atoi(words[i+1]) // 0 where a word follows
		switch words[i] {
		case "string":
			return Info{}, false
		case "multipv":
			if number > 1 {
				return Info{}, false
			}
		case "depth":
			info.Depth = number
		case "nodes":
			info.Nodes = number
		case "cp":
			info.Score = Score{Value: number}
		case "mate":
			info.Score = Score{Value: number, Mate: true}
		case "pv":
			info.PV = words[i+1:]
			return info, true
		}
	}
	return Info{}, false
}
