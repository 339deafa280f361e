package sudoku

import (
	"math/bits"

	"puzzle-arena/solver/internal/grid"
)

// patience is several times the guesses that the hardest known puzzles take.
const patience = 4096

// A bandSearch is the tuned search for a 9×9 board. A near-empty board can hide a contradiction in one corner, to be
// found anew for each way to fill the rest. So when patience runs out it starts again, guessing where it failed most.
type bandSearch struct {
	*tally
	failures failures
	restart  int // the count of moves at which to start again
}

// failures counts the dead ends at which a digit had no place, or a cell no digit.
type failures struct {
	digits [maxSide]int32
	cells  [3][32]int32
}

// A guess is a digit for a cell of a band.
type guess struct{ digit, band, cell int }

func searchBands(givens *digits, t *tally) {
	s := bandSearch{tally: t}
	for s.restart = patience; ; s.restart *= 2 {
		b := newBandBoard(givens)
		if s.descend(&b, oneRow); s.done() || s.Moves < s.restart {
			return
		}
		s.found = 0
	}
}

func (s *bandSearch) descend(b *bandBoard, changed uint32) {
	for b.settle(changed, &s.failures) {
		if s.Watched() {
			s.show(b)
		}
		if b.open == [3]uint32{} {
			s.boards[s.found] = b.digits()
			s.found++
			return
		}
		g, ok := b.busiestPair()
		if !ok || s.restart > patience {
			g = b.tightest(&s.failures)
		}
		if changed = 1 << g.digit; s.Move() {
			next := *b
			next.place(g)
			s.descend(&next, changed)
		}
		if s.done() || s.Moves >= s.restart {
			return
		}
		b.cells[g.digit][g.band] &^= 1 << g.cell
	}
}

func (s *bandSearch) show(b *bandBoard) {
	board := b.digits()
	for band, open := range b.open {
		for cell := range grid.Bits(open) {
			board[band*bandCells+cell] = 0
		}
	}
	s.Show(s.puzzle.fill(&board))
}

// bandPeers gives the cells of its band that share a row or box with a cell.
var bandPeers = func() (peers [32]uint32) {
	for cell := range bandCells {
		peers[cell] = oneRow<<(cell/9*9) | 7*eachRow<<(cell%9/3*3)
	}
	return peers
}()

// busiestPair guesses in the cell that, of those with two digits left, sees the most open cells.
func (b *bandBoard) busiestPair() (guess, bool) {
	const bothBands = 1<<bandCells + 1
	best := -1
	for i, pairs := range b.pairs {
		elsewhere := uint64(b.open[(i+1)%3]) | uint64(b.open[(i+2)%3])<<bandCells
		for c := range grid.Bits(pairs) {
			seen := bits.OnesCount32(b.open[i]&bandPeers[c&31]) + bits.OnesCount64(elsewhere&(eachRow*bothBands<<(c%maxSide)))
			best = max(best, seen<<7|i<<5|c)
		}
	}
	if best < 0 {
		return guess{}, false
	}
	band, cell := best>>5&3, best&31
	return guess{bits.TrailingZeros32(b.digitsAt(band, cell)), band, cell}, true
}

// tightest guesses where the choices are fewest for the failures: in a cell, or for a digit in a row or box.
func (b *bandBoard) tightest(f *failures) (best guess) {
	fewest, most := 1, 0
	consider := func(g guess, choices uint32, failures int32) {
		if count := bits.OnesCount32(choices); count > 1 && count*most < fewest*int(failures+1) {
			best, fewest, most = g, count, int(failures+1)
		}
	}
	for band, open := range b.open {
		for cell := range grid.Bits(open) {
			digits := b.digitsAt(band, cell)
			consider(guess{bits.TrailingZeros32(digits), band, cell}, digits, f.cells[band][cell])
		}
		for digit := range b.cells {
			for _, unit := range [...]uint32{oneRow, oneRow << 9, oneRow << 18, 7 * eachRow, 0o70 * eachRow, 0o700 * eachRow} {
				cells := b.cells[digit][band] & unit
				consider(guess{digit, band, bits.TrailingZeros32(cells)}, cells, f.digits[digit])
			}
		}
	}
	return best
}
