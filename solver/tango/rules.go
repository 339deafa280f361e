package tango

import (
	"fmt"
	"math/bits"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

var rules = ladder.Ladder[*state]{
	{
		Name: "sign", Level: solver.Easy, Steps: inEachLine(signs),
		Lesson: "Cells joined by = are alike and cells joined by × differ, so one end settles the other.",
	},
	{
		Name: "no three", Level: solver.Easy, Steps: inEachLine(noThree),
		Lesson: "Two alike side by side, or one cell apart, force the other symbol beside or between them.",
	},
	{
		Name: "full count", Level: solver.Easy, Steps: inEachLine(fullCount),
		Lesson: "A line is half suns and half moons, so once it has all of one, the rest are the other.",
	},
	{
		Name: "equal pair beside a symbol", Level: solver.Medium, Steps: inEachLine(pairsBeside),
		Lesson: "An = pair cannot match the symbol next to it, as that would make three.",
	},
	{
		Name: "equal pair too many", Level: solver.Medium, Steps: inEachLine(counting{alike: true}.find),
		Lesson: "Two cells that must be alike cannot take a symbol that the line needs only once more.",
	},
	{
		Name: "counting × pairs", Level: solver.Medium, Steps: inEachLine(counting{groups: opposites}.find),
		Lesson: "Each × pair holds one sun and one moon, so count them before you know which way round.",
	},
	{
		Name: "last one breaks a run", Level: solver.Medium, Steps: inEachLine(counting{groups: runs, most: 1}.find),
		Lesson: "A line's last sun must go where three moons would meet, and its last moon likewise.",
	},
	{
		Name: "counting groups", Level: solver.Hard, Steps: inEachLine(counting{groups: anyGroup}.find),
		Lesson: "Count the symbols that × pairs, = pairs and runs of three must hold: they may use up the line's.",
	},
	{
		Name: "equal pair and groups", Level: solver.Hard,
		Steps:  inEachLine(counting{groups: anyGroup, alike: true}.find),
		Lesson: "If a line's groups leave one of a symbol over, two cells that must be alike take the other.",
	},
}

// A lineRule yields the steps that put a symbol in a line, and reports whether more are wanted.
type lineRule func(s *state, l *line, symbol int, yield func(ladder.Step) bool) bool

func inEachLine(rule lineRule) func(*state, func(ladder.Step) bool) {
	return func(s *state, yield func(ladder.Step) bool) {
		for number := range 2 * s.side {
			l := &s.lines[number]
			if l.empty() == 0 {
				continue
			}
			if !rule(s, l, Sun, yield) || !rule(s, l, Moon, yield) {
				return
			}
		}
	}
}

// A motif is a run of neighbouring places, some of which settle the others.
type motif struct {
	starts  uint32 // where it is found
	settled uint32 // the places that it settles, counted from its start
	length  int
	reason  string
}

func (s *state) yieldMotifs(l *line, symbol int, yield func(ladder.Step) bool, motifs ...motif) bool {
	for _, m := range motifs {
		for start := range grid.Bits(m.starts) {
			text := m.reason
			reason := func() string { return text }
			lit := uint32(1<<m.length-1) << start
			if !yield(s.filling(l, m.settled<<start, lit, symbol, reason)) {
				return false
			}
		}
	}
	return true
}

func signs(s *state, l *line, symbol int, yield func(ladder.Step) bool) bool {
	const (
		alike  = "cells joined by = are alike, and one of these is a {a}"
		differ = "cells joined by × differ, and one of these is a {b}"
	)
	empty := l.empty()
	a, b := l.holds[symbol], l.holds[other(symbol)]
	return s.yieldMotifs(l, symbol, yield,
		motif{starts: l.signs[Equal] & a & (empty >> 1), settled: 0b10, length: 2, reason: alike},
		motif{starts: l.signs[Equal] & empty & (a >> 1), settled: 0b01, length: 2, reason: alike},
		motif{starts: l.signs[Opposite] & b & (empty >> 1), settled: 0b10, length: 2, reason: differ},
		motif{starts: l.signs[Opposite] & empty & (b >> 1), settled: 0b01, length: 2, reason: differ})
}

func noThree(s *state, l *line, symbol int, yield func(ladder.Step) bool) bool {
	const (
		beside  = "two {b}s stand side by side, and a third may not join them"
		between = "a {b} between these two {b}s would make three side by side"
	)
	empty := l.empty()
	b := l.holds[other(symbol)]
	return s.yieldMotifs(l, symbol, yield,
		motif{starts: b & (b >> 1) & (empty >> 2), settled: 0b100, length: 3, reason: beside},
		motif{starts: empty & (b >> 1) & (b >> 2), settled: 0b001, length: 3, reason: beside},
		motif{starts: b & (empty >> 1) & (b >> 2), settled: 0b010, length: 3, reason: between})
}

func pairsBeside(s *state, l *line, symbol int, yield func(ladder.Step) bool) bool {
	const reason = "the cells joined by = are alike, and as {b}s they would make three with the {b} beside them"
	pairs := l.emptyPairs(Equal)
	b := l.holds[other(symbol)]
	return s.yieldMotifs(l, symbol, yield,
		motif{starts: b & (pairs >> 1), settled: 0b110, length: 3, reason: reason},
		motif{starts: pairs & (b >> 2), settled: 0b011, length: 3, reason: reason})
}

// emptyPairs returns the first place of each two empty cells that a sign joins.
func (l *line) emptyPairs(sign int) uint32 { return l.signs[sign] & l.empty() & (l.empty() >> 1) }

// lacks returns how many more of a symbol the line needs.
func (s *state) lacks(l *line, symbol int) int { return s.side/2 - bits.OnesCount32(l.holds[symbol]) }

func fullCount(s *state, l *line, symbol int, yield func(ladder.Step) bool) bool {
	if s.lacks(l, other(symbol)) != 0 {
		return true
	}
	reason := func() string {
		return fmt.Sprintf("{line} already has its %s {b}s, so the rest are {a}s", say.Number(s.side/2))
	}
	return yield(s.filling(l, l.empty(), l.holds[other(symbol)], symbol, reason))
}
