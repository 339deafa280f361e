package duel

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A Method is a way of choosing moves.
type Method string

// The methods.
const (
	Search   Method = "search"   // alpha-beta with the learned models
	Network  Method = "network"  // the network alone
	Material Method = "material" // alpha-beta that counts material
	Random   Method = "random"
	Graded   Method = "level" // Search, weakened to a Level
	UCI      Method = "uci"   // an outside chess engine
)

// untrained is how a spec spells Search with random weights.
const untrained = "untrained"

// A Spec describes a player.
type Spec struct {
	Method       Method
	Depth, Nodes int
	Level        int      // for Graded: 1 to Levels
	Command      string   // for UCI: the program, and its arguments after spaces
	Options      []string // for UCI: "UCI_Elo=2400"

	Untrained bool   // the networks have random weights
	Weights   string // a file that replaces an embedded model; not part of the text form
	Hash      int    // megabytes for the hash table, or 0 to suit the limits; not part of the text form
}

// ParseSpec reads a player as the match command names it: "search:depth=4",
// "level:3", "uci:stockfish,UCI_Elo=2400,nodes=1000".
func ParseSpec(text string) (Spec, error) {
	method, rest, _ := strings.Cut(strings.TrimSpace(text), ":")
	spec := Spec{Method: Method(method)}
	settings := strings.FieldsFunc(rest, func(r rune) bool { return r == ',' || r == ':' && spec.Method != UCI })
	switch {
	case method == untrained:
		spec = Spec{Method: Search, Untrained: true}
	case len(settings) == 0:
	case spec.Method == Graded:
		spec.Level, _ = strconv.Atoi(settings[0]) // check refuses the 0 of a bad number
		settings = settings[1:]
	case spec.Method == UCI:
		spec.Command, settings = settings[0], settings[1:]
	}
	for _, setting := range settings {
		if err := spec.set(setting); err != nil {
			return Spec{}, err
		}
	}
	return spec, spec.check()
}

func (s *Spec) set(setting string) error {
	name, value, paired := strings.Cut(setting, "=")
	limit := map[string]*int{"depth": &s.Depth, "nodes": &s.Nodes}[name]
	switch {
	case limit != nil:
		n, err := strconv.Atoi(value)
		if err != nil || n < 1 {
			return fmt.Errorf("a player's %s is a number from 1 up, not %.20q", name, value)
		}
		*limit = n
	case s.Method == UCI && paired && !strings.ContainsAny(setting, "\r\n"):
		s.Options = append(s.Options, setting)
	default:
		return fmt.Errorf("%.40q is not a setting of a player; they are depth=N, nodes=N, and NAME=VALUE for an outside engine", setting)
	}
	return nil
}

func (s Spec) check() error {
	switch s.Method {
	case Search, Network, Material, Random:
	case Graded:
		if s.Level < 1 || s.Level > Levels {
			return fmt.Errorf("a level is from 1 to %d, as in level:3", Levels)
		}
	case UCI:
		if strings.TrimSpace(s.Command) == "" {
			return errors.New("an outside engine needs its command, as in uci:stockfish")
		}
	default:
		return fmt.Errorf("%.40q is not a player; they are search, network, material, random, untrained, level:N and uci:COMMAND", s.Method)
	}
	return nil
}

// String writes the form that ParseSpec reads.
func (s Spec) String() string {
	method, settings := string(s.Method), []string(nil)
	switch {
	case s.Method == Search && s.Untrained:
		method = untrained
	case s.Method == Graded:
		settings = []string{strconv.Itoa(s.Level)}
	case s.Method == UCI:
		settings = append([]string{s.Command}, s.Options...)
	}
	if s.Depth > 0 {
		settings = append(settings, fmt.Sprint("depth=", s.Depth))
	}
	if s.Nodes > 0 {
		settings = append(settings, fmt.Sprint("nodes=", s.Nodes))
	}
	return strings.TrimSuffix(method+":"+strings.Join(settings, ","), ":")
}
