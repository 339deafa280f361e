package kernel

// ColumnMoments writes each column's sum of x, and its sum of x times y.
func ColumnMoments(sums, products, x, y []float32) {
	checkRows(len(x)/len(sums), len(sums), x, y)
	active.columnMoments(sums, products[:len(sums)], x, y)
}

func (plain) columnMoments(sums, products, x, y []float32) {
	clear(sums)
	clear(products)
	for i, v := range x {
		sums[i%len(sums)] += v
		products[i%len(sums)] += v * y[i]
	}
}

// A Combination holds, for each column, the factors of two matrices and a shift.
type Combination struct{ X, Y, Shift []float32 }

// CombineColumns sets z to a combination of x and y.
func CombineColumns(z, x, y []float32, c Combination) {
	width := len(c.Shift)
	checkRows(len(z)/width, width, z, x, y)
	checkRows(1, width, c.X, c.Y)
	active.combineColumns(z, x, y, c)
}

func (plain) combineColumns(z, x, y []float32, c Combination) {
	for i := range z {
		k := i % len(c.Shift)
		z[i] = x[i]*c.X[k] + y[i]*c.Y[k] + c.Shift[k]
	}
}
