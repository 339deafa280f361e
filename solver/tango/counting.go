package tango

import (
	"fmt"

	"puzzle-arena/solver/internal/grid"
	"puzzle-arena/solver/internal/ladder"
)

// A group is some empty places of a line that must hold a symbol at least once or twice, wherever it goes.
type group struct {
	places uint32
	least  int
	kind   groupKinds
}

type groupKinds int

const (
	opposites groupKinds = 1 << iota // two cells joined by × hold one of each
	runs                             // three neighbours cannot all be the other symbol
	fours                            // an = pair with both neighbours, or with another = pair, holds two of each
	anyGroup  = opposites | runs | fours
)

var groupPhrases = map[groupKinds]string{
	opposites: "the × pair in %s takes one",
	runs:      "%s must take one to avoid three {a}s",
	fours:     "%s take two because of the =",
}

func (l *line) groups(kinds groupKinds, symbol int) []group {
	empty, lacking, pairs := l.holds[0], l.holds[0]|l.holds[other(symbol)], l.emptyPairs(Equal)
	var groups []group
	add := func(kind groupKinds, starts, shape uint32, least int) {
		for start := range grid.Bits(starts) {
			if places := shape << start & empty; kinds&kind != 0 && places != 0 {
				groups = append(groups, group{places, least, kind})
			}
		}
	}
	add(opposites, l.emptyPairs(Opposite), 0b11, 1)
	add(fours, empty&(pairs>>1)&(empty>>3)|pairs&(pairs>>2), 0b1111, 2)
	add(runs, lacking&(lacking>>1)&(lacking>>2), 0b111, 1)
	return groups
}

// A counting rule finds groups, no two sharing a place, that use up what a line lacks of one symbol.
type counting struct {
	groups groupKinds
	most   int  // groups; 0 for any number
	alike  bool // the groups leave one over, too few for two cells that are alike
}

func (c counting) find(s *state, l *line, symbol int, yield func(ladder.Step) bool) bool {
	scarce := other(symbol)
	lacks, groups := s.lacks(l, scarce), l.groups(c.groups, scarce)
	var extend func(chosen []group, from int, used uint32, left int) bool
	extend = func(chosen []group, from int, used uint32, left int) bool {
		if left == 0 && !c.alike && len(chosen) > 0 {
			rest := l.holds[0] &^ used
			return rest == 0 || yield(s.filling(l, rest, used|l.holds[Sun]|l.holds[Moon], symbol, func() string {
				return needs(lacks, chosen) + ", so its other empty cells are {a}s"
			}))
		}
		if left == 1 && c.alike {
			return s.yieldTwins(l, symbol, used, lacks, chosen, yield)
		}
		for i := from; i < len(groups) && (c.most == 0 || len(chosen) < c.most); i++ {
			g := groups[i]
			if g.places&used == 0 && g.least <= left && !extend(append(chosen[:len(chosen):len(chosen)], g), i+1, used|g.places, left-g.least) {
				return false
			}
		}
		return true
	}
	return extend(nil, 0, 0, lacks)
}

// yieldTwins fills two cells outside the groups that signs make alike: an = pair, or the ends of two × in a row.
func (s *state) yieldTwins(l *line, symbol int, used uint32, lacks int, chosen []group, yield func(ladder.Step) bool) bool {
	crosses := l.emptyPairs(Opposite)
	for _, twins := range [...]motif{
		{starts: l.emptyPairs(Equal), settled: 0b11, reason: "the two cells joined by ="},
		{starts: crosses & (crosses >> 1), settled: 0b101, reason: "the two ends of the × chain, which are alike,"},
	} {
		for start := range grid.Bits(twins.starts) {
			places := twins.settled << start
			if places&used == 0 && !yield(s.filling(l, places, used|l.holds[Sun]|l.holds[Moon], symbol, func() string {
				return needs(lacks, chosen) + ", so " + twins.reason + " cannot be {b}s"
			})) {
				return false
			}
		}
	}
	return true
}

// needs says what a line lacks, and where that must go.
func needs(lacks int, groups []group) string {
	phrase := fmt.Sprintf("{line} needs only %s more {b}", grid.Number(lacks))
	if lacks > 1 {
		phrase += "s"
	}
	var uses []string
	for _, g := range groups {
		uses = append(uses, fmt.Sprintf(groupPhrases[g.kind], grid.Lines("cell", g.places)))
	}
	if len(uses) == 0 {
		return phrase
	}
	return phrase + ", and " + grid.List(uses, "and")
}
