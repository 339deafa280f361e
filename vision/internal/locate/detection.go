package locate

import (
	"image"
	"iter"
	"math"
	"slices"

	"puzzle-arena/vision/internal/imaging"
)

// A Detection is a lattice of cells in a picture, with the evidence that each belongs to a board.
type Detection struct {
	Pitch  float64 // pixels to a cell
	AtEdge bool    // the board reaches the picture's edge, so it may go on beyond
	CutOff bool    // the picture's edge runs through its cells

	converged bool // the last view had room around the board
	toPicture imaging.Homography
	cells     [][]cellEvidence
	sums      [][]float64     // a summed-area table of the cells' scores
	likeliest image.Rectangle // the board's extent, if it may have any size
	onBoard   float64         // the mean probability that the cells of that extent lie on a board
	games     []float64       // the probability of each game, from firstGame on
	firstGame int
	minCells  int // of a board of those games
}

// cellEvidence sums up the spots of one cell.
type cellEvidence struct {
	classes []float64
	hidden  float64
	spots   float64
	whole   bool // the picture shows all of the cell, but perhaps its rim
}

// mean returns the mean probability of a class, or 0 in a cell without spots.
func (c cellEvidence) mean(class int) float64 { return c.classes[class] / max(c.spots, 1) }

// logOdds says whether the cell is on a board.
func (c cellEvidence) logOdds() float64 {
	const least, most = 0.02, 0.98 // so that no one cell outweighs a row
	off := most
	if c.spots > 0 {
		off = max(least, min(c.mean(noBoard), most))
	}
	return math.Log((1 - off) / off)
}

// newDetection weighs the evidence for a box of a lattice's cells.
func newDetection(picture *imaging.Pyramid, m *heatmap, toCells imaging.Homography, box image.Rectangle) *Detection {
	const edgeMargin = 0.8 // cells; with less room than this, another row could lie just beyond the edge

	toCells = toCells.Then(imaging.Scaling(1, -float64(box.Min.X), -float64(box.Min.Y)))
	d := &Detection{toPicture: toCells.Inverse()}
	d.Pitch = d.toPicture.ScaleAt(float64(box.Dx())/2, float64(box.Dy())/2)
	d.cells = d.emptyCells(picture, box.Size(), len(m.spots[0].classes))
	d.addSpots(picture, m.spots, toCells)
	d.sums = summedScores(d.cells)
	d.likeliest = d.bestExtent()
	d.onBoard, d.games = d.classify()
	d.CutOff = d.hasPartialCells()
	d.AtEdge = !d.inPicture(picture, d.likeliest, edgeMargin)
	return d
}

// inPicture reports whether the picture shows a rectangle of cells, grown by a margin in cells.
func (d *Detection) inPicture(picture *imaging.Pyramid, r image.Rectangle, margin float64) bool {
	for _, y := range [2]float64{float64(r.Min.Y) - margin, float64(r.Max.Y) + margin} {
		for _, x := range [2]float64{float64(r.Min.X) - margin, float64(r.Max.X) + margin} {
			if !picture.Contains(d.toPicture.Apply(x, y)) {
				return false
			}
		}
	}
	return true
}

func (d *Detection) emptyCells(picture *imaging.Pyramid, size image.Point, classes int) [][]cellEvidence {
	const rim = 0.25 // of a cell, which a tight crop may shave off without hiding its symbol
	cells := make([][]cellEvidence, size.Y)
	for row := range cells {
		cells[row] = make([]cellEvidence, size.X)
		for col := range cells[row] {
			cells[row][col] = cellEvidence{
				classes: make([]float64, classes),
				whole:   d.inPicture(picture, image.Rect(col, row, col+1, row+1), -rim),
			}
		}
	}
	return cells
}

// addSpots adds each spot of the picture to the cell that it lies in.
func (d *Detection) addSpots(picture *imaging.Pyramid, spots []spot, toCells imaging.Homography) {
	rows, cols := float64(len(d.cells)), float64(len(d.cells[0]))
	for _, s := range spots {
		x, y := toCells.Apply(s.x, s.y)
		inBox := x >= 0 && y >= 0 && x < cols && y < rows
		if !inBox || !picture.Contains(s.x, s.y) {
			continue
		}
		cell := &d.cells[int(y)][int(x)]
		cell.spots++
		cell.hidden += float64(s.hidden)
		for class, prob := range s.classes {
			cell.classes[class] += float64(prob)
		}
	}
}

// summedScores returns, for each corner, the sum of the scores of the cells above it and to its left.
func summedScores(cells [][]cellEvidence) [][]float64 {
	const partialScore = -100 // outweighs a row of whole cells, so that no board takes in a partial one
	above := make([]float64, len(cells[0])+1)
	table := [][]float64{above}
	for _, row := range cells {
		sums := make([]float64, len(row)+1)
		rowSum := 0.0
		for col, cell := range row {
			if cell.whole {
				rowSum += cell.logOdds()
			} else {
				rowSum += partialScore
			}
			sums[col+1] = above[col+1] + rowSum
		}
		table = append(table, sums)
		above = sums
	}
	return table
}

