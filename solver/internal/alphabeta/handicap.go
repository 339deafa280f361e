package alphabeta

import "puzzle-arena/solver/duel"

const (
	// OrdinaryMove is the obscurity of a move that is overlooked as often as the level says. Obscurity is in percent.
	OrdinaryMove = 100
	// openingMoves is how long a level's Variety lasts: enough for games to part ways.
	openingMoves = 5
)

// A Handicap applies a weak level's errors: noise in the evaluation, and moves left out. They depend on the
// seed and the position or move alone, so a search is as consistent in its mistakes as a person is.
type Handicap struct {
	duel.Flaws
	noise    int    // the largest error in an evaluation, for this search
	moveSalt uint64 // changes from move to move: what was missed once may be seen next time
}

func (h *Handicap) prepare(moveNumber int) {
	h.noise = h.Blur
	if moveNumber <= openingMoves {
		h.noise = max(h.Blur, h.Variety)
	}
	h.moveSalt = Mix(h.Seed + uint64(moveNumber))
}

// EvalNoise returns the error in a position's evaluation. It is the difference
// of two uniform numbers, so small errors are the likelier.
func (h *Handicap) EvalNoise(key uint64) int {
	if h.noise == 0 {
		return 0
	}
	random := Mix(key ^ h.Seed)
	span := uint32(h.noise + 1)
	return int(uint32(random)%span) - int(uint32(random>>32)%span)
}

// Overlooks reports whether a move goes unseen.
func (h *Handicap) Overlooks(move uint64, obscurity int) bool {
	const certain = 100 * OrdinaryMove // Oversight is in percent too
	return int(Mix(move^h.moveSalt)%certain) < h.Oversight*obscurity
}

// Mix scrambles the bits of x, as the last step of SplitMix64 does.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
