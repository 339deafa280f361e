package tango

import (
	"math/rand/v2"
	"strings"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder/laddertest"
)

func TestEveryDeductionIsSound(t *testing.T) {
	start := func(p solver.Puzzle) *state {
		puzzle := p.(Puzzle)
		return puzzle.newState()
	}
	for _, size := range []int{6, 8} {
		laddertest.Audit(t, Game, solver.Order{Size: size, Level: solver.Hard}, 10, rules, start)
	}
}

func TestVerifyAndCheckKnowEachRule(t *testing.T) {
	const legal = `"grid": ["SSMM", "MMSS", "SMSM", "MSMS"]`
	for _, c := range []struct{ fields, verify, check string }{
		{`"grid": ["SSMS", "MMSM", "SMSM", "MSMS"]`, "row 1 has not as many", "more than two suns in row 1"},
		{`"grid": ["SSMM", "SMSM", "MSMS", "SMSM"]`, "column 1 has not as many", "more than two suns in column 1"},
		{
			`"grid": ["SSSMMM", "MMMSSS", "SMSMSM", "MSMSMS", "SMSMSM", "MSMSMS"]`,
			"row 1 has three alike", "three suns side by side in row 1",
		},
		{legal + `, "equal": [[0, 1, 0, 2]]`, "the = between", "a sun and a moon joined by = in row 1"},
		{legal + `, "opposite": [[1, 1, 2, 1]]`, "the × between", "two moons joined by × in column 2"},
	} {
		p, err := parse([]byte("{" + c.fields + "}"))
		if err != nil {
			t.Fatal(err)
		}
		if err := p.Verify(solver.Fill{}); err == nil || !strings.Contains(err.Error(), c.verify) {
			t.Errorf("%s: Verify returns %v", c.fields, err)
		}
		if err := p.Check(); err == nil || err.Error() != c.check {
			t.Errorf("%s: Check returns %v", c.fields, err)
		}
	}
}

func TestEveryOrderEnds(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, size := range sizes {
		for _, level := range solver.Levels {
			_, _, err := generate(t.Context(), rng, solver.Order{Size: size, Level: level})
			if impossible := size == minSide && level == solver.Hard; impossible != (err != nil) {
				t.Errorf("size %d, %s: %v", size, level, err)
			}
		}
	}
}
