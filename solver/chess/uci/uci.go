// Package uci lets any chess program use the engine, over the Universal Chess Interface.
package uci

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"
	"time"

	"puzzle-arena/solver/chess"
	"puzzle-arena/solver/duel"
)

// maxCommandBytes holds the position command of the longest game.
const maxCommandBytes = 1 << 20

// mostLines is more than any position has moves.
const mostLines = 256

// levelElos holds the least UCI_Elo that chooses each level.
var levelElos = chess.Rules.Ratings

// An option is a number that the chess program may set.
type option struct {
	name               string
	value, least, most int
}

type server struct {
	name string

	writing sync.Mutex
	out     io.Writer

	hash, level, overhead, threads, lines, elo option
	limitStrength                              bool // elo chooses the level

	player      duel.Player // nil until it is needed, and after a change of game or options
	game        duel.Game
	badPosition bool // the last position command was refused
	job         *job // nil if no search has run since the last stop
}

// Serve answers commands until quit or the end of its input.
func Serve(ctx context.Context, in io.Reader, out io.Writer, version string) error {
	s := &server{
		name:     "Puzzle Arena " + version,
		out:      out,
		game:     duel.NewGame(chess.Rules.Start()),
		hash:     option{name: "Hash", value: 32, least: 1, most: 4096}, // megabytes
		level:    option{name: "Level", value: duel.Levels, least: 1, most: duel.Levels},
		overhead: option{name: "Move Overhead", value: 10, least: 0, most: 5000}, // milliseconds
		threads:  option{name: "Threads", value: 1, least: 1, most: 1},
		lines:    option{name: "MultiPV", value: 1, least: 1, most: mostLines},
		elo:      option{name: "UCI_Elo", value: levelElos[0], least: levelElos[0], most: levelElos[duel.Levels-1]},
	}
	defer s.stop()

	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxCommandBytes)
	for lines.Scan() {
		quit, err := s.execute(ctx, strings.Fields(lines.Text()))
		if quit {
			return nil
		}
		if err != nil {
			s.send("info string %v", err)
		}
	}
	s.finish()
	return lines.Err()
}

func (s *server) send(format string, args ...any) {
	s.writing.Lock()
	defer s.writing.Unlock()
	_, _ = fmt.Fprintf(s.out, format+"\n", args...) // a program that has gone closes our input too
}

func (s *server) options() []*option {
	return []*option{&s.hash, &s.level, &s.overhead, &s.threads, &s.lines, &s.elo}
}

// execute carries out the first command among the words; the protocol has unknown words passed over.
func (s *server) execute(ctx context.Context, words []string) (quit bool, err error) {
	for i, word := range words {
		args := words[i+1:]
		switch word {
		case "uci":
			s.identify()
		case "isready":
			err = s.ensurePlayer()
			s.send("readyok")
		case "setoption":
			err = s.setOption(strings.Join(args, " "))
		case "ucinewgame":
			s.finish()
			s.player = nil
		case "position":
			err = s.setPosition(strings.Join(args, " "))
		case "go":
			err = s.startSearch(ctx, args)
		case "stop":
			s.stop()
		case "ponderhit":
			s.ponderHit(ctx)
		case "debug", "register":
		case "quit":
			quit = true
		default:
			continue
		}
		return quit, err
	}
	if len(words) > 0 {
		err = fmt.Errorf("unknown command %.40q", words[0])
	}
	return false, err
}

func (s *server) identify() {
	s.send("id name %s\nid author the Puzzle Arena project", s.name)
	for _, o := range s.options() {
		s.send("option name %s type spin default %d min %d max %d", o.name, o.value, o.least, o.most)
	}
	s.send("option name UCI_LimitStrength type check default false")
	s.send("option name Ponder type check default false\noption name Clear Hash type button\nuciok")
}

func (s *server) setOption(text string) error {
	name, value, _ := strings.Cut(strings.TrimPrefix(text, "name "), " value ")
	if strings.EqualFold(name, "Ponder") {
		return nil // the program decides when to ponder
	}
	s.finish()
	s.player = nil
	if strings.EqualFold(name, "UCI_LimitStrength") {
		limited, err := strconv.ParseBool(value)
		if err != nil {
			return fmt.Errorf("UCI_LimitStrength is true or false, not %.20q", value)
		}
		s.limitStrength = limited
		return nil
	}
	for _, o := range s.options() {
		if !strings.EqualFold(name, o.name) {
			continue
		}
		n, err := strconv.Atoi(value)
		if err != nil || n < o.least || n > o.most {
			return fmt.Errorf("%s is from %d to %d, not %.20q", o.name, o.least, o.most, value)
		}
		o.value = n
		return nil
	}
	if !strings.EqualFold(name, "Clear Hash") {
		return fmt.Errorf("unknown option %.40q", name)
	}
	return nil
}

func (s *server) setPosition(text string) error {
	entry, ok := chess.Rules.Notation.ReadLine("position " + text)
	if !ok {
		entry.Err = errors.New("a position is startpos or fen FEN, then any moves")
	}
	s.badPosition = entry.Err != nil
	if !s.badPosition {
		s.game = entry.Game
	}
	return entry.Err
}

// ensurePlayer makes the player, so that its tables are ready before the clock starts.
func (s *server) ensurePlayer() (err error) {
	if s.player != nil {
		return nil
	}
	spec := duel.Spec{Method: duel.Search, Hash: s.hash.value}
	var seed uint64
	if s.chosenLevel() < duel.Levels {
		spec.Method = duel.Graded
		spec.Level = s.chosenLevel()
		seed = rand.Uint64()
	}
	s.player, err = chess.Rules.NewPlayer(spec, seed)
	return err
}

func (s *server) chosenLevel() int {
	if !s.limitStrength {
		return s.level.value
	}
	level := 0
	for level < duel.Levels && levelElos[level] <= s.elo.value {
		level++
	}
	return level
}

// milliseconds takes up to a year, so that no sum of times overflows.
func milliseconds(n int) time.Duration {
	const year = 365 * 24 * 3600 * 1000
	return time.Duration(min(n, year)) * time.Millisecond
}
