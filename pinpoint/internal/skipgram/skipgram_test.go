package skipgram

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func cosine(a, b []float32) float64 {
	var ab, aa, bb float64
	for i := range a {
		ab += float64(a[i] * b[i])
		aa += float64(a[i] * a[i])
		bb += float64(b[i] * b[i])
	}
	return ab / math.Sqrt(aa*bb)
}

func TestWordsOfOneTopicEndUpAlike(t *testing.T) {
	const topics, wordsEach = 8, 10
	rng := rand.New(rand.NewPCG(1, 2))
	model := New(topics*wordsEach, 16, rng)
	trainer := NewTrainer(model, slices.Repeat([]int{100}, topics*wordsEach), rng)
	for n := range 800 {
		passage := make([]int32, 200)
		for i := range passage {
			passage[i] = int32(n%topics*wordsEach + rng.IntN(wordsEach))
		}
		trainer.Learn(passage, 0.05)
	}
	first, _ := model.Vectors(0)
	for word := int32(1); word < topics*wordsEach; word++ {
		other, _ := model.Vectors(word)
		alike := cosine(first, other)
		sameTopic := word < wordsEach
		if (alike > 0.7) != sameTopic {
			t.Errorf("words 0 and %d have a cosine of %.2f", word, alike)
		}
	}
}

func TestTheFastStepMatchesThePlainOne(t *testing.T) {
	for _, width := range []int{7, 16, 128} {
		rng := rand.New(rand.NewPCG(3, 4))
		fast := New(6, width, rng)
		for i := range fast.In {
			fast.In[i], fast.Out[i] = rng.Float32()-0.5, rng.Float32()-0.5
		}
		plain := &Model{Width: width, In: slices.Clone(fast.In), Out: slices.Clone(fast.Out)}
		words := []int32{1, 5, 1}
		to := &targets{0, 5, 2, 2, 3, 4}
		step(fast, words, to, 0.1)
		stepPlain(plain, words, to, 0.1)
		want := slices.Concat(plain.In, plain.Out)
		for i, got := range slices.Concat(fast.In, fast.Out) {
			if math.Abs(float64(got-want[i])) > 1e-5 {
				t.Fatalf("width %d: weight %d is %v, not %v", width, i, got, want[i])
			}
		}
	}
}

func BenchmarkLearn(b *testing.B) {
	const words = 100_000
	rng := rand.New(rand.NewPCG(5, 6))
	trainer := NewTrainer(New(words, 128, rng), slices.Repeat([]int{10}, words), rng)
	passage := make([]int32, 1000)
	defer func(chosen func(*Model, []int32, *targets, float32)) { step = chosen }(step)
	for _, name := range []string{"chosen", "plain"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for i := range passage {
					passage[i] = rng.Int32N(words)
				}
				trainer.Learn(passage, 0.02)
			}
		})
		step = stepPlain
	}
}
