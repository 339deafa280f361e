package duel

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

// ErrIllegalMove is the error of an outside engine that answered with a move against the rules.
var ErrIllegalMove = errors.New("the engine played an illegal move")

const (
	patience    = 20 * time.Second       // for an answer that needs no thought
	quitTimeout = 500 * time.Millisecond // for obeying stop and quit
)

// outside is a chess engine in another process, spoken to in UCI.
type outside struct {
	name    string
	process *exec.Cmd
	input   io.WriteCloser
	lines   chan string // closed when the engine's output ends
}

func startUCI(rules *Rules, spec Spec) (Player, error) {
	if !rules.Notation.UCI {
		return nil, fmt.Errorf("UCI engines do not play %s", rules.Kind)
	}
	words := []string{spec.Command}
	if _, err := exec.LookPath(spec.Command); err != nil { // not a path with spaces in it
		words = strings.Fields(spec.Command)
	}
	e := &outside{name: words[0], process: exec.Command(words[0], words[1:]...), lines: make(chan string, 64)}
	input, inputErr := e.process.StdinPipe()
	output, outputErr := e.process.StdoutPipe()
	if err := errors.Join(inputErr, outputErr, e.process.Start()); err != nil {
		return nil, fmt.Errorf("cannot start the engine: %w", err)
	}
	e.input = input
	go func() {
		defer close(e.lines)
		for scanner := bufio.NewScanner(output); scanner.Scan(); {
			e.lines <- strings.TrimSpace(scanner.Text())
		}
	}()
	if err := e.greet(spec.Options); err != nil {
		return nil, errors.Join(err, e.Close())
	}
	return e, nil
}

func (e *outside) greet(options []string) error {
	var known []string
	e.send("uci")
	err := e.await(context.Background(), patience, "uciok", func(line string) {
		if option, ok := strings.CutPrefix(line, "option name "); ok {
			name, _, _ := strings.Cut(option, " type ")
			known = append(known, strings.ToLower(name))
		}
	})
	if err != nil {
		return err
	}
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		if !slices.Contains(known, strings.ToLower(name)) {
			return fmt.Errorf("%s has no option %.40q", e.name, name)
		}
		e.send("setoption name " + name + " value " + value)
	}
	e.send("ucinewgame\nisready")
	return e.await(context.Background(), patience, "readyok", func(string) {})
}

// send drops the error of a dead engine: the next await reports that it has ended.
func (e *outside) send(command string) { _, _ = io.WriteString(e.input, command+"\n") }

// await hands each line to read, up to and including the one that starts with a word.
// When the context ends, it tells the engine to stop. A zero timeout is none.
func (e *outside) await(ctx context.Context, timeout time.Duration, word string, read func(line string)) error {
	var late <-chan time.Time
	if timeout > 0 {
		late = time.After(timeout)
	}
	for cancelled := ctx.Done(); ; {
		select {
		case <-cancelled:
			e.send("stop")
			cancelled, late = nil, time.After(quitTimeout)
		case <-late:
			_ = e.process.Process.Kill() // a late answer would pass for that of the next question
			return fmt.Errorf("%s did not answer with %s in time", e.name, word)
		case line, open := <-e.lines:
			if !open {
				return fmt.Errorf("%s ended without sending %s", e.name, word)
			}
			if read(line); strings.HasPrefix(line, word) {
				return nil
			}
		}
	}
}

func (e *outside) Think(ctx context.Context, game Game, limits Limits) (Thought, error) {
	start := time.Now()
	position := "position fen " + game.Until(0).Position().FEN()
	if game.Plies() > 0 {
		position += " moves " + strings.Join(IDs(game.Moves()), " ")
	}
	e.send(position + "\n" + goCommand(limits))

	timeout := tighter(limits.MoveTime, limits.Clock.Left[game.Position().Turn()])
	if timeout > 0 {
		timeout += patience
	}
	var thought Thought
	var last string
	err := e.await(ctx, timeout, "bestmove", func(line string) {
		if last = line; strings.HasPrefix(line, "info ") && readInfo(&thought, game, line) && limits.Progress != nil {
			thought.Elapsed = time.Since(start)
			limits.Progress(thought)
		}
	})
	if err != nil {
		return Thought{}, err
	}
	id := append(strings.Fields(last), "")[1]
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

func goCommand(limits Limits) string {
	command := "go"
	add := func(name string, value int64) {
		if value > 0 {
			command += fmt.Sprintf(" %s %d", name, value)
		}
	}
	add("depth", int64(limits.Depth))
	add("nodes", int64(limits.Nodes))
	add("movetime", limits.MoveTime.Milliseconds())
	if clock := limits.Clock; clock.Set() {
		add("wtime", max(clock.Left[First].Milliseconds(), 1))
		add("btime", max(clock.Left[Second].Milliseconds(), 1))
		add("winc", clock.Increment.Milliseconds())
		add("binc", clock.Increment.Milliseconds())
		add("movestogo", int64(limits.MovesToGo))
	}
	if command == "go" {
		command += " infinite"
	}
	if len(limits.Only) > 0 {
		command += " searchmoves " + strings.Join(limits.Only, " ")
	}
	return command
}

// readInfo updates a thought from an info line, and reports whether it brought a line of play.
func readInfo(thought *Thought, game Game, line string) bool {
	words := strings.Fields(line)
	read := *thought
	for i := 1; i+1 < len(words); i++ {
		n, _ := strconv.Atoi(words[i+1])
		switch words[i] {
		case "string":
			return false
		case "multipv":
			if n > 1 {
				return false
			}
		case "depth":
			read.Depth = n
		case "nodes":
			read.Nodes = n
		case "cp":
			read.Score = Score(n)
		case "mate":
			if read.Score = -Won - Score(2*n); n > 0 {
				read.Score = Won - Score(2*n-1)
			}
		case "pv":
			played, _ := NewGame(game.Position()).Play(words[i+1:]...) // keep the legal part
			if read.Line = played.Moves(); len(read.Line) == 0 {
				return false
			}
			*thought = read
			return true
		}
	}
	return false
}

func (e *outside) Close() error {
	e.send("quit")
	_ = e.input.Close()
	kill := time.AfterFunc(quitTimeout, func() { _ = e.process.Process.Kill() })
	defer kill.Stop()
	go func() {
		for range e.lines { // an engine blocked on its output could not quit
		}
	}()
	err := e.process.Wait()
	if _, exited := errors.AsType[*exec.ExitError](err); exited {
		return nil // its status says nothing of the games that it played
	}
	return err
}
