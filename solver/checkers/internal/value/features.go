package value

import "puzzle-arena/solver/checkers/internal/board"

// inputs is the number of bits that describe a position.
const inputs = 256

// A description has a word each for our men, their men, our kings and their kings. The
// bits above the squares hold counts, such as of safe moves; what any is worth is learned.
type description [inputs / 64]uint64

const squareBits = 35

// gauge sets the lowest n of so many bits, so that near counts look alike.
func gauge(n, bits int) uint64 { return 1<<min(max(n, 0), bits) - 1 }

func flag(condition bool) uint64 {
	if condition {
		return 1
	}
	return 0
}

// evenRows are the mover's back row and every second one from it.
const evenRows board.Bitboard = 0xf | 0xf<<9 | 0xf<<18 | 0xf<<27

func describe(p *board.Position) (d description) {
	rotated := p.Rotated()
	for i, side := range [2]*board.Position{p, &rotated} {
		men, kings := side.Ours&^side.Kings, side.Ours&side.Kings
		d[i] = gauge(men.Count(), 12) | gauge(kings.Count(), 6)<<12 | gauge(safeMoves(side), 8)<<18 | gauge(side.Jumpers().Count(), 2)<<26
	}
	lead, all := p.Ours.Count()-p.Theirs.Count(), p.Ours|p.Theirs
	opposition := (all & evenRows).Count() % 2
	d[2] = gauge(lead, 4) | gauge(-lead, 4)<<4 | gauge(all.Count()/2-1, 8)<<8 | 1<<(16+opposition) |
		flag(lead == 0 && all.Count() <= 8)<<(18+opposition)
	tempo := advance(p) - advance(&rotated)
	d[2] |= gauge(tempo/4, 4)<<20 | gauge(-tempo/4, 4)<<24
	switch {
	case lead > 0:
		d[3] = gauge(remoteness(p), 14)
	case lead < 0:
		d[3] = gauge(remoteness(&rotated), 14) << 14
	}
	for i, set := range [4]board.Bitboard{p.Ours &^ p.Kings, p.Theirs &^ p.Kings, p.Ours & p.Kings, p.Theirs & p.Kings} {
		d[i] = d[i]<<squareBits | uint64(set)
	}
	return d
}

// safeMoves counts the steps after which the piece moved cannot be jumped.
func safeMoves(p *board.Position) (count int) {
	empty := p.Empty()
	var attacked [4]board.Bitboard // from each direction
	var exposed board.Bitboard
	for i, step := range board.Steps {
		if attacked[i] = p.Theirs.Step(step); i < 2 {
			attacked[i] = (p.Theirs & p.Kings).Step(step)
		}
		exposed |= attacked[i] & empty.Step(-step)
	}
	movers := p.Ours
	for i, step := range board.Steps {
		if i == 2 {
			movers &= p.Kings
		}
		count += (movers.Step(step) & empty &^ exposed &^ attacked[i^2]).Count()
	}
	return count
}

// advance sums the rows that the mover's men have come.
func advance(p *board.Position) int {
	const thirdAndFourth, fifthOn board.Bitboard = 0xff<<9 | 0xff<<27, 0x1ffff << 18
	men := p.Ours &^ p.Kings
	return (men &^ evenRows).Count() + 2*(men&thirdAndFourth).Count() + 4*(men&fifthOn).Count()
}

// remoteness sums the steps beyond two from each of the mover's kings to the nearest enemy.
func remoteness(p *board.Position) (steps int) {
	near := p.Theirs
	for distance := 1; p.Ours&p.Kings&^near != 0 && near != 0; distance++ {
		if distance > 2 {
			steps += (p.Ours & p.Kings &^ near).Count()
		}
		near |= (near<<4 | near<<5 | near>>4 | near>>5) & board.All
	}
	return steps
}
