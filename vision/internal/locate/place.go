package locate

import (
	"cmp"
	"image"
	"math"
	"slices"

	"puzzle-arena/vision/internal/imaging"
)

// A Place is a lattice of cells in a picture, with the evidence that each belongs to a board.
type Place struct {
	Pitch  float64 // pixels to a cell
	AtEdge bool    // the board reaches the picture's edge, so it may go on beyond
	CutOff bool    // the picture's edge runs through its cells

	toPicture imaging.Homography
	cells     [][]cellEvidence
	sums      [][]float64     // of the log-odds of the cells above and to the left
	likeliest image.Rectangle // of any size
	onBoard   float64         // the mean chance of its cells
	games     []float64       // the chance of each
}

type cellEvidence struct {
	games []float64 // summed over spots
	spots float64
	whole bool
}

// logOdds says whether the cell is on a board. It is bounded, so that no one cell outweighs a row.
func (c cellEvidence) logOdds() float64 {
	off := 0.98
	if c.spots > 0 {
		off = max(0.02, min(c.games[0]/c.spots, off))
	}
	return math.Log((1 - off) / off)
}

// A Board is one way to see a place.
type Board struct {
	Game       int // counted from 0, in the order given to Lesson
	Rows, Cols int
	ToPicture  imaging.Homography // from cells
	Sure       bool

	score float64
}

func newPlace(picture *imaging.Pyramid, f *field, toCells imaging.Homography, box image.Rectangle) *Place {
	toCells = toCells.Then(imaging.Scaling(1, -float64(box.Min.X), -float64(box.Min.Y)))
	p := &Place{toPicture: toCells.Inverse(), cells: make([][]cellEvidence, box.Dy()), sums: [][]float64{make([]float64, box.Dx()+1)}}
	p.Pitch = p.toPicture.ScaleAt(float64(box.Dx())/2, float64(box.Dy())/2)
	holds := func(r image.Rectangle, grown float64) bool {
		left, top, right, bottom := float64(r.Min.X)-grown, float64(r.Min.Y)-grown, float64(r.Max.X)+grown, float64(r.Max.Y)+grown
		return picture.Holds(p.toPicture.Apply(left, top)) && picture.Holds(p.toPicture.Apply(right, top)) &&
			picture.Holds(p.toPicture.Apply(left, bottom)) && picture.Holds(p.toPicture.Apply(right, bottom))
	}
	for row := range p.cells {
		p.cells[row] = make([]cellEvidence, box.Dx())
		for col := range p.cells[row] {
			p.cells[row][col] = cellEvidence{games: make([]float64, len(f.spots[0].games)), whole: holds(image.Rect(col, row, col+1, row+1), -0.25)}
		}
	}
	for _, s := range f.spots {
		if x, y := toCells.Apply(s.x, s.y); x >= 0 && y >= 0 && x < float64(box.Dx()) && y < float64(box.Dy()) && picture.Holds(s.x, s.y) {
			cell := &p.cells[int(y)][int(x)]
			cell.spots++
			for class, chance := range s.games {
				cell.games[class] += float64(chance)
			}
		}
	}
	p.sumUp()
	p.weighGames()
	p.AtEdge = !holds(p.likeliest, 0.8)
	return p
}

// sumUp finds the likeliest rectangle of whole cells, and whether the board goes on into partial ones.
func (p *Place) sumUp() {
	partial := 0
	for row, cells := range p.cells {
		sums, sum := make([]float64, len(cells)+1), 0.0
		for col, cell := range cells {
			if cell.whole {
				sum += cell.logOdds()
			} else {
				sum -= 100
				if cell.logOdds() > 1 {
					partial++
				}
			}
			sums[col+1] = p.sums[row][col+1] + sum
		}
		p.sums = append(p.sums, sums)
	}
	p.rectangles(func(r image.Rectangle) {
		if p.score(r) > p.score(p.likeliest) {
			p.likeliest = r
		}
	})
	p.CutOff = partial >= 3
}

func (p *Place) rectangles(visit func(image.Rectangle)) {
	for top := range p.cells {
		for left := range p.cells[0] {
			for bottom := top + 2; bottom <= len(p.cells); bottom++ {
				for right := left + 2; right <= len(p.cells[0]); right++ {
					visit(image.Rect(left, top, right, bottom))
				}
			}
		}
	}
}

