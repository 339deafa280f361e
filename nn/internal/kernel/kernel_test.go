package kernel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// A fixture hands a kernel unaligned buffers with guard values at both ends.
type fixture struct {
	*rand.Rand
	buffers [][]float32
}

const (
	guard       = 12345.0
	guardLength = Panel + 1 // longer than any vector, and odd so that no buffer is aligned
)

func newFixture() *fixture { return &fixture{Rand: rand.New(rand.NewPCG(1, 2))} }

func (f *fixture) noise(n int) []float32 {
	buffer := slices.Repeat([]float32{guard}, n+2*guardLength)
	inner := buffer[guardLength:][:n:n]
	for i := range inner {
		inner[i] = float32(f.NormFloat64())
	}
	f.buffers = append(f.buffers, buffer)
	return inner
}

func (f *fixture) positive(n int) []float32 {
	x := f.noise(n)
	plain{}.exp(x)
	return x
}

func steps(n, step int) Offsets { return make(Offsets, n).Steps(step) }

func dense(data []float32, width int) Scattered {
	return Scattered{Data: data, Rows: steps(len(data)/width, width), Cols: steps(width, 1)}
}

// with runs some calls on one set of kernels.
func with(s set, run func()) {
	chosen := active
	defer func() { active = chosen }()
	active = s
	run()
}

// compareTwins runs the same calls on every set, and expects every buffer, guards included, to end as it does in Go.
func compareTwins(t *testing.T, name string, run func(*fixture)) {
	t.Helper()
	const tolerance = 2e-4 // the sets round differently, and add in different orders
	if len(sets) == 1 {
		t.Skip("this build has no vector kernels for this processor")
	}
	buffersAfter := func(s set) []float32 {
		f := newFixture()
		with(s, func() { run(f) })
		return slices.Concat(f.buffers...)
	}

	want := buffersAfter(plain{})
	for _, s := range vectorSets() {
		for i, got := range buffersAfter(s) {
			difference := math.Abs(float64(got - want[i]))
			allowed := tolerance * max(1, math.Abs(float64(want[i])))
			if difference > allowed || math.IsNaN(difference) {
				t.Fatalf("%s: %s gives %v at %d, and Go %v", name, s.name(), got, i, want[i])
			}
		}
	}
}

func TestMatMulOfKnownMatrices(t *testing.T) {
	a := dense([]float32{1, 2, 3, 4}, 2)
	b := make([]float32, 2*Panel)
	copy(b, []float32{5, 6})
	copy(b[Panel:], []float32{7, 8})
	c := make([]float32, 2*Panel)

	MatMul(dense(c, Panel), a, b, Panel, Panel, slices.Repeat([]float32{100}, Panel))

	got := slices.Concat(c[:3], c[Panel:Panel+3])
	if !slices.Equal(got, []float32{119, 122, 100, 143, 150, 100}) {
		t.Errorf("got %v", got)
	}
}

func TestMatMulTwins(t *testing.T) {
	sizes := []struct{ depth, width int }{{1, 16}, {7, 32}, {27, 48}, {400, 80}, {5, 112}}
	for rows := 1; rows <= 15; rows++ { // every mix of bands
		for _, size := range sizes {
			compareTwins(t, fmt.Sprint(rows, size), func(f *fixture) {
				stride := size.width + 3
				a := f.noise(rows * size.depth)
				b := f.noise(size.depth * stride)
				c := dense(f.noise(rows*size.width), size.width)
				MatMul(c, dense(a, size.depth), b, stride, size.width, f.noise(size.width))

				overlapping := Scattered{Data: f.noise(rows*5 + size.width), Rows: steps(rows, 5)}
				MatMul(overlapping, dense(a, rows).T(), b, stride, size.width, nil)
			})
		}
	}
}

func TestElementwiseTwins(t *testing.T) {
	step := AdamStep{Beta1: 0.9, Beta2: 0.99, Rate: 0.1, Keep: 0.95}
	for n := range 70 { // every length of tail
		compareTwins(t, fmt.Sprint(n), func(f *fixture) {
			Blend(f.noise(n), 0.5, f.noise(n), -2)
			Sum(f.noise(n), f.noise(n), f.noise(n))
			Mask(f.noise(n), f.noise(n), f.noise(n))
			GELU(f.noise(n), f.noise(n))
			GELUBackward(f.noise(n), f.noise(n), f.noise(n))
			f.noise(1)[0] = Dot(f.noise(n), f.noise(n))
			Adam(f.noise(n), f.noise(n), f.positive(n), f.noise(n), step)

			wide := f.noise(n)
			Scale(wide, 40) // some pass expLimit
			GELU(f.noise(n), wide)
			GELUBackward(f.noise(n), f.noise(n), wide)
			Exp(wide)
		})
	}
}

