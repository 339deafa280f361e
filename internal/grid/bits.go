package grid

import (
	"iter"
	"math/bits"
)

// Bits yields the places of a mask's set bits, lowest first.
func Bits[T ~uint16 | ~uint32 | ~uint64](mask T) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := uint64(mask); rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros64(rest)) {
				return
			}
		}
	}
}

// LockedSets yields each choice of n masks, none of them empty, that have only n bits between
// them: a bit for each chosen mask, and their union. It finds pairs, triples and their kin.
func LockedSets(masks []uint32, n int) iter.Seq2[uint32, uint32] {
	return func(yield func(chosen, union uint32) bool) { extendSet(masks, n, 0, 0, yield) }
}

// extendSet tries each later mask as the next of a set. It reports false once yield has.
func extendSet(masks []uint32, n int, chosen, union uint32, yield func(chosen, union uint32) bool) bool {
	if bits.OnesCount32(chosen) == n {
		if bits.OnesCount32(union) < n {
			return true
		}
		return yield(chosen, union)
	}
	for i := bits.Len32(chosen); i < len(masks); i++ {
		wider := union | masks[i]
		if masks[i] == 0 || bits.OnesCount32(wider) > n {
			continue
		}
		if !extendSet(masks, n, chosen|1<<i, wider, yield) {
			return false
		}
	}
	return true
}
