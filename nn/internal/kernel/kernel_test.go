package kernel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// A bench hands a kernel unaligned buffers with guard values at both ends.
type bench struct {
	*rand.Rand
	buffers [][]float32
}

const guard, guardLength = 12345.0, 17

func (b *bench) noise(n int) []float32 {
	buffer := slices.Repeat([]float32{guard}, n+2*guardLength)
	inner := buffer[guardLength:][:n:n]
	for i := range inner {
		inner[i] = float32(b.NormFloat64())
	}
	b.buffers = append(b.buffers, buffer)
	return inner
}

func (b *bench) positive(n int) []float32 {
	x := b.noise(n)
	plain{}.exp(x)
	return x
}

// compareTwins runs the same calls on every set, and expects every buffer, guards included, to end as it does in Go.
func compareTwins(t *testing.T, name string, run func(*bench)) {
	t.Helper()
	defer func(chosen set) { active = chosen }(active)
	results := make(map[set][]float32)
	for _, active = range sets {
		b := bench{Rand: rand.New(rand.NewPCG(1, 2))}
		run(&b)
		results[active] = slices.Concat(b.buffers...)
	}
	for s, got := range results {
		for i, want := range results[plain{}] {
			if !(math.Abs(float64(got[i]-want)) <= 2e-4*max(1, math.Abs(float64(want)))) {
				t.Fatalf("%s: %s gives %v at %d, and Go %v", name, s.name(), got[i], i, want)
			}
		}
	}
}

func steps(n, step int) Offsets { return make(Offsets, n).Steps(step) }

func TestProductOfKnownMatrices(t *testing.T) {
	b, c := make([]float32, 2*Panel), make([]float32, 2*Panel)
	b[0], b[1], b[Panel], b[Panel+1] = 5, 6, 7, 8
	a := Scattered{[]float32{1, 2, 3, 4}, steps(2, 2), steps(2, 1)}
	Product(Scattered{Data: c, Rows: steps(2, Panel)}, a, b, Panel, Panel, slices.Repeat([]float32{100}, Panel))
	if got := [...]float32{c[0], c[1], c[Panel], c[Panel+1], c[2]}; got != [...]float32{119, 122, 143, 150, 100} {
		t.Errorf("got %v", got)
	}
}

func TestProductTwins(t *testing.T) {
	for rows := 1; rows <= 15; rows++ {
		for _, size := range [][2]int{{1, 16}, {7, 32}, {27, 48}, {400, 80}} {
			depth, width := size[0], size[1]
			compareTwins(t, fmt.Sprint(rows, size), func(b *bench) {
				right, stride := b.noise(depth*(width+3)), width+3
				a := Scattered{b.noise(rows * depth), steps(rows, depth), steps(depth, 1)}
				Product(Scattered{Data: b.noise(rows * width), Rows: steps(rows, width)}, a, right, stride, width, b.noise(width))
				transposed := Scattered{a.Data, steps(depth, rows), steps(rows, 1)}.T()
				overlapping := Scattered{Data: b.noise(rows*5 + width), Rows: steps(rows, 5)}
				Product(overlapping, transposed, right, stride, width, nil)
			})
		}
	}
}

func TestElementwiseTwins(t *testing.T) {
	for n := range 70 { // every length of tail
		compareTwins(t, fmt.Sprint(n), func(b *bench) {
			Blend(b.noise(n), 0.5, b.noise(n), -2)
			Sum(b.noise(n), b.noise(n), b.noise(n))
			Gate(b.noise(n), b.noise(n), b.noise(n))
			b.noise(1)[0] = Dot(b.noise(n), b.noise(n))
			Adam(b.noise(n), b.noise(n), b.positive(n), b.noise(n), AdamStep{Beta1: 0.9, Beta2: 0.99, Rate: 0.1, Keep: 0.95})
			wide := b.noise(n)
			Scale(wide, 40)
			Exp(wide)
		})
	}
}

func TestNormTwins(t *testing.T) {
	for _, rows := range []int{1, 5, 33} {
		for _, width := range []int{16, 48} {
			for _, rectify := range []bool{false, true} {
				compareTwins(t, fmt.Sprint(rows, width, rectify), func(b *bench) {
					x, scales, gain, shift := b.noise(rows*width), b.noise(rows), b.noise(width), b.noise(width)
					Norm(b.noise(len(x)), scales, x, gain, shift, rectify)
					NormBack(b.noise(len(x)), b.noise(width), b.noise(width), b.noise(len(x)), scales, x, gain, shift, rectify)
					ColumnSums(b.noise(width), x)
				})
			}
		}
	}
}

func TestSumRowsTwins(t *testing.T) {
	for _, width := range []int{32, 96} {
		for _, terms := range [][]Term{nil, {{4, 1}}, {{0, 3}, {4, -2}, {2, 1}, {0, 1}}} {
			compareTwins(t, fmt.Sprint(width, terms), func(b *bench) {
				SumRows(b.noise(width), b.noise(5*width), terms)
				SumRowsBack(b.noise(5*width), b.noise(width), terms)
			})
		}
	}
}

func TestRelayTwins(t *testing.T) {
	const places = 20
	compareTwins(t, "relay", func(b *bench) {
		var w Wiring
		for size := 1; size <= 12; size++ {
			var offsets []int32
			for _, place := range b.Perm(places) {
				offsets = append(offsets, int32(place*Message))
			}
			w.Add(offsets[:size], offsets[size:][:size%3])
		}
		said := b.positive(places * Message)
		said[3] = 1e20 // what the loudest member hears must not drown in its own voice
		Relay(b.noise(len(said)), said, &w)
		RelayBack(b.noise(len(said)), b.noise(len(said)), said, &w)
	})
}

func TestTranspose(t *testing.T) {
	const height, width = 37, 5
	src, dst := (&bench{Rand: rand.New(rand.NewPCG(1, 1))}).noise(height*width), make([]float32, height*width)
	Transpose(dst, src, width)
	for i, v := range src {
		if dst[i%width*height+i/width] != v {
			t.Fatalf("element %d is misplaced", i)
		}
	}
}

func TestShortBuffersPanicBeforeTheyReachC(t *testing.T) {
	short, enough := make([]float32, Panel), make([]float32, 2*Panel)
	var w Wiring
	w.Add([]int32{0, Panel}, nil)
	for name, call := range map[string]func(){
		"product": func() {
			Product(Scattered{Data: short, Rows: steps(2, Panel)}, Scattered{enough, steps(2, 1), steps(1, 1)}, enough, Panel, Panel, nil)
		},
		"norm":  func() { Norm(short, enough[:2], enough, short, short, false) },
		"sum":   func() { Sum(enough, enough, short) },
		"relay": func() { Relay(short, short, &w) },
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

func BenchmarkProduct(b *testing.B) {
	const rows, depth, width = 324, 576, 64
	defer func(chosen set) { active = chosen }(active)
	source := bench{Rand: rand.New(rand.NewPCG(1, 1))}
	a, right := Scattered{source.noise(rows * depth), steps(rows, depth), steps(depth, 1)}, source.noise(depth*width)
	c := Scattered{Data: source.noise(rows * width), Rows: steps(rows, width)}
	for _, active = range sets {
		b.Run(active.name(), func(b *testing.B) {
			for b.Loop() {
				Product(c, a, right, width, width, right)
			}
			b.ReportMetric(2*rows*depth*width*float64(b.N)/float64(b.Elapsed().Nanoseconds()), "GFLOP/s")
		})
	}
}
