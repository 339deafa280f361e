package sudoku

import (
	"cmp"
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
		s.descend(newBandBoard(givens), oneRow)
		if s.done() || s.Moves < s.restart {
			return
		}
		s.found = 0
	}
}

func (s *bandSearch) descend(b bandBoard, changed uint32) {
	for b.propagate(changed, &s.failures) {
		if s.Watched() {
			s.show(&b)
		}
		if b.open == [3]uint32{} {
			s.boards[s.found] = b.digits()
			s.found++
			return
		}

		g := b.busiest()
		if s.restart > firstRestart {
			g = b.mostConstrained(&s.failures)
		}
		changed = 1 << g.digit
		if s.Move() {
			next := b
			next.place(g)
			s.descend(next, changed)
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

// peersOf gives the cells of its band that share a row or box with a cell, and its column in two other bands.
var peersOf = func() (peers [32]struct{ inBand, inColumn uint64 }) {
	for cell := range bandCells {
		row := uint64(oneRow) << (cell / 9 * 9)
		box := uint64(oneBox) << (cell % 9 / 3 * 3)
		peers[cell].inBand = row | box
		peers[cell].inColumn = eachRow * twoBands << (cell % 9)
	}
	return peers
}()

// busiest guesses in the cell that, of those with the fewest digits left, sees the most open cells.
func (b *bandBoard) busiest() guess {
	// The count, the band and the cell are packed into one number, so that max picks without a branch.
	const countShift, bandShift = 7, 5
	best := 0
	for band, cells := range b.withFewestDigits() {
		own := uint64(b.open[band])
		elsewhere := uint64(b.open[(band+1)%3]) | uint64(b.open[(band+2)%3])<<bandCells
		for ; cells != 0; cells &= cells - 1 {
			cell := bits.TrailingZeros32(cells)
			peers := &peersOf[cell&31]
			count := bits.OnesCount64(own&peers.inBand) + bits.OnesCount64(elsewhere&peers.inColumn)
			best = max(best, count<<countShift|band<<bandShift|cell)
		}
	}
	band := best >> bandShift & 3
	cell := best & 31
	return guess{digit: bits.TrailingZeros32(b.digitsAt(band, cell)), band: band, cell: cell}
}

// withFewestDigits returns the cells that have two digits left, or else those with three, or else all that are open.
func (b *bandBoard) withFewestDigits() [3]uint32 {
	var pairs, triples [3]uint32
	for band := range 3 {
		var once, twice, thrice, more uint32
		for digit := range b.cells {
			cells := b.cells[digit][band]
			more |= thrice & cells
			thrice |= twice & cells
			twice |= once & cells
			once |= cells
		}
		pairs[band] = twice &^ thrice
		triples[band] = thrice &^ more
	}
	return cmp.Or(pairs, triples, b.open)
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