func (p *Place) score(r image.Rectangle) float64 {
	return p.sums[r.Max.Y][r.Max.X] - p.sums[r.Min.Y][r.Max.X] - p.sums[r.Max.Y][r.Min.X] + p.sums[r.Min.Y][r.Min.X]
}

// weighGames multiplies what the cells of the likeliest rectangle say of the game. A bare cell
// could be any game's and changes nothing, so the few that show a symbol decide.
func (p *Place) weighGames() {
	const independentCells = 5 // neighbours see much the same, so a board is worth only so many opinions
	p.games = make([]float64, len(p.cells[0][0].games)-1)
	count, total := float64(p.likeliest.Dx()*p.likeliest.Dy()), 0.0
	for _, cells := range p.cells[p.likeliest.Min.Y:p.likeliest.Max.Y] {
		for _, cell := range cells[p.likeliest.Min.X:p.likeliest.Max.X] {
			p.onBoard += (1 - cell.games[0]/max(cell.spots, 1)) / count
			for game := range p.games {
				p.games[game] += math.Log(cell.games[game+1]/max(cell.spots, 1)+1e-3) * independentCells / count
			}
		}
	}
	for game, logChance := range p.games {
		p.games[game] = math.Exp(logChance)
		total += p.games[game]
	}
	for game := range p.games {
		p.games[game] /= total
	}
}

// Likely reports whether the place is some game's board, whole or not.
func (p *Place) Likely() bool {
	size := p.likeliest.Size()
	return min(size.X, size.Y) >= 3 && size.X*size.Y >= 16 && p.onBoard > 0.85
}

// Covers reports whether the middle of another place lies on this one.
func (p *Place) Covers(other *Place) bool {
	middle := other.likeliest.Min.Add(other.likeliest.Max)
	x, y := other.toPicture.Then(p.toPicture.Inverse()).Apply(float64(middle.X)/2, float64(middle.Y)/2)
	return image.Pt(int(x), int(y)).In(p.likeliest)
}

// Square reports whether the board seems to have as many rows as columns.
func (p *Place) Square() bool { return p.likeliest.Dx() == p.likeliest.Dy() }

// Sure reports whether, besides, its game is beyond doubt.
func (p *Place) Sure() bool { return p.Likely() && slices.Max(p.games) > 0.95 }

// Boards lists the plausible games and extents, likeliest first, among the sizes that
// each game has. A game that is given, and not -1, is taken on trust.
func (p *Place) Boards(given int, hasSize func(game, rows, cols int) bool) []Board {
	const most, mostOfAGame, minChance, oblongCost = 6, 3, 1e-3, 8.0
	if min(p.likeliest.Dx(), p.likeliest.Dy()) < 3 {
		return nil
	}
	// A row more or less is plausible unless the network is sure of most of its cells.
	side := float64(max(p.likeliest.Dx(), p.likeliest.Dy()))
	floor := p.score(p.likeliest) - 3.2*side
	var boards []Board
	for game, chance := range p.games {
		if given >= 0 && game != given || given < 0 && chance < minChance {
			continue
		}
		var extents []Board
		p.rectangles(func(r image.Rectangle) {
			if p.score(r) < floor || !hasSize(game, r.Dy(), r.Dx()) {
				return
			}
			board := Board{
				Game: game, Rows: r.Dy(), Cols: r.Dx(), ToPicture: imaging.Scaling(1, float64(r.Min.X), float64(r.Min.Y)).Then(p.toPicture),
				Sure: r == p.likeliest && p.Sure() && (given >= 0 || chance > 0.5), score: p.score(r) + side/2*math.Log(chance+1e-9),
			}
			if board.Rows != board.Cols {
				board.score, board.Sure = board.score-oblongCost, board.Sure && p.onBoard > 0.96
			}
			extents = append(extents, board)
		})
		boards = append(boards, best(extents, mostOfAGame)...)
	}
	return best(boards, most)
}

func best(boards []Board, count int) []Board {
	slices.SortStableFunc(boards, func(a, b Board) int { return cmp.Compare(b.score, a.score) })
	return boards[:min(len(boards), count)]
}
