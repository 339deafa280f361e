package sudoku

import (
	"math/rand/v2"
	"strings"
	"testing"

	"puzzle-arena/internal/poll"
	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder/laddertest"
	"puzzle-arena/solver/sudoku/internal/lockstep"
)

func read(t *testing.T, text string) Puzzle {
	t.Helper()
	for found := range ReadText(strings.NewReader(text)) {
		if found.Err == nil {
			return found.Puzzle
		}
	}
	t.Fatalf("%q is no Sudoku", text)
	return Puzzle{}
}

func TestEveryDeductionIsSound(t *testing.T) {
	start := func(p solver.Puzzle) *state { return p.(Puzzle).newState() }
	laddertest.Audit(t, Game, solver.Order{Level: solver.Hard}, 8, basicRules, start)
}

func TestVerifyKnowsEachRule(t *testing.T) {
	for name, text := range map[string]string{
		"boxes":   "123456 234561 345612 456123 561234 612345",
		"columns": "123456 456123 123456 456123 123456 456123",
		"rows":    "423456 156123 234561 561234 345612 612345",
	} {
		full := read(t, text).digits
		if p := mini.blank(); p.Verify(p.fill(&full)) == nil {
			t.Errorf("a digit twice in one of the %s passes", name)
		}
	}
}

func TestBandsAgreeWithThePlainSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var met [3]int
	for range 150 {
		generated, _, err := Game.Generate(t.Context(), rng, solver.Order{})
		if err != nil {
			t.Fatal(err)
		}
		p := generated.(Puzzle)
		for range rng.IntN(4) {
			p.digits[rng.IntN(maxCells)] = uint8(rng.IntN(2) * rng.IntN(maxSide+1))
		}
		plain := tally{Counter: poll.New(t.Context()), limit: 2}
		tuned := tally{Counter: poll.New(t.Context()), limit: 2}
		classic.backtrack(&p.digits, &plain, nil)
		searchBands(&p.digits, &tuned)
		met[plain.found]++
		if tuned.found != plain.found || plain.found == 1 && tuned.boards[0] != plain.boards[0] {
			t.Fatalf("%d solutions, not %d, for\n%s", tuned.found, plain.found, p.Draw(solver.Fill{}))
		}
	}
	if min(met[0], met[1], met[2]) == 0 {
		t.Errorf("the boards had none, one and several solutions %v times", met)
	}
}

func TestTheLockstepSearchMakesTheSameGuessesAsTheBands(t *testing.T) {
	if !lockstep.Available {
		t.Skip("this processor or this build has no vectors")
	}
	rng := rand.New(rand.NewPCG(1, 2))
	var met [3]int
	mostGuesses := 0
	for range 1500 {
		p := nearlyHardest(rng)
		bands := tally{Counter: poll.New(t.Context()), limit: 2}
		searchBands(&p.digits, &bands)
		for _, budget := range []int{0, bands.Moves, bands.Moves - 1} {
			var quick tally
			finished := p.searchInLockstep(&quick, budget)
			wanted := bands.found < 2 && bands.Moves < firstRestart && (budget <= 0 || budget == bands.Moves)
			isSame := quick.found == bands.found && quick.Moves == bands.Moves && quick.boards == bands.boards
			if finished != wanted || finished && !isSame {
				t.Fatalf("with a budget of %d: %d solutions in %d guesses, not %d in %d, for\n%s",
					budget, quick.found, quick.Moves, bands.found, bands.Moves, p.Draw(solver.Fill{}))
			}
		}
		met[bands.found]++
		if bands.found < 2 {
			mostGuesses = max(mostGuesses, bands.Moves)
		}
	}
	if min(met[0], met[1], met[2]) < 50 || mostGuesses < 100 {
		t.Errorf("the boards had none, one and several solutions %v times, in up to %d guesses", met, mostGuesses)
	}
}

// nearlyHardest returns the puzzle called Golden Nugget, with its digits renamed and up to two cells changed.
func nearlyHardest(rng *rand.Rand) (p Puzzle) {
	const hard = "000000039000001005003050800008090006070002000100400000009080050020000600400700000"
	names := rng.Perm(maxSide)
	for cell, char := range hard {
		if char != '0' {
			p.digits[cell] = uint8(1 + names[char-'1'])
		}
	}
	for range rng.IntN(3) {
		p.digits[rng.IntN(maxCells)] = uint8(rng.IntN(maxSide + 1))
	}
	return p
}

func TestAHiddenContradictionIsFoundSoon(t *testing.T) {
	// The digits 1, 5 and 6 have only two cells in the bottom middle box. The board is Peter Norvig's.
	p := read(t, ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........")
	found, err := p.Solve(t.Context())
	if err != nil || len(found.Fills) != 0 || found.States > 2*firstRestart {
		t.Errorf("%d solutions after %d states: %v", len(found.Fills), found.States, err)
	}
}

func TestRestartsNeitherLoseNorRepeatASolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		generated, answer, err := Game.Generate(t.Context(), rng, solver.Order{})
		if err != nil {
			t.Fatal(err)
		}
		p := generated.(Puzzle)
		late := tally{Counter: poll.New(t.Context()), limit: 2}
		late.Moves = firstRestart - 1
		searchBands(&p.digits, &late)
		if late.found != 1 || len(p.fill(&late.boards[0]).Differences(answer)) > 0 {
			t.Fatalf("%d solutions for\n%s", late.found, p.Draw(solver.Fill{}))
		}
	}
}
