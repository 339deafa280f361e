package wend

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

// A reason never names the word that its move reveals, so that a player can stop there and find it.
var rules = ladder.Ladder[*state]{
	{
		Name: "only word in a nook", Level: solver.Easy, Steps: onlyWord(true),
		Lesson: "A letter with one free neighbour must start or end its word, so begin there.",
	},
	{
		Name: "only word for a letter", Level: solver.Medium, Steps: onlyWord(false),
		Lesson: "Every letter is used, so look for the few words that can take in a rare one.",
	},
	{
		Name: "only word of a length", Level: solver.Medium, Steps: onlyOfLength,
		Lesson: "Each length that is listed needs a word, and the long ones have few places to lie.",
	},
	{
		Name: "cut-off letters", Level: solver.Hard, Steps: cuttingOff,
		Lesson: "A word is wrong if it walls in letters that the other words' lengths cannot fill.",
	},
	{
		Name: "stranded letter", Level: solver.Hard, Steps: stranding,
		Lesson: "A word is wrong if it leaves a letter that no other word can use.",
	},
}

// rareFirst orders the letters as a player looks for them: the rarer, the fewer words to think of.
const rareFirst = "QJXZKVWYFBHGMPUDCLOTNRAISE"

func (s *state) hint(cell int, lit []solver.Cell, format string, args ...any) solver.Hint {
	look := []solver.Cell{s.cell(cell)}
	return solver.Hint{
		Where:   say.Sentence("look at " + s.cellName(cell)),
		Look:    look,
		Reason:  say.Sentence(fmt.Sprintf(format, args...)),
		Cells:   grid.Union(look, lit),
		Diagram: solver.Diagram{Cause: solver.Layer{Cells: grid.Union(look, lit)}},
	}
}

// onlyWord: one word alone can use a letter. That is easier to see in a nook,
// where the letter has one free neighbour and so must start or end its word.
func onlyWord(inNook bool) func(*state, func(ladder.Step) bool) {
	return func(s *state, yield func(ladder.Step) bool) {
		for _, cell := range s.lettersOfOneWord() {
			isNook := bits.OnesCount64(s.freeNeighbours(cell)) == 1
			if isNook != inNook {
				continue
			}
			options := s.using(cell)
			tell := func() solver.Hint { return s.onlyWordHint(cell, options[0], inNook) }
			if !yield(ladder.Step{Take: options, Tell: tell}) {
				return
			}
		}
	}
}

func (s *state) freeNeighbours(cell int) uint64 { return s.shape.around(1<<cell) & s.free }

// lettersOfOneWord lists the cells that just one open word uses, the rarest letters first.
func (s *state) lettersOfOneWord() []int {
	var once, twice uint64
	for _, option := range s.live {
		twice |= once & s.all[option].cells
		once |= s.all[option].cells
	}
	cells := slices.Collect(grid.Bits(once &^ twice))
	rarity := func(cell int) int { return strings.IndexByte(rareFirst, symbols[s.cells[cell]]) }
	slices.SortStableFunc(cells, func(a, b int) int { return rarity(a) - rarity(b) })
	return cells
}

func (s *state) onlyWordHint(cell, option int, inNook bool) solver.Hint {
	letter := symbols[s.cells[cell]]
	length := len(s.all[option].word)
	if inNook {
		return s.hint(cell, s.cellsOf(s.freeNeighbours(cell)),
			"this %c has one free neighbour, so it starts or ends a word, and only one fits, of %d letters",
			letter, length)
	}
	return s.hint(cell, nil, "only one word that still fits can use this %c, and it has %d letters", letter, length)
}

// onlyOfLength: a wanted length has one word left.
func onlyOfLength(s *state, yield func(ladder.Step) bool) {
	for _, length := range s.wanted {
		options := s.ofLength(length)
		if len(options) != 1 {
			continue
		}
		tell := func() solver.Hint {
			start := int(s.all[options[0]].path[0])
			return s.hint(start, nil, "only one word of %d letters still fits on the board, and it starts here", length)
		}
		if !yield(ladder.Step{Take: options, Tell: tell}) {
			return
		}
	}
}

// ruleOut returns the step that drops a word for the harm it would do to some cells.
func (s *state) ruleOut(option int, harmed uint64, harm func() string) ladder.Step {
	return ladder.Step{Drop: []int{option}, Tell: func() solver.Hint {
		t := &s.all[option]
		lit := s.cellsOf(t.cells | harmed)
		hint := s.hint(int(t.path[0]), lit, "%s can be traced from here, but then %s", t.word, harm())
		hint.Diagram.Cause = solver.Layer{Areas: []solver.Area{{Cells: s.cellsOf(harmed)}}}
		s.Sketch(&hint.Diagram.Supposed, option, true)
		return hint
	}}
}

// cuttingOff: a word would wall in some letters that no words can add up to.
func cuttingOff(s *state, yield func(ladder.Step) bool) {
	for _, option := range s.live {
		t := &s.all[option]
		pocket := s.oddPocket(s.free&^t.cells, s.wantedAfter(t))
		if pocket == 0 {
			continue
		}
		harm := func() string { return tellPocket(pocket) }
		if !yield(s.ruleOut(option, pocket, harm)) {
			return
		}
	}
}

// stranding: a word would leave a letter that no other word can use.
func stranding(s *state, yield func(ladder.Step) bool) {
	for _, option := range s.live {
		t := &s.all[option]
		stranded := s.free &^ t.cells
		for _, other := range s.live {
			if !s.excludes(t, &s.all[other]) {
				stranded &^= s.all[other].cells
			}
		}
		if near := stranded & s.shape.around(t.cells); near != 0 {
			stranded = near
		}
		harm := func() string { return "no word could use " + s.cellName(bits.TrailingZeros64(stranded)) }
		if stranded != 0 && !yield(s.ruleOut(option, stranded&-stranded, harm)) {
			return
		}
	}
}
