package training

import "math/rand/v2"

// poolSalt keeps the pool's random numbers apart from others that are drawn from the same seed.
const poolSalt = 0x9e3779b97f4a7c15

// A Pool shares each costly picture among several steps, while what a step sees
// still depends on its number alone, so that training resumes exactly.
type Pool[T any] struct {
	Seed  uint64
	Size  int // the items of a step
	Fresh int // how many of them the step before did not have
	Make  func(*rand.Rand) T

	items map[int]T // of the last step, by number
}

// At returns the items of a step.
func (p *Pool[T]) At(step int) []T {
	list := make([]T, p.Size)
	kept := make(map[int]T, p.Size)
	for i := range list {
		number := step*p.Fresh + i
		item, made := p.items[number]
		if !made {
			item = p.Make(rand.New(rand.NewPCG(p.Seed^poolSalt, uint64(number))))
		}
		list[i] = item
		kept[number] = item
	}
	p.items = kept
	return list
}
