package kernel

// Units sorts the rows of a matrix into numbered sets.
type Units struct {
	ofRow Offsets
	sizes []int
}

// Add puts the next row into a unit.
func (u *Units) Add(unit int) {
	for len(u.sizes) <= unit {
		u.sizes = append(u.sizes, 0)
	}
	u.sizes[unit]++
	u.ofRow = append(u.ofRow, int32(unit))
}

// Sizes returns the number of rows in each unit.
func (u *Units) Sizes() []int { return u.sizes }

// width checks that pooled has a row for each unit, and each matrix one for each row. It returns their length.
func (u *Units) width(pooled []float32, matrices ...[]float32) int {
	width := len(pooled) / len(u.sizes)
	checkRows(len(u.sizes), width, pooled)
	checkRows(len(u.ofRow), width, matrices...)
	return width
}

// PoolRows sets each row of pooled to the sum of its unit's rows of x.
func PoolRows(pooled, x []float32, u *Units) {
	clear(pooled)
	active.poolRows(pooled, x, u.ofRow, u.width(pooled, x))
}

func (p plain) poolRows(pooled, x []float32, units Offsets, width int) {
	for r, unit := range units {
		sum := pooled[int(unit)*width:][:width]
		p.sum(sum, sum, x[r*width:])
	}
}

// SpreadRows sets each row of z to that of x plus its unit's row of pooled.
func SpreadRows(z, x, pooled []float32, u *Units) {
	active.spreadRows(z, x, pooled, u.ofRow, u.width(pooled, z, x))
}

func (p plain) spreadRows(z, x, pooled []float32, units Offsets, width int) {
	for r, unit := range units {
		p.sum(z[r*width:][:width], x[r*width:], pooled[int(unit)*width:])
	}
}
