package queens

import (
	"math/bits"

	"puzzle-arena/internal/grid"
)

// links is a bipartite graph. It says, for each of the things on one
// side (regions, say), which on the other (rows) it may be paired with.
type links [maxSide]uint32

// prune drops the links that lie in no perfect matching of the first n things on each
// side. If there is no such matching it returns a thing left without a partner, else -1.
func (l *links) prune(n int) (unpaired int) {
	m := matching{links: l, free: 1<<n - 1}
	for i := range n {
		m.tried = 0
		if !m.pair(i) {
			return i
		}
	}
	// A link outside this matching lies in another if it closes a cycle of exchanges.
	var reach links
	for j := range n {
		reach[j] = l[m.partner[j]]
	}
	for via := range n {
		if onward := reach[via]; onward != 1<<via {
			for j := range n {
				reach[j] |= onward & -(reach[j] >> via & 1) // all of onward if j reaches via, without a branch
			}
		}
	}
	for j := range n {
		own := &l[m.partner[j]]
		for other := range grid.Bits(*own) {
			if reach[other] != reach[j] {
				*own &^= 1 << other
			}
		}
	}
	return -1
}

type matching struct {
	links       *links
	partner     [maxSide]uint8 // of each thing on the second side
	free, tried uint32
}

// pair finds i a partner, moving others along an augmenting path if it must.
func (m *matching) pair(i int) bool {
	if free := m.links[i] & m.free; free != 0 {
		j := bits.TrailingZeros32(free)
		m.free &^= 1 << j
		m.partner[j] = uint8(i)
		return true
	}
	for m.links[i]&^m.tried != 0 {
		j := bits.TrailingZeros32(m.links[i] &^ m.tried)
		m.tried |= 1 << j
		if m.pair(int(m.partner[j])) {
			m.partner[j] = uint8(i)
			return true
		}
	}
	return false
}
