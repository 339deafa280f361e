package tango

import (
	"fmt"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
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
	flanked                          // an = pair with both neighbours holds two of each
	twoPairs                         // as does an = pair with another beside it
	anyGroup  = opposites | runs | flanked | twoPairs
)

var groupPhrases = map[groupKinds]string{
	opposites: "the × pair in %s takes one",
	runs:      "%s must take one to avoid three {a}s",
	flanked:   "%s take two, as the = pair differs from both its neighbours",
	twoPairs:  "%s take two, as the two = pairs differ",
}

func (l *line) groups(kinds groupKinds, symbol int) []group {
	empty := l.empty()
	lacking := empty | l.holds[other(symbol)]
	pairs := l.emptyPairs(Equal)

	var groups []group
	add := func(kind groupKinds, starts, shape uint32, least int) {
		for start := range grid.Bits(starts) {
			if places := shape << start & empty; kinds&kind != 0 && places != 0 {
				groups = append(groups, group{places: places, least: least, kind: kind})
			}
		}
	}
	add(opposites, l.emptyPairs(Opposite), 0b11, 1)
	doubled := pairs & (pairs >> 2)
	for start := range grid.Bits(empty&(pairs>>1)&(empty>>3) | doubled) {
		kind := flanked
		if doubled>>start&1 != 0 {
			kind = twoPairs
		}
		add(kind, 1<<start, 0b1111, 2)
	}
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
	search := groupSearch{
		counting: c,
		state:    s,
		line:     l,
		symbol:   symbol,
		lacks:    s.lacks(l, scarce),
		all:      l.groups(c.groups, scarce),
		yield:    yield,
	}
	return search.extend(nil, 0, 0, search.lacks)
}

// A groupSearch tries each choice of a line's groups. Its methods report whether more steps are wanted.
type groupSearch struct {
	counting
	state  *state
	line   *line
	symbol int // that the steps put in
	lacks  int // of the other symbol
	all    []group
	yield  func(ladder.Step) bool
}

// extend adds later groups to the chosen ones, which cover the used places and leave so many symbols over.
func (gs *groupSearch) extend(chosen []group, from int, used uint32, left int) bool {
	if left == 0 && !gs.alike && len(chosen) > 0 {
		rest := gs.line.empty() &^ used
		return rest == 0 || gs.fill(rest, used, chosen, "its other empty cells are {a}s")
	}
	if left == 1 && gs.alike {
		return gs.fillTwins(used, chosen)
	}
	if gs.most != 0 && len(chosen) >= gs.most {
		return true
	}
	for i := from; i < len(gs.all); i++ {
		g := gs.all[i]
		if g.places&used != 0 || g.least > left {
			continue
		}
		more := append(slices.Clip(chosen), g)
		if !gs.extend(more, i+1, used|g.places, left-g.least) {
			return false
		}
	}
	return true
}

func (gs *groupSearch) fill(places, used uint32, chosen []group, conclusion string) bool {
	lit := used | gs.line.holds[Sun] | gs.line.holds[Moon]
	lacks := gs.lacks
	reason := func() string { return needs(lacks, chosen) + ", so " + conclusion }
	return gs.yield(gs.state.filling(gs.line, places, lit, gs.symbol, reason, chosen...))
}

// fillTwins fills two cells outside the groups that signs make alike: an = pair, or the ends of two × in a row.
func (gs *groupSearch) fillTwins(used uint32, chosen []group) bool {
	const (
		pairReason  = "the two cells joined by = cannot be {b}s"
		chainReason = "the two ends of the × chain, which are alike, cannot be {b}s"
	)
	crosses := gs.line.emptyPairs(Opposite)
	for _, twins := range [...]motif{
		{starts: gs.line.emptyPairs(Equal), settled: 0b11, reason: pairReason},
		{starts: crosses & (crosses >> 1), settled: 0b101, reason: chainReason},
	} {
		for start := range grid.Bits(twins.starts) {
			places := twins.settled << start
			if places&used == 0 && !gs.fill(places, used, chosen, twins.reason) {
				return false
			}
		}
	}
	return true
}

// needs says what a line lacks, and where that must go.
func needs(lacks int, groups []group) string {
	phrase := fmt.Sprintf("{line} needs only %s more {b}", say.Number(lacks))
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
	return phrase + ", and " + say.List(uses, "and")
}
