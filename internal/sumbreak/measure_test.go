package sumbreak

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"puzzle-arena/internal/grid"
	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
)

// A family makes boards of one sort.
type family struct {
	name string
	make func(rng *rand.Rand, side int) Puzzle
}

func filled(side int, tile func() Tile) Puzzle {
	p := Puzzle{rows: side, cols: side}
	for _, c := range p.cells() {
		p.set(c, tile())
	}
	return p
}

// mixed makes boards of small powers of two, among which a share of the tiles are drawn from some special ones.
func mixed(share float64, specials ...Tile) func(*rand.Rand, int) Puzzle {
	return func(rng *rand.Rand, side int) Puzzle {
		doublings := 1 + rng.IntN(4)
		return filled(side, func() Tile {
			if rng.Float64() < share {
				return grid.Pick(rng, specials...)
			}
			return Tile{Sign: Number, N: 1 << rng.IntN(doublings)}
		})
	}
}

func solvable(rng *rand.Rand, side int) Puzzle {
	for {
		if p, whole := draft(rng, side); whole {
			return p
		}
	}
}

// shuffled keeps a solvable board's tiles, so that no arithmetic shows it to be lost.
func shuffled(rng *rand.Rand, side int) Puzzle {
	p := solvable(rng, side)
	a, b := grid.Pick(rng, p.cells()...), grid.Pick(rng, p.cells()...)
	first := p.Tile(a)
	p.set(a, p.Tile(b))
	p.set(b, first)
	return p
}

// poisoned puts a number that nothing can match among many that join freely.
func poisoned(rng *rand.Rand, side int) Puzzle {
	p := mixed(0.25, Tile{Times, 2})(rng, side)
	p.set(grid.Pick(rng, p.cells()...), Tile{Sign: Number, N: 3 << 10})
	return p
}

// chequered gives every number four special neighbours, so that it has as many moves as can be and is never stranded.
func chequered(rng *rand.Rand, side int) Puzzle {
	p := Puzzle{rows: side, cols: side}
	for _, c := range p.cells() {
		p.set(c, Tile{Sign: Number, N: 1 << rng.IntN(2)})
		if (c.Row+c.Col)%2 == 0 {
			p.set(c, grid.Pick(rng, Tile{Times, 2}, Tile{Times, 2}, Tile{Plus, 1}, Tile{Plus, 2}))
		}
	}
	return p
}

var families = []family{
	{"solvable", solvable},
	{"two swapped", shuffled},
	{"small numbers", mixed(0)},
	{"a few ×N", mixed(0.12, Tile{Times, 2}, Tile{Times, 4})},
	{"half ×N", mixed(0.5, Tile{Times, 2}, Tile{Times, 4})},
	{"a third ×N or +N", mixed(0.33, Tile{Times, 2}, Tile{Times, 3}, Tile{Plus, 1}, Tile{Plus, 2}, Tile{Plus, 3})},
	{"one misfit", poisoned},
	{"chequered", chequered},
}

// BenchmarkSolve gives the figures of docs/games.md: go test ./internal/sumbreak -run - -bench Solve -benchtime 200x
func BenchmarkSolve(b *testing.B) {
	for side, size := range []string{4: "4×4", 5: "5×5"} {
		for _, f := range families {
			if size != "" {
				b.Run(size+" "+f.name, func(b *testing.B) { measure(b, f, side) })
			}
		}
	}
}

func measure(b *testing.B, f family, side int) {
	rng := rand.New(rand.NewPCG(1, 2))
	var states []int
	var slowest time.Duration
	won, open := 0, 0
	for b.Loop() {
		p := f.make(rng, side)
		start := time.Now()
		found, err := p.Solve(b.Context())
		slowest = max(slowest, time.Since(start))
		states = append(states, found.States)
		won += len(found.Fills)
		if err != nil {
			open++
		}
	}
	slices.Sort(states)
	b.ReportMetric(float64(won), "won")
	b.ReportMetric(float64(open), "undecided")
	b.ReportMetric(float64(states[len(states)/2]), "median-states")
	b.ReportMetric(float64(states[len(states)-1]), "most-states")
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}

func BenchmarkGenerate(b *testing.B) {
	for _, side := range sizes {
		for _, level := range solver.Levels {
			b.Run(say.Count(side, "row")+" "+string(level), func(b *testing.B) {
				rng := rand.New(rand.NewPCG(1, 2))
				for b.Loop() {
					if _, _, err := generate(b.Context(), rng, solver.Order{Size: side, Level: level}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
