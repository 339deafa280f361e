// Package skipgram trains word vectors by skip-gram with negative sampling.
package skipgram

import (
	"math"
	"math/rand/v2"
)

const (
	window    = 6 // the most words to either side that count as context
	negatives = 5 // noise words for each word of the text
	// Words commoner than this share of the text are subsampled.
	commonShare = 5e-5
	// Noise words are drawn from a table of this size, by their counts to this power, as in word2vec.
	noiseSize  = 1 << 21
	noisePower = 0.75
)

// A Model has two vectors for each word. Words with alike In vectors are used
// alike; In·Out grows with the chance that two words stand near each other.
type Model struct {
	Width   int
	In, Out []float32 // [word][Width]
}

// New returns a model of random vectors.
func New(words, width int, rng *rand.Rand) *Model {
	m := &Model{Width: width, In: make([]float32, words*width), Out: make([]float32, words*width)}
	for i := range m.In {
		m.In[i] = (rng.Float32() - 0.5) / float32(width)
	}
	return m
}

// Vectors returns the two vectors of a word.
func (m *Model) Vectors(word int32) (in, out []float32) {
	start := int(word) * m.Width
	return m.In[start : start+m.Width], m.Out[start : start+m.Width]
}

// A Trainer steps a model. It uses one goroutine, so a seed gives one result.
type Trainer struct {
	model *Model
	rng   *rand.Rand
	keep  []float32 // by word, the chance that it survives subsampling
	noise []int32

	kept, near []int32
	targets    targets
}

// NewTrainer needs to know how often the text has each word.
func NewTrainer(model *Model, counts []int, rng *rand.Rand) *Trainer {
	t := &Trainer{model: model, rng: rng}
	var total, damped float64
	for _, count := range counts {
		total += float64(count)
		damped += math.Pow(float64(count), noisePower)
	}
	var filled float64
	for word, count := range counts {
		ratio := commonShare * total / float64(count)
		t.keep = append(t.keep, float32(math.Sqrt(ratio)+ratio))
		filled += math.Pow(float64(count), noisePower) / damped * noiseSize
		for len(t.noise) < int(filled) {
			t.noise = append(t.noise, int32(word))
		}
	}
	return t
}

// Learn takes one gradient step for each pair of near words in a passage.
func (t *Trainer) Learn(passage []int32, rate float32) {
	t.kept = t.kept[:0]
	for _, word := range passage {
		if t.rng.Float32() < t.keep[word] {
			t.kept = append(t.kept, word)
		}
	}
	for i, centre := range t.kept {
		// The whole window shares its noise words, which then stay in the cache.
		t.targets[0] = centre
		for n := 1; n < len(t.targets); n++ {
			t.targets[n] = t.noise[t.rng.IntN(len(t.noise))]
		}
		reach := 1 + t.rng.IntN(window)
		t.near = t.near[:0]
		for _, word := range t.kept[max(i-reach, 0):min(i+reach+1, len(t.kept))] {
			if word != centre {
				t.near = append(t.near, word)
			}
		}
		step(t.model, t.near, &t.targets, rate)
	}
}
