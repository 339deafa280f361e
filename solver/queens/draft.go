package queens

import (
	"context"
	"math/rand/v2"
	"slices"

	"puzzle-arena/internal/grid"
	"puzzle-arena/solver"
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
	growths [maxSide]growth
}

// A growth is how one region grows.
type growth struct {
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

const (
	// One board in loneCellOdds has a region of a single cell. It gives a queen away, so no hard one does.
	loneCellOdds = 6
	// evictionsPerRow bounds the backtracking, after which the generator starts a new draft.
	evictionsPerRow = 2

	// The weights of a region's claims. Only their ratios matter: the
	// smallest regions go first, then the other unfinished ones, then the background.
	smallWeight      = 200000 // divided by the cube of the region's size
	unfinishedWeight = 4000
	backgroundWeight = 1000
)

func newDraft(ctx context.Context, rng *rand.Rand, order solver.Order) *draft {
	p := &Puzzle{side: order.Size}
	d := &draft{search: p.newSearch(ctx, 1), rng: rng, order: order, queens: scatter(rng, p.side)}
	d.members = [maxSide]cellSet{}

	straight := 2 + rng.IntN(20) // one for the whole board, which gives it a style
	for region := range p.side {
		d.growths[region] = growth{
			wanted:   grid.Pick(rng, usualAreas...),
			straight: straight,
			compact:  1 + rng.IntN(3),
		}
		d.take(claim{cell: d.queen(region), region: region})
	}
	if rng.IntN(loneCellOdds) == 0 && order.Level != solver.Hard {
		d.growths[rng.IntN(p.side)].wanted = 1
	}
	return d
}

func (d *draft) queen(row int) solver.Cell { return solver.Cell{Row: row, Col: int(d.queens[row])} }

// grow reports whether it could give every cell a region. At the daily sizes no region may be stunted either.
func (d *draft) grow() bool {
	var claims []claim
	var weights []int
	evictions := 0
	for d.claimed != d.everyCell() {
		claims, weights = d.claims(claims[:0], weights[:0])
		if len(claims) > 0 {
			d.try(claims[grid.Weighted(d.rng, weights)])
			continue
		}
		evictions++
		if evictions > evictionsPerRow*d.side || d.Err != nil {
			return false
		}
		d.force()
	}
	return d.side > largestDaily || !slices.ContainsFunc(d.growths[:d.side], growth.stunted)
}

// try makes a claim, unless that lets a second solution in.
func (d *draft) try(c claim) {
	d.take(c)
	if len(d.rivals(c.cell)) > 0 {
		d.release(c.cell)
		d.refused[c.region].add(c.cell)
	}
}

// force serves when every cell left would let a second solution in.
// It takes one anyway, and frees a cell of each such solution.
func (d *draft) force() {
	d.refused = [maxSide]cellSet{}
	claims, _ := d.claims(nil, nil)
	c := grid.Pick(d.rng, claims...)
	d.take(c)
	for {
		rivals := d.rivals(c.cell)
		if len(rivals) == 0 {
			return
		}
		grid.Shuffle(d.rng, rivals) // to break ties at random
		d.evict(slices.MaxFunc(rivals, d.byRegionSize))
	}
}

// stunted reports whether the region is a lone cell, which gives its queen away, without being meant to.
func (g growth) stunted() bool { return g.size == 1 && g.wanted != 1 }

func (d *draft) byRegionSize(a, b solver.Cell) int {
	return min(d.growths[d.region(a)].size, d.side) - min(d.growths[d.region(b)].size, d.side)
}

// claims appends each way in which a region could grow, and how likely it should be.
func (d *draft) claims(claims []claim, weights []int) ([]claim, []int) {
	for region := range d.side {
		members := &d.members[region]
		g := &d.growths[region]
		rim := members.spread(d.side)
		for row := range d.side {
			for col := range grid.Bits(rim[row] &^ d.claimed[row] &^ d.refused[region][row]) {
				c := solver.Cell{Row: row, Col: col}
				claims = append(claims, claim{cell: c, region: region})
				weights = append(weights, g.regionWeight()*g.cellWeight(members, c))
			}
		}
	}
	return claims, weights
}

// regionWeight lets the small regions take shape first, then the background, and a full region only at need.
func (g *growth) regionWeight() int {
	switch {
	case g.size < g.wanted:
		return unfinishedWeight + smallWeight/(g.size*g.size*g.size)
	case g.wanted == 0:
		return backgroundWeight
	}
	return g.wanted*g.wanted/2 + 1
}

// cellWeight prefers a cell that fills a corner of the region, or carries a straight arm on.
func (g *growth) cellWeight(members *cellSet, c solver.Cell) int {
	touching := 0
	weight := 1
	for way, next := range c.Neighbours() {
		if !members.has(next) {
			continue
		}
		touching++
		if members.has(next.Neighbours()[way]) {
			weight = g.straight
		}
	}
	if touching > 1 {
		return g.compact
	}
	return weight
}

func (d *draft) take(c claim) {
	d.regions[c.cell.Row][c.cell.Col] = uint8(c.region)
	d.members[c.region].add(c.cell)
	d.claimed.add(c.cell)
	d.growths[c.region].size++
}

func (d *draft) release(c solver.Cell) {
	d.members[d.region(c)].remove(c)
	d.claimed.remove(c)
	d.growths[d.region(c)].size--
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
	d.descend(open, 1<<newest.Row)
	if len(d.found) == 0 {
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
