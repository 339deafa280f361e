package duel

import (
	"errors"
	"fmt"
	"regexp"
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
	UCI      Method = "uci"   // an outside engine, in another process
)

// untrained is how a spec spells Search with random weights.
const untrained = "untrained"

// A Spec describes a player.
type Spec struct {
	Method       Method
	Depth, Nodes int
	Level        int      // for Graded: 1 to Levels
	Command      string   // for UCI: the program, in double quotes or none, and its arguments after spaces
	Options      []string // for UCI: "UCI_Elo=2400"

	Untrained bool   // the networks have random weights
	Weights   string // a file that replaces an embedded model; not part of the text form
	Hash      int    // megabytes for the transposition table, or 0 to suit the limits; not part of the text form
}

// ParseSpec reads a player as the match command names it: "search:depth=4",
// "level:3", "uci:stockfish,UCI_Elo=2400,nodes=1000".
func ParseSpec(text string) (Spec, error) {
	method, rest, _ := strings.Cut(strings.TrimSpace(text), ":")
	spec := Spec{Method: Method(method)}
	var settings []string
	if spec.Method == UCI {
		spec.Command, settings = cutCommand(rest)
	} else {
		settings = splitAtAny(rest, ",:")
	}

	switch {
	case method == untrained:
		spec = Spec{Method: Search, Untrained: true}
	case spec.Method == Graded && len(settings) > 0:
		spec.Level, _ = strconv.Atoi(settings[0]) // check refuses the 0 of a bad number
		settings = settings[1:]
	}
	for _, setting := range settings {
		if err := spec.set(setting); err != nil {
			return Spec{}, err
		}
	}
	return spec, spec.check()
}

// cutCommand parts an outside engine's command from its settings. Only a
// comma does that, since a path may hold a colon; and not one in a quoted path.
func cutCommand(text string) (command string, settings []string) {
	text = strings.TrimLeft(text, ",")
	quotedPath := quotedPathPattern.FindString(text)
	unquoted, rest, _ := strings.Cut(text[len(quotedPath):], ",")
	return quotedPath + unquoted, splitAtAny(rest, ",")
}

var quotedPathPattern = regexp.MustCompile(`^\s*"[^"]*"`)

func splitAtAny(text, separators string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
}

func (s *Spec) set(setting string) (err error) {
	name, value, paired := strings.Cut(setting, "=")
	switch {
	case name == "depth":
		s.Depth, err = parseLimit(name, value)
	case name == "nodes":
		s.Nodes, err = parseLimit(name, value)
	case s.Method == UCI && paired && !strings.ContainsAny(setting, "\r\n"):
		s.Options = append(s.Options, setting)
	default:
		const settings = "depth=N, nodes=N, and NAME=VALUE for an outside engine"
		err = fmt.Errorf("%.40q is not a setting of a player; they are %s", setting, settings)
	}
	return err
}

func parseLimit(name, value string) (int, error) {
	limit, err := strconv.Atoi(value)
	if err != nil || limit < 1 {
		return 0, fmt.Errorf("a player's %s is a number from 1 up, not %.20q", name, value)
	}
	return limit, nil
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
		const players = "search, network, material, random, untrained, level:N and uci:COMMAND"
		return fmt.Errorf("%.40q is not a player; they are %s", s.Method, players)
	}
	return nil
}

// String writes the form that ParseSpec reads.
func (s Spec) String() string {
	method := string(s.Method)
	var settings []string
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
