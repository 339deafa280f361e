package grid

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
)

// CheckOrder returns an error if an order asks for a size or level that is not on offer.
func CheckOrder(order solver.Order, name string, sizes []int, levels []solver.Level) error {
	if order.Size != 0 && !slices.Contains(sizes, order.Size) {
		return fmt.Errorf("%s is generated at size %s, not %d", name, say.List(sizes, "or"), order.Size)
	}
	switch {
	case order.Level == "" || slices.Contains(levels, order.Level):
		return nil
	case order.Level == solver.Expert:
		return fmt.Errorf("%s has no expert level: it is generated %s", name, say.List(levels, "or"))
	}
	return fmt.Errorf("the level is %s, not %.20q", say.List(levels, "or"), order.Level)
}

// Weighted returns a place in weights, each with a chance in proportion to its weight.
func Weighted(rng *rand.Rand, weights []int) int {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	place := 0
	for left := rng.IntN(total); left >= weights[place]; place++ {
		left -= weights[place]
	}
	return place
}

// Shuffle puts a list in random order and returns it.
func Shuffle[T any](rng *rand.Rand, items []T) []T {
	rng.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// Pick returns one item of a list that is not empty. An item listed twice comes twice as often.
func Pick[T any](rng *rand.Rand, items ...T) T { return items[rng.IntN(len(items))] }
