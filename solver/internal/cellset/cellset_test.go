package cellset

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSetsAgreeWithLists(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		list := slices.Sorted(slices.Values(rng.Perm(144)[:1+rng.IntN(20)]))
		n := 1 + rng.IntN(12)
		limit := rng.IntN(145)
		var set, plus, less, below Set
		for _, cell := range list {
			set = set.Or(Of(cell))
			plus = plus.Or(Of(cell + n))
			if cell >= n {
				less = less.Or(Of(cell - n))
			}
			if cell < limit {
				below = below.Or(Of(cell))
			}
		}
		if !slices.Equal(slices.Collect(set.All()), list) || set.Len() != len(list) || set.First() != list[0] {
			t.Fatalf("%v became %v", list, slices.Collect(set.All()))
		}
		if set.Plus(n) != plus || set.Less(n) != less || set.And(Below(limit)) != below {
			t.Fatalf("%v is moved by %d or cut at %d wrongly", list, n, limit)
		}
	}
}
