package skipgram

// targets are a word of the text, and then the noise words.
type targets = [1 + negatives]int32

// step draws the words of a window towards the first target and pushes them
// from the others. All the errors are measured before any vector moves, which
// makes it two small matrix products. With AVX2, a twin replaces it.
var step = stepPlain

func stepPlain(m *Model, words []int32, to *targets, rate float32) {
	var outs [len(to)][]float32
	for n, target := range to {
		_, outs[n] = m.Vectors(target)
	}
	var deltas [2 * window][len(to)]float32
	for w, word := range words {
		in, _ := m.Vectors(word)
		for n, out := range outs {
			var dot float32
			for i, value := range in {
				dot += value * out[i]
			}
			deltas[w][n] = -rate * sigmoid(dot)
		}
		deltas[w][0] += rate
	}
	for i := range m.Width {
		var changes [len(to)]float32
		for w, word := range words {
			in := &m.In[int(word)*m.Width+i]
			before := *in
			for n, delta := range &deltas[w] {
				changes[n] += delta * before
				*in += delta * outs[n][i]
			}
		}
		for n, change := range changes {
			outs[n][i] += change
		}
	}
}

// sigmoid is within 0.001 of the logistic function, by (1 + x/256)^256 for the exponential.
func sigmoid(x float32) float32 {
	power := 1 + min(max(x, -16), 16)/256
	for range 8 {
		power *= power
	}
	return power / (1 + power)
}
