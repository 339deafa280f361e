package value

import "puzzle-arena/solver/checkers/internal/board"

// inputs is the number of bits that describe a position.
const inputs = 256

// features have a word each for our men, their men, our kings and their kings. The bits
// above the squares hold counts, such as of safe moves; what any is worth is learned.
// The layout is that of the trained weights.
type features [inputs / 64]uint64

// thermometer sets the lowest n of so many bits, so that near counts look alike.
func thermometer(n, bits int) uint64 { return 1<<min(max(n, 0), bits) - 1 }

// evenRows are the mover's back row and every second one from it.
const evenRows board.Bitboard = 0xf | 0xf<<9 | 0xf<<18 | 0xf<<27

func encode(p *board.Position) features {
	rotated := p.Rotated()
	lead := p.Ours.Count() - p.Theirs.Count()
	return features{
		sideCounts(p)<<board.UsedBits | uint64(p.Ours&^p.Kings),
		sideCounts(&rotated)<<board.UsedBits | uint64(p.Theirs&^p.Kings),
		balanceCounts(p, &rotated, lead)<<board.UsedBits | uint64(p.Ours&p.Kings),
		pursuitCounts(p, &rotated, lead)<<board.UsedBits | uint64(p.Theirs&p.Kings),
	}
}

// sideCounts describes the side to move alone. Each count starts where the one before ends.
func sideCounts(p *board.Position) uint64 {
	men, kings := p.Ours&^p.Kings, p.Ours&p.Kings
	counts := thermometer(men.Count(), 12)
	counts |= thermometer(kings.Count(), 6) << 12
	counts |= thermometer(safeMoves(p), 8) << 18
	counts |= thermometer(p.Jumpers().Count(), 2) << 26
	return counts
}

// balanceCounts compares the sides: in pieces, in who has the opposition, and in tempo.
func balanceCounts(p, rotated *board.Position, lead int) uint64 {
	const (
		endingPieces = 8 // with so few, and equal sides, the opposition often decides
		tempoStep    = 4 // a difference of fewer rows is lost in the next moves
	)
	all := p.Ours | p.Theirs
	opposition := (all & evenRows).Count() % 2
	tempoLead := (tempo(p) - tempo(rotated)) / tempoStep

	counts := thermometer(lead, 4)
	counts |= thermometer(-lead, 4) << 4
	counts |= thermometer(all.Count()/2-1, 8) << 8
	counts |= 1 << (16 + opposition)
	if lead == 0 && all.Count() <= endingPieces {
		counts |= 1 << (18 + opposition)
	}
	counts |= thermometer(tempoLead, 4) << 20
	counts |= thermometer(-tempoLead, 4) << 24
	return counts
}

// pursuitCounts says how far the kings of the side that leads are from the enemy, whom they must corner to win.
func pursuitCounts(p, rotated *board.Position, lead int) uint64 {
	const bits = 14
	switch {
	case lead > 0:
		return thermometer(kingDistance(p), bits)
	case lead < 0:
		return thermometer(kingDistance(rotated), bits) << bits
	}
	return 0
}

// safeMoves counts the steps after which the piece moved cannot be jumped.
func safeMoves(p *board.Position) (count int) {
	empty := p.Empty()
	var attacked [4]board.Bitboard // from each direction
	var exposed board.Bitboard
	for i, step := range board.Steps {
		enemies := p.Theirs
		if i < board.ForwardSteps {
			enemies &= p.Kings // our forwards is their backwards
		}
		attacked[i] = enemies.Step(step)
		exposed |= attacked[i] & empty.Step(-step)
	}

	movers := p.Ours
	for i, step := range board.Steps {
		if i == board.ForwardSteps {
			movers &= p.Kings
		}
		opposite := i ^ 2 // a jump from there lands on the square just left
		count += (movers.Step(step) & empty &^ exposed &^ attacked[opposite]).Count()
	}
	return count
}

// tempo sums the rows that the mover's men have come, by counting each bit of the row's number.
func tempo(p *board.Position) int {
	const (
		rowsWithBit2 board.Bitboard = 0xff<<9 | 0xff<<27
		rowsWithBit4 board.Bitboard = 0x1ffff << 18
	)
	men := p.Ours &^ p.Kings
	return (men &^ evenRows).Count() + 2*(men&rowsWithBit2).Count() + 4*(men&rowsWithBit4).Count()
}

// kingDistance sums the steps from each of the mover's kings to the nearest enemy, beyond those at which it holds him.
func kingDistance(p *board.Position) (steps int) {
	const holdingDistance = 2 // any nearer, and the king could be jumped
	kings := p.Ours & p.Kings
	near := p.Theirs
	for distance := 1; kings&^near != 0 && near != 0; distance++ {
		if distance > holdingDistance {
			steps += (kings &^ near).Count()
		}
		near |= (near<<4 | near<<5 | near>>4 | near>>5) & board.All
	}
	return steps
}
