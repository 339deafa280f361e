package alphabeta

import "puzzle-arena/solver/duel"

// Flaws applies a level's errors. They depend on the seed and the position or
// move alone, so a search is as consistent in its mistakes as a person is.
type Flaws struct {
	duel.Flaws
	blur      int
	blindness uint64 // changes from move to move: what was missed once may be seen next time
}

func (f *Flaws) prepare(moveNumber int) {
	const openingMoves = 5
	if f.blur = f.Blur; moveNumber <= openingMoves {
		f.blur = max(f.Blur, f.Variety)
	}
	f.blindness = Mix(f.Seed + uint64(moveNumber))
}

// Misjudgement returns the error in a position's evaluation. Small errors are the likelier.
func (f *Flaws) Misjudgement(key uint64) int {
	if f.blur == 0 {
		return 0
	}
	noise, span := Mix(key^f.Seed), uint32(f.blur+1)
	return int(uint32(noise)%span) - int(uint32(noise>>32)%span)
}

// Overlooks reports whether a move goes unseen. Obscurity is 100 for an ordinary move.
func (f *Flaws) Overlooks(move uint64, obscurity int) bool {
	return int(Mix(move^f.blindness)%10_000) < f.Oversight*obscurity
}

// Mix scrambles the bits of x, as the last step of SplitMix64 does.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