// score returns the log-odds that a rectangle of cells lies on a board.
func (d *Detection) score(r image.Rectangle) float64 {
	top, bottom := d.sums[r.Min.Y], d.sums[r.Max.Y]
	return bottom[r.Max.X] - top[r.Max.X] - bottom[r.Min.X] + top[r.Min.X]
}

// extents yields every rectangle of two by two cells or more.
func (d *Detection) extents() iter.Seq[image.Rectangle] {
	rows, cols := len(d.cells), len(d.cells[0])
	return func(yield func(image.Rectangle) bool) {
		for top := range rows {
			for left := range cols {
				for bottom := top + 2; bottom <= rows; bottom++ {
					for right := left + 2; right <= cols; right++ {
						if !yield(image.Rect(left, top, right, bottom)) {
							return
						}
					}
				}
			}
		}
	}
}

func (d *Detection) bestExtent() (best image.Rectangle) {
	for extent := range d.extents() {
		if d.score(extent) > d.score(best) {
			best = extent
		}
	}
	return best
}

// hasPartialCells reports whether the board goes on into cells that the picture's edge cuts.
func (d *Detection) hasPartialCells() bool {
	const (
		minLogOdds = 1 // about three to one
		minCells   = 3 // one or two may be strays, while a cut runs along a whole side
	)
	partial := 0
	for _, row := range d.cells {
		for _, cell := range row {
			if !cell.whole && cell.logOdds() > minLogOdds {
				partial++
			}
		}
	}
	return partial >= minCells
}

// classify multiplies what the cells of the likeliest extent say of the game. A bare cell
// could be any game's and changes nothing, so the few that show a symbol decide.
func (d *Detection) classify() (onBoard float64, games []float64) {
	const (
		independentCells = 5    // neighbours see much the same, so a board is worth only so many opinions
		smoothing        = 1e-3 // so that no one cell rules a game out
	)
	games = make([]float64, len(d.cells[0][0].classes)-1)
	count := float64(d.likeliest.Dx() * d.likeliest.Dy())
	for _, row := range d.cells[d.likeliest.Min.Y:d.likeliest.Max.Y] {
		for _, cell := range row[d.likeliest.Min.X:d.likeliest.Max.X] {
			onBoard += (1 - cell.mean(noBoard)) / count
			for game := range games {
				games[game] += math.Log(cell.mean(game+1)+smoothing) * independentCells / count
			}
		}
	}
	softmax(games)
	return onBoard, games
}

// softmax turns logarithms into probabilities that add up to 1, in place.
func softmax(values []float64) {
	total := 0.0
	for i, value := range values {
		values[i] = math.Exp(value)
		total += values[i]
	}
	for i := range values {
		values[i] /= total
	}
}

// minBoardSide is the fewest cells that a side of a board can have.
const minBoardSide = 3

// Likely reports whether the detection is some game's board, whole or not.
func (d *Detection) Likely() bool {
	const minOnBoard = 0.85 // leaves room for a few cells under a pointer or a label
	size := d.likeliest.Size()
	return min(size.X, size.Y) >= minBoardSide && size.X*size.Y >= d.minCells && d.onBoard > minOnBoard
}

// Confident reports whether, besides, its game is beyond doubt.
func (d *Detection) Confident() bool {
	const (
		beyondDoubt      = 0.95
		minOblongOnBoard = 0.9 // with less, it may be two boards and the gap between them
	)
	return d.Likely() && (d.Square() || d.onBoard > minOblongOnBoard) && slices.Max(d.games) > beyondDoubt
}

// Covers reports whether the middle of another detection lies on this one.
func (d *Detection) Covers(other *Detection) bool {
	twiceMiddle := other.likeliest.Min.Add(other.likeliest.Max)
	toOwnCells := other.toPicture.Then(d.toPicture.Inverse())
	x, y := toOwnCells.Apply(float64(twiceMiddle.X)/2, float64(twiceMiddle.Y)/2)
	return image.Pt(int(x), int(y)).In(d.likeliest)
}

// Square reports whether the board seems to have as many rows as columns.
func (d *Detection) Square() bool { return d.likeliest.Dx() == d.likeliest.Dy() }

// Side returns the length of the board's longer side, in pixels.
func (d *Detection) Side() float64 { return d.Pitch * d.longSide() }

// Bounds returns the upright box around the board, in pixels.
func (d *Detection) Bounds() (box image.Rectangle) {
	for _, row := range [2]int{d.likeliest.Min.Y, d.likeliest.Max.Y} {
		for _, col := range [2]int{d.likeliest.Min.X, d.likeliest.Max.X} {
			x, y := d.toPicture.Apply(float64(col), float64(row))
			corner := image.Pt(int(x), int(y))
			box = box.Union(image.Rectangle{Min: corner, Max: corner.Add(image.Pt(1, 1))})
		}
	}
	return box
}
