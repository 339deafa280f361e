package sudoku

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"puzzle-arena/internal/poll"
	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku/internal/lockstep"
)

// Solve finds up to two solutions.
func (p Puzzle) Solve(ctx context.Context) (solver.Solutions, error) {
	t := tally{Counter: poll.New(ctx), limit: 2, puzzle: p}
	if t.Err == nil && !p.searchInLockstep(&t, solver.Budget(ctx)) {
		p.shape().search(&p.digits, &t)
	}
	solutions := solver.Solutions{States: t.Moves}
	for i := range t.found {
		solutions.Fills = append(solutions.Fills, p.fill(&t.boards[i]))
	}
	return solutions, t.Err
}

// searchInLockstep is the quick way to what searchBands would find. It reports false where the order of the search
// would matter: to a watcher, among several solutions, or once searchBands would have stopped or started again.
func (p Puzzle) searchInLockstep(t *tally, budget int) bool {
	if p.mini || t.Watched() {
		return false
	}
	mostGuesses := firstRestart - 1
	if budget > 0 {
		mostGuesses = min(mostGuesses, budget)
	}
	found, ok := lockstep.Solve(p.digits, mostGuesses)
	if !ok {
		return false
	}
	t.Moves = found.Guesses
	if found.Solved {
		t.boards[0] = found.Solution
		t.found = 1
	}
	return true
}

// A tally gathers the solutions of one search.
type tally struct {
	poll.Counter
	limit, found int
	boards       [2]digits
	puzzle       Puzzle // for a watcher
}

func (t *tally) done() bool { return t.found == t.limit || t.Err != nil }

func (s *shape) search(givens *digits, t *tally) {
	if s.side == maxSide {
		searchBands(givens, t)
	} else {
		s.backtrack(givens, t, nil)
	}
}

// A backtracker is the plain search: fill the cell with the fewest digits left.
// It solves Mini Sudokus, and with a random stream deals full boards of either size.
type backtracker struct {
	*shape
	*tally
	board digits
	used  [3 * maxSide]uint16 // the digits in each unit
	rng   *rand.Rand
}

func (s *shape) backtrack(givens *digits, t *tally, rng *rand.Rand) {
	b := backtracker{shape: s, tally: t, board: *givens, rng: rng}
	for i := range s.cells {
		if digit := givens[i]; digit != 0 {
			if b.options(i)&(1<<(digit-1)) == 0 {
				return
			}
			b.toggle(i, 1<<(digit-1))
		}
	}
	b.descend()
}

func (b *backtracker) options(i int) uint16 {
	u := &b.unitsOf[i]
	return b.allDigits() &^ (b.used[u[0]] | b.used[u[1]] | b.used[u[2]])
}

func (b *backtracker) toggle(i int, digit uint16) {
	for _, u := range b.unitsOf[i] {
		b.used[u] ^= digit
	}
}

// mostConstrained returns the blank with the fewest digits left and those digits, or -1 on a full board.
func (b *backtracker) mostConstrained() (cell int, options uint16) {
	cell = -1
	fewest := maxSide + 1
	for i := 0; i < len(b.cells) && fewest > 1; i++ {
		if b.board[i] != 0 {
			continue
		}
		left := b.options(i)
		if count := bits.OnesCount16(left); count < fewest {
			cell = i
			options = left
			fewest = count
		}
	}
	return cell, options
}

func (b *backtracker) descend() {
	cell, options := b.mostConstrained()
	if cell < 0 {
		b.boards[b.found] = b.board
		b.found++
		return
	}
	for options != 0 && !b.done() && b.Move() {
		digit := b.pick(options)
		options &^= digit
		b.board[cell] = uint8(bits.Len16(digit))
		b.toggle(cell, digit)
		if b.Watched() {
			b.Show(b.puzzle.fill(&b.board))
		}
		b.descend()
		b.toggle(cell, digit)
	}
	b.board[cell] = 0
}

// pick returns the bit of the lowest digit, or of a random one if there is a random stream.
func (b *backtracker) pick(options uint16) uint16 {
	if b.rng != nil {
		for range b.rng.IntN(bits.OnesCount16(options)) {
			options &= options - 1
		}
	}
	return options & -options
}
