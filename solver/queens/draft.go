package queens

import (
	"context"
	"math/rand/v2"
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/grid"
)

// A draft grows a region round each queen of a placement, a cell at a time. Cells that no
// region has claimed hold no queen, so the draft starts with one solution, and it keeps to one.
// Region i is that of the queen in row i.
type draft struct {
	*search
	rng     *rand.Rand
	order   solver.Order
	queens  placement
	claimed cellSet
	refused [maxSide]cellSet // the cells that would give each region a second solution
	habits  [maxSide]habit
}

// A habit is how one region grows.
type habit struct {
	size, wanted int
	// How much it prefers a cell that carries a straight arm on, and one that fills a corner.
	straight, compact int
}

// A claim is a cell that could join a region.
type claim struct {
	cell   solver.Cell
	region int
}

// usualAreas holds the sizes that regions aim at. Those of 0 are the background, and take what is left.
var usualAreas = []int{2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 7, 8, 9, 11, 13, 0, 0, 0}

func newDraft(ctx context.Context, rng *rand.Rand, order solver.Order) *draft {
	p := &Puzzle{side: order.Size}
	d := &draft{search: p.newSearch(ctx, 1), rng: rng, order: order, queens: scatter(rng, p.side)}
	d.members = [maxSide]cellSet{}
	straight := 2 + rng.IntN(20)
	for region := range p.side {
		d.habits[region] = habit{wanted: grid.Pick(rng, usualAreas), straight: straight, compact: 1 + rng.IntN(3)}
		d.take(claim{d.queen(region), region})
	}
	if rng.IntN(6) == 0 && order.Level != solver.Hard {
		d.habits[rng.IntN(p.side)].wanted = 1
	}
	return d
}

func (d *draft) queen(row int) solver.Cell { return solver.Cell{Row: row, Col: int(d.queens[row])} }

// grow reports whether it could give every cell a region. At the daily sizes no region may be stunted either.
func (d *draft) grow() bool {
	var claims []claim
	var weights []int
	for evictions := 0; d.claimed != d.everyCell(); {
		if claims, weights = d.claims(claims[:0], weights[:0]); len(claims) > 0 {
			c := claims[grid.Weighted(d.rng, weights)]
			if d.take(c); len(d.rivals(c.cell)) > 0 {
				d.release(c.cell)
				d.refused[c.region].add(c.cell)
			}
			continue
		}
		if evictions++; evictions > 2*d.side || d.Err != nil {
			return false
		}
		// Every cell left would let a second solution in. Take one anyway, and free a cell of each such solution.
		d.refused = [maxSide]cellSet{}
		claims, _ = d.claims(claims, weights)
		c := grid.Pick(d.rng, claims)
		d.take(c)
		for rivals := d.rivals(c.cell); len(rivals) > 0; rivals = d.rivals(c.cell) {
			d.evict(slices.MaxFunc(grid.Shuffle(d.rng, rivals), d.byRegionSize))
		}
	}
	return d.side > largestDaily || !slices.ContainsFunc(d.habits[:d.side], habit.stunted)
}

// stunted reports whether the region is a lone cell, which gives its queen away, without being meant to.
func (h habit) stunted() bool { return h.size == 1 && h.wanted != 1 }

func (d *draft) byRegionSize(a, b solver.Cell) int {
	return min(d.habits[d.region(a)].size, d.side) - min(d.habits[d.region(b)].size, d.side)
}

// claims appends each way in which a region could grow, and how likely it should be.
func (d *draft) claims(claims []claim, weights []int) ([]claim, []int) {
	for region := range d.side {
		members, h := &d.members[region], &d.habits[region]
		rim := members.spread(d.side)
		for row := range d.side {
			for col := range grid.Bits(rim[row] &^ d.claimed[row] &^ d.refused[region][row]) {
				c := solver.Cell{Row: row, Col: col}
				claims, weights = append(claims, claim{c, region}), append(weights, h.appetite()*h.liking(members, c))
			}
		}
	}
	return claims, weights
}

// appetite lets the small regions take shape first, then the background, and a full region only at need.
func (h *habit) appetite() int {
	switch {
	case h.size < h.wanted:
		return 4000 + 200000/(h.size*h.size*h.size)
	case h.wanted == 0:
		return 1000
	}
	return h.wanted*h.wanted/2 + 1
}

func (h *habit) liking(members *cellSet, c solver.Cell) int {
	touching, liking := 0, 1
	for way, next := range c.Neighbours() {
		if members.has(next) {
			if touching++; members.has(next.Neighbours()[way]) {
				liking = h.straight
			}
		}
	}
	if touching > 1 {
		return h.compact
	}
	return liking
}

func (d *draft) take(c claim) {
	d.regions[c.cell.Row][c.cell.Col] = uint8(c.region)
	d.members[c.region].add(c.cell)
	d.claimed.add(c.cell)
	d.habits[c.region].size++
}

func (d *draft) release(c solver.Cell) {
	d.members[d.region(c)].remove(c)
	d.claimed.remove(c)
	d.habits[d.region(c)].size--
}

// evict frees a cell, and the part of its region that this cuts off from the queen.
func (d *draft) evict(c solver.Cell) {
	region := d.region(c)
	d.release(c)
	joined := d.members[region].joinedTo(d.queen(region), d.side)
	for _, cut := range d.members[region].without(&joined).cells() {
		d.release(cut)
	}
}

// rivals returns the other stray queens of a solution that has one on the newest cell, if there is such a solution.
func (d *draft) rivals(newest solver.Cell) []solver.Cell {
	if !d.claimed.has(newest) {
		return nil
	}
	open := d.claimed
	d.found = d.found[:0]
	d.place(&open, newest.Row, newest.Col)
	if d.descend(open, 1<<newest.Row); len(d.found) == 0 {
		return nil
	}
	var cells []solver.Cell
	for row, col := range d.found[0][:d.side] {
		if col != d.queens[row] && row != newest.Row {
			cells = append(cells, solver.Cell{Row: row, Col: int(col)})
		}
	}
	return cells
}
