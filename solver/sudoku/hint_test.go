package sudoku

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/gametest"
	"puzzle-arena/solver/internal/ladder"
	"puzzle-arena/solver/internal/ladder/laddertest"
)

var expert = solver.Order{Level: solver.Expert}

// TestEveryExpertTechniqueIsSound holds every use of each against the solution, wherever the
// basic rules are stuck. There a pattern is seldom a simpler one in disguise.
func TestEveryExpertTechniqueIsSound(t *testing.T) {
	const (
		mostPuzzles  = 500
		fewestUses   = 3    // puzzles are added until each rule has these
		plentyOfUses = 1000 // after which a rule is searched only if the puzzle needs it
	)
	expertRules := rules[len(basicRules):]
	uses := make(map[string]int)
	isRare := func(rule ladder.Rule[*state]) bool { return uses[rule.Name] < fewestUses }
	for seed := 0; seed < mostPuzzles && slices.ContainsFunc(expertRules, isRare); seed++ {
		p, answer := gametest.Generate[Puzzle](t, Game, seed, expert)
		s := p.uniqueState()
		solution := s.Chosen(answer)
		for _, solved := basicRules.Grade(s); !solved; _, solved = basicRules.Grade(s) {
			var drops []int
			for _, rule := range expertRules {
				if len(drops) > 0 && uses[rule.Name] >= plentyOfUses {
					continue
				}
				rule.Steps(s, func(step ladder.Step) bool {
					drops = append(drops, step.Drop...)
					uses[rule.Name]++
					wrong := func(option int) bool { return !s.Open(option) || slices.Contains(solution, option) }
					if len(step.Drop) == 0 || slices.ContainsFunc(step.Drop, wrong) {
						t.Fatalf("seed %d: %s is unsound: %s", seed, rule.Name, step.Tell().Reason)
					}
					return true
				})
			}
			if len(drops) == 0 {
				t.Fatalf("seed %d: the rules are stuck", seed)
			}
			s.Drop(drops[0])
		}
	}
	laddertest.AllUsed(t, expertRules, uses)
}

func TestArrowsTellTheTruthAndChainsAreShort(t *testing.T) {
	const mostLinks = 16
	arrows := 0
	for seed := range 8 {
		p, answer := gametest.Generate[Puzzle](t, Game, seed, expert)
		holds := func(marks []solver.Mark) bool {
			return slices.ContainsFunc(marks, func(m solver.Mark) bool { return answer.Marks[m.Cell] == m.Value })
		}
		hints, err := solver.Walk(t.Context(), p, solver.Fill{})
		if err != nil {
			t.Fatal(err)
		}
		for _, hint := range hints {
			for _, step := range hint.Steps() {
				if len(step.Diagram.Arrows) > mostLinks || holds(step.Diagram.Effect.Struck) {
					t.Errorf("seed %d: %s is too long, or strikes out a true candidate", seed, step.Rule)
				}
				for _, a := range step.Diagram.Arrows {
					arrows++
					if holds(a.From) == holds(a.To) && holds(a.From) != a.Strong {
						t.Errorf("seed %d: %s says %q", seed, step.Rule, a.Reason)
					}
				}
			}
		}
	}
	if arrows == 0 {
		t.Error("no step had an arrow")
	}
}

func TestUniqueRectanglesNeedOneSolution(t *testing.T) {
	const rule = "unique rectangle"
	refused := 0
	for seed := range 40 {
		p, _ := gametest.Generate[Puzzle](t, Game, seed, solver.Order{})
		for cell := range maxCells / 3 {
			p.digits[cell*3] *= uint8(cell % 2)
		}
		found := gametest.Solve(t, p).Fills
		if len(found) < 2 {
			continue
		}
		// Fill in one solution, cell by cell, until the pattern shows.
		s := p.uniqueState()
		for _, option := range s.Chosen(found[0]) {
			s.Take(option)
			shows := false
			inRectangles(oneWayOut)(s, func(ladder.Step) bool {
				shows = true
				return false
			})
			if !shows {
				continue
			}
			refused++
			_, err := p.Advise(t.Context(), solver.Request{Entries: s.Entries(), Only: rule})
			if !errors.Is(err, solver.ErrNoStep) {
				t.Fatalf("seed %d: got %v on a puzzle with several solutions", seed, err)
			}
			break
		}
	}
	if refused == 0 {
		t.Error("no board showed the pattern")
	}
}

func TestAMoveNamesOnlyWhatItRulesOut(t *testing.T) {
	s := classic.blank().newState()
	const want = "Rule out 3 in row 1, column 1, and 5 in row 1, column 2."
	if got := s.rulingOut([]int{s.option(0, 2), s.option(1, 4)}); got != want {
		t.Errorf("got %q", got)
	}
}

func TestAContradictionIsCalledOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		generated, _, err := Game.Generate(t.Context(), rng, solver.Order{})
		if err != nil {
			t.Fatal(err)
		}
		p := generated.(Puzzle)
		stuck := p.uniqueState()
		if _, solved := rules.Grade(stuck); solved {
			continue
		}
		hint, err := p.Hint(t.Context(), stuck.Entries())
		for _, step := range hint.Steps() {
			explained := strings.Contains(step.Reason, "contradiction") && len(step.Chain) > 0
			if step.Rule == solver.Contradiction && explained {
				return
			}
		}
		t.Fatalf("got %+v, %v", hint, err)
	}
	t.Fatal("named deductions finished every puzzle")
}