func TestNormTwins(t *testing.T) {
	for _, rows := range []int{1, 5, 33} {
		for _, width := range []int{16, 48} {
			for _, relu := range []bool{false, true} {
				compareTwins(t, fmt.Sprint(rows, width, relu), func(f *fixture) {
					x := f.noise(rows * width)
					scales := f.noise(rows)
					gain, shift := f.noise(width), f.noise(width)
					Norm(f.noise(len(x)), scales, x, gain, shift, relu)

					dx, dy := f.noise(len(x)), f.noise(len(x))
					NormBackward(dx, f.noise(width), f.noise(width), dy, scales, x, gain, shift, relu)
					ColumnSums(f.noise(width), x)
				})
			}
		}
	}
}

func TestColumnsAndUnitsTwins(t *testing.T) {
	for _, rows := range []int{1, 7} {
		for _, width := range []int{16, 48} {
			compareTwins(t, fmt.Sprint(rows, width), func(f *fixture) {
				x, y := f.noise(rows*width), f.noise(rows*width)
				ColumnMoments(f.noise(width), f.noise(width), x, y)
				CombineColumns(f.noise(len(x)), x, y, Combination{f.noise(width), f.noise(width), f.noise(width)})

				var units Units
				for range rows {
					units.Add(f.IntN(4))
				}
				pooled := f.noise(len(units.Sizes()) * width)
				PoolRows(pooled, x, &units)
				SpreadRows(f.noise(len(x)), y, pooled, &units)
			})
		}
	}
}

func TestTilesTwins(t *testing.T) {
	const tiles, pixels, width = 3, 20, 32
	for _, side := range []int{3, 5} {
		compareTwins(t, fmt.Sprint(side), func(f *fixture) {
			tiling := Tiling{Side: side, Matrix: f.noise(PointSide * side)}
			for range tiles * side * side {
				tiling.Places = append(tiling.Places, f.Int32N(pixels+1)-1)
			}
			ToPoints(f.noise(tiles*Points*width), f.noise(pixels*width), tiling)
			FromPoints(f.noise(pixels*width), f.noise(tiles*Points*width), tiling)
		})
	}
}

func TestSumRowsTwins(t *testing.T) {
	for _, width := range []int{32, 96} {
		for _, terms := range [][]Term{nil, {{4, 1}}, {{0, 3}, {4, -2}, {2, 1}, {0, 1}}} {
			compareTwins(t, fmt.Sprint(width, terms), func(f *fixture) {
				SumRows(f.noise(width), f.noise(5*width), terms)
				SumRowsBackward(f.noise(5*width), f.noise(width), terms)
			})
		}
	}
}

// groups returns one group of each size up to 12, with up to two listeners.
func (f *fixture) groups(nodes int) *Groups {
	var g Groups
	for size := 1; size <= 12; size++ {
		var offsets []int32
		for _, node := range f.Perm(nodes) {
			offsets = append(offsets, int32(node*MessageSize))
		}
		g.Add(offsets[:size], offsets[size:][:size%3])
	}
	return &g
}

func TestPassMessagesTwins(t *testing.T) {
	const nodes = 20
	compareTwins(t, "messages", func(f *fixture) {
		groups := f.groups(nodes)
		sent := f.positive(nodes * MessageSize)
		sent[3] = 1e20 // what this node receives must not be lost beside what it sends
		PassMessages(f.noise(len(sent)), sent, groups)
		PassMessagesBackward(f.noise(len(sent)), f.noise(len(sent)), sent, groups)
	})
}

func TestTranspose(t *testing.T) {
	const height, width = 37, 5
	src := newFixture().noise(height * width)
	dst := make([]float32, len(src))
	Transpose(dst, src, width)
	for i, v := range src {
		row, col := i/width, i%width
		if dst[col*height+row] != v {
			t.Fatalf("element %d is misplaced", i)
		}
	}
}

func TestShortBuffersPanicBeforeTheyReachC(t *testing.T) {
	short := make([]float32, Panel)
	enough := make([]float32, 2*Panel)
	shortRows := Scattered{Data: short, Rows: steps(2, Panel)}
	var groups Groups
	groups.Add([]int32{0, Panel}, nil)

	for name, call := range map[string]func(){
		"product":  func() { MatMul(shortRows, dense(enough[:2], 1), enough, Panel, Panel, nil) },
		"norm":     func() { Norm(short, enough[:2], enough, short, short, false) },
		"sum":      func() { Sum(enough, enough, short) },
		"messages": func() { PassMessages(short, short, &groups) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			call()
		})
	}
}
