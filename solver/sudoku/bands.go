package sudoku

import (
	"math/bits"

	"puzzle-arena/internal/grid"
)

// A bandBoard keeps, for each digit, the cells of each band of three rows where it may still go: 27 bits, row by row.
// A digit is placed where it is alone in its row.
//
// A triad is the three cells that a box shares with a row or column. The nine horizontal triads of a band form a 3×3
// table of rows and boxes, in which a digit takes one triad of each row and of each box. So do the vertical triads of
// a stack. Dropping the triads that lie in no such choice finds every hidden single, pointing and claiming at once.
type bandBoard struct {
	cells [maxSide][3]uint32
	open  [3]uint32 // the cells where no digit is placed
}

const (
	bandCells = 27
	wholeBand = 1<<bandCells - 1
	twoBands  = 1<<bandCells + 1 // a factor that lays two copies of a band side by side
	oneRow    = 1<<maxSide - 1
	oneTriad  = 0o7
	eachRow   = 0o001_001_001 // the first cell of each row
	eachTriad = 0o111_111_111 // the first cell of each horizontal triad
	oneBox    = oneTriad * eachRow
)

var (
	// triadsOf gives a bit for each triad of a row that has a cell.
	triadsOf = tabulate(func(row uint32) (triads uint32) {
		for triad := range 3 {
			if row&(oneTriad<<(3*triad)) != 0 {
				triads |= 1 << triad
			}
		}
		return triads
	})
	// choices are the six ways to take one triad of each row and of each box. An octal digit is a row.
	choices = [...]uint32{0o124, 0o142, 0o214, 0o241, 0o412, 0o421}
	// usableCells gives the cells of those of a band's triads that lie in some choice.
	usableCells = tabulate(func(triads uint32) (cells uint32) {
		for _, choice := range choices {
			if triads&choice != choice {
				continue
			}
			for triad := range grid.Bits(choice) {
				cells |= oneTriad << (3 * triad)
			}
		}
		return cells
	})
	// aloneIn gives a row's cell if it has only one.
	aloneIn = tabulate(func(row uint32) uint32 {
		if row&(row-1) != 0 {
			return 0
		}
		return row
	})
)

func tabulate(f func(uint32) uint32) (table [oneRow + 1]uint32) {
	for i := range table {
		table[i] = f(uint32(i))
	}
	return table
}

// lockBand drops the triads of a band that lie in no choice.
func lockBand(cells uint32) uint32 {
	triads := triadsOf[cells&oneRow] | triadsOf[cells>>9&oneRow]<<3 | triadsOf[cells>>18&oneRow]<<6
	return cells & usableCells[triads&oneRow] // the mask spares a bounds check
}

// alone keeps the cells of a band that are alone in their row.
func alone(cells uint32) uint32 {
	return aloneIn[cells&oneRow] | aloneIn[cells>>9&oneRow]<<9 | aloneIn[cells>>18&oneRow]<<18
}

func columnsOf(cells uint32) uint32 { return (cells | cells>>9 | cells>>18) & oneRow }

// turn moves each bit one column to the left, going round within its box.
func turn(cells uint32) uint32 { return cells>>1&(3*eachTriad) | cells&eachTriad<<2 }

// usableColumns takes the columns of the three bands, side by side, and keeps those that lie in some choice.
func usableColumns(columns uint32) uint32 {
	// With the bands written twice over, a shift brings the next band, or the one after, under each.
	once := turn(columns)
	a := uint64(once) * twoBands
	b := uint64(turn(once)) * twoBands
	return uint32(a>>9&(b>>18) | b>>9&(a>>18))
}

// isNonzero returns 1 or 0 without a branch.
func isNonzero(x uint32) uint32 { return uint32((uint64(x) + 1<<32 - 1) >> 32) }

func newBandBoard(givens *digits) bandBoard {
	b := bandBoard{open: [3]uint32{wholeBand, wholeBand, wholeBand}}
	for digit := range b.cells {
		b.cells[digit] = b.open
	}
	for i, given := range givens {
		if given != 0 {
			b.place(guess{digit: int(given - 1), band: i / bandCells, cell: i % bandCells})
		}
	}
	return b
}

// propagate draws every conclusion from the changes to some digits, and reports false at a dead end.
func (b *bandBoard) propagate(changed uint32, f *failures) bool {
	for changed != 0 {
		for changed != 0 {
			digit := bits.TrailingZeros32(changed)
			others, ok := b.lock(digit)
			if !ok {
				f.digits[digit]++
				return false
			}
			changed = (changed | others) &^ (1 << digit)
		}

		singles, ok := b.placeSingles(f)
		if !ok {
			return false
		}
		changed = singles
	}
	return true
}

// lock drops a digit's useless triads, and takes the cells where that places it from
// the other digits. It returns the digits that changed, or false if no choice is left.
func (b *bandBoard) lock(digit int) (changed uint32, ok bool) {
	c := &b.cells[digit]
	top := lockBand(c[0])
	middle := lockBand(c[1])
	bottom := lockBand(c[2])
	for {
		columns := columnsOf(top) | columnsOf(middle)<<9 | columnsOf(bottom)<<18
		usable := usableColumns(columns)
		if columns&^usable == 0 {
			break
		}
		top = lockBand(top & (usable & oneRow * eachRow))
		middle = lockBand(middle & (usable >> 9 & oneRow * eachRow))
		bottom = lockBand(bottom & (usable >> 18 & oneRow * eachRow))
	}
	if top == 0 { // an empty band leaves the others no usable column
		return 0, false
	}

	newlyPlaced := [3]uint32{alone(top) & b.open[0], alone(middle) & b.open[1], alone(bottom) & b.open[2]}
	for band, placed := range newlyPlaced {
		if placed != 0 {
			b.open[band] &^= placed
			for other := range b.cells {
				changed |= isNonzero(b.cells[other][band]&placed) << other
				b.cells[other][band] &^= placed
			}
		}
	}
	c[0] = top
	c[1] = middle
	c[2] = bottom
	return changed, true
}

// placeSingles fills the cells that have one digit left. It returns those digits, or false if a cell has none.
func (b *bandBoard) placeSingles(f *failures) (changed uint32, ok bool) {
	for band := range 3 {
		var once, twice uint32
		for digit := range b.cells {
			cells := b.cells[digit][band]
			twice |= once & cells
			once |= cells
		}
		for single := b.open[band] &^ twice; single != 0; single &= single - 1 {
			cell := bits.TrailingZeros32(single)
			digits := b.digitsAt(band, cell)
			if digits == 0 {
				f.cells[band][cell]++
				return 0, false
			}
			b.place(guess{digit: bits.TrailingZeros32(digits), band: band, cell: cell})
			changed |= digits
		}
	}
	return changed, true
}

// digitsAt returns a bit for each digit that a cell may take. The mask on the shift spares a range check.
func (b *bandBoard) digitsAt(band, cell int) (digits uint32) {
	for digit := range b.cells {
		digits |= b.cells[digit][band] >> (cell & 31) & 1 << digit
	}
	return digits
}

// place leaves a digit alone in its row. The rest follows by propagation.
func (b *bandBoard) place(g guess) {
	row := uint32(oneRow) << (g.cell / maxSide * maxSide)
	b.cells[g.digit][g.band] &^= row &^ (1 << g.cell)
}

func (b *bandBoard) digits() (board digits) {
	for digit := range b.cells {
		for band, cells := range b.cells[digit] {
			for cell := range grid.Bits(cells) {
				board[band*bandCells+cell] = uint8(digit + 1)
			}
		}
	}
	return board
}
