package zip

import (
	"math/rand/v2"
	"slices"
)

const (
	// shufflesPerCell is how long a full path goes on changing, so that it forgets how it grew.
	shufflesPerCell = 40
	// triesPerCell is when to give up on filling the board, as its walls may leave no path.
	triesPerCell = 150
	// The path grows at its other end after every movesPerEnd moves, so that both ends move.
	movesPerEnd = 8
)

// randomPath returns a path through every cell of a board with walls, or nil if it finds none.
// It grows the path by backbites: the head steps onto the path, which is cut there and turned round.
// A backbite that adds a bend is made with the given chance, so a low one gives long straight runs.
func randomPath(rng *rand.Rand, p *Puzzle, bendChance float64) []int {
	size := p.rows * p.cols
	offset := p.offsets()
	var open [maxCells]exits
	for cell := range size {
		open[cell] = p.exits(p.cell(cell))
	}
	path := append(make([]int, 0, size), rng.IntN(size))
	shuffles := 0
	for move := 0; shuffles < shufflesPerCell*size; move++ {
		if len(path) == size {
			shuffles++
		} else if move > triesPerCell*size {
			return nil
		}
		if move%movesPerEnd == 0 {
			slices.Reverse(path)
		}
		head := len(path) - 1
		h := rng.IntN(4)
		if !open[path[head]].has(h) {
			continue
		}
		target := path[head] + offset[h]
		switch bite := slices.Index(path, target); {
		case bite < 0:
			path = append(path, target)
		case bite < head-1 && (len(path) < size || keeps(rng, bendsAdded(path, bite), bendChance)):
			slices.Reverse(path[bite+1:])
		}
	}
	return path
}

func keeps(rng *rand.Rand, bends int, bendChance float64) bool {
	for range bends {
		if rng.Float64() > bendChance {
			return false
		}
	}
	return true
}

// bendsAdded returns by how many a backbite at a place on the path changes its bends.
func bendsAdded(path []int, bite int) int {
	bend := func(a, b, c int) int {
		if path[b]-path[a] == path[c]-path[b] {
			return 0
		}
		return 1
	}
	head := len(path) - 1
	added := bend(bite, head, head-1) - bend(bite, bite+1, bite+2)
	if bite > 0 {
		added += bend(bite-1, bite, head) - bend(bite-1, bite, bite+1)
	}
	return added
}
