package kernel

// A Term picks a row of a matrix, so many times.
type Term struct {
	Index uint16
	Count int16
}

// SumRows sets sum to the total of the rows that the terms pick, which are as long as it is.
func SumRows(sum, rows []float32, terms []Term) {
	checkTerms(len(sum), rows, terms)
	active.sumRows(sum, rows, terms)
}

func (p plain) sumRows(sum, rows []float32, terms []Term) {
	clear(sum)
	for _, term := range terms {
		row := rows[int(term.Index)*len(sum):][:len(sum)]
		p.blend(sum, 1, row, float32(term.Count))
	}
}

// SumRowsBackward adds the gradient of SumRows to dRows.
func SumRowsBackward(dRows, dSum []float32, terms []Term) {
	checkTerms(len(dSum), dRows, terms)
	active.sumRowsBackward(dRows, dSum, terms)
}

func (p plain) sumRowsBackward(dRows, dSum []float32, terms []Term) {
	for _, term := range terms {
		dRow := dRows[int(term.Index)*len(dSum):]
		p.blend(dRow, 1, dSum, float32(term.Count))
	}
}

func checkTerms(width int, rows []float32, terms []Term) {
	var last uint16
	for _, term := range terms {
		last = max(last, term.Index)
	}
	if width%(2*Panel) != 0 || (int(last)+1)*width > len(rows) {
		panic("kernel: the terms do not fit the matrix")
	}
}
