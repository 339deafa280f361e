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
