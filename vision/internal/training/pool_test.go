package training

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAPoolMakesEachItemOnceAndResumesExactly(t *testing.T) {
	made := 0
	newPool := func() *Pool[uint64] {
		return &Pool[uint64]{Seed: 7, Size: 5, Fresh: 2, Make: func(rng *rand.Rand) uint64 {
			made++
			return rng.Uint64()
		}}
	}

	pool := newPool()
	before := pool.At(3)
	straight := pool.At(4)
	if made != 5+2 || !slices.Equal(before[2:], straight[:3]) {
		t.Errorf("two steps made %d items: %v and then %v", made, before, straight)
	}

	if resumed := newPool().At(4); !slices.Equal(resumed, straight) {
		t.Errorf("step 4 has %v, but %v after a restart", straight, resumed)
	}
}
