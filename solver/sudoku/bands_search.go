package sudoku

import (
	"math/bits"

	"puzzle-arena/internal/grid"
)

// firstRestart is several times the guesses that the hardest known puzzles take.
const firstRestart = 4096

// A bandSearch is the tuned search for a 9×9 board. A near-empty board can hide a contradiction in one corner, to be
// found anew for each way to fill the rest. So a long search restarts, guessing where it failed most.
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
	for s.restart = firstRestart; ; s.restart *= 2 {
		b := newBandBoard(givens)
		s.descend(&b, oneRow)
		if s.done() || s.Moves < s.restart {
			return
		}
		s.found = 0
	}
}

func (s *bandSearch) descend(b *bandBoard, changed uint32) {
	for b.propagate(changed, &s.failures) {
		if s.Watched() {
			s.show(b)
		}
		if b.open == [3]uint32{} {
			s.boards[s.found] = b.digits()
			s.found++
			return
		}

		g, ok := b.busiestPair()
		if !ok || s.restart > firstRestart {
			g = b.mostConstrained(&s.failures)
		}
		changed = 1 << g.digit
		if s.Move() {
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
		row := uint32(oneRow) << (cell / 9 * 9)
		box := uint32(oneBox) << (cell % 9 / 3 * 3)
		peers[cell] = row | box
	}
	return peers
}()

// busiestPair guesses in the cell that, of those with two digits left, sees the most open cells.
func (b *bandBoard) busiestPair() (guess, bool) {
	// The count, the band and the cell are packed into one number, so that max picks without a branch.
	const countShift, bandShift = 7, 5
	best := -1
	for band, pairs := range b.pairs {
		elsewhere := uint64(b.open[(band+1)%3]) | uint64(b.open[(band+2)%3])<<bandCells
		for cell := range grid.Bits(pairs) {
			inBand := bits.OnesCount32(b.open[band] & bandPeers[cell&31])
			inColumn := bits.OnesCount64(elsewhere & (eachRow * twoBands << (cell % maxSide)))
			best = max(best, (inBand+inColumn)<<countShift|band<<bandShift|cell)
		}
	}
	if best < 0 {
		return guess{}, false
	}
	band := best >> bandShift & 3
	cell := best & 31
	return guess{digit: bits.TrailingZeros32(b.digitsAt(band, cell)), band: band, cell: cell}, true
}

// bandUnits holds the three rows and the three boxes of a band.
var bandUnits = [...]uint32{oneRow, oneRow << 9, oneRow << 18, oneBox, oneBox << 3, oneBox << 6}

// mostConstrained guesses where there are the fewest choices per failure: in a cell, or for a digit in a row or box.
func (b *bandBoard) mostConstrained(f *failures) (best guess) {
	bestCount, bestWeight := 1, 0
	consider := func(g guess, choices uint32, failures int32) {
		count := bits.OnesCount32(choices)
		weight := int(failures + 1)
		if count > 1 && count*bestWeight < bestCount*weight {
			best = g
			bestCount = count
			bestWeight = weight
		}
	}
	for band, open := range b.open {
		for cell := range grid.Bits(open) {
			digits := b.digitsAt(band, cell)
			g := guess{digit: bits.TrailingZeros32(digits), band: band, cell: cell}
			consider(g, digits, f.cells[band][cell])
		}
		for digit := range b.cells {
			for _, unit := range bandUnits {
				cells := b.cells[digit][band] & unit
				g := guess{digit: digit, band: band, cell: bits.TrailingZeros32(cells)}
				consider(g, cells, f.digits[digit])
			}
		}
	}
	return best
}
