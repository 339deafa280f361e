// Package rank weighs evidence. It sees numbers only, never a word.
//
// A puzzle follows one of a few themes, such as "the answer follows each clue"
// or "each clue is one of its kind". Under a theme, the pieces of evidence for
// a clue add up, and the clues multiply, so one clue without a link costs more
// than a second link for another gains. A candidate's odds are the sum over the themes.
package rank

import "math"

// Themes is how many explanations a candidate is tried under.
const Themes = 4

// A Feature is a measurement, to be multiplied by the weight with that index.
type Feature struct {
	Weight int32
	Value  float32
}

// A Piece is one piece of evidence that a clue and a candidate belong together.
type Piece struct {
	Kind     int
	Features []Feature
}

// A Candidate is a possible answer.
type Candidate struct {
	Traits []float32 // the first is 1
	Clues  [][]Piece // every clue has at least one piece
}

// A Layout says where in the flat list of weights each of them is. The
// features' weights come first, and then a block for each theme.
type Layout struct {
	Features, Kinds, Traits int
}

// The start of a theme's block.
const (
	gain       = iota // the exponent of a clue's evidence
	saturation        // how much of it is taken back once the evidence is ample
	shapeWeights
)

// Size is the number of weights.
func (l Layout) Size() int { return l.block(Themes) + l.Traits }

func (l Layout) block(theme int) int { return l.Features + theme*(shapeWeights+l.Kinds+l.Traits) }

// Gain is the index of the exponent of a clue's evidence.
func (l Layout) Gain(theme int) int { return l.block(theme) + gain }

// Saturation is the index of the part of the gain that ample evidence loses.
func (l Layout) Saturation(theme int) int { return l.block(theme) + saturation }

// Affinity is the index of the logarithm of what a kind of evidence is worth under a theme.
func (l Layout) Affinity(theme, kind int) int { return l.block(theme) + shapeWeights + kind }

// ThemeTrait is the index of what a theme adds to the weight of a trait.
func (l Layout) ThemeTrait(theme, trait int) int { return l.Affinity(theme, l.Kinds) + trait }

// Trait is the index of the weight that a trait has under every theme.
func (l Layout) Trait(trait int) int { return l.block(Themes) + trait }

// A Model scores candidates. It is safe for concurrent use.
type Model struct {
	Layout
	Weights    []float64
	affinities [][Themes]float64 // by kind
}

// NewModel keeps the weights, of which there must be layout.Size().
func NewModel(layout Layout, weights []float64) *Model {
	m := &Model{Layout: layout, Weights: weights, affinities: make([][Themes]float64, layout.Kinds)}
	for kind := range m.affinities {
		for theme := range Themes {
			m.affinities[kind][theme] = math.Exp(weights[layout.Affinity(theme, kind)])
		}
	}
	return m
}

// Worth is what a piece adds to its clue's evidence under a theme.
func (m *Model) Worth(piece Piece, theme int) float64 {
	return m.strength(piece) * m.affinities[piece.Kind][theme]
}

func (m *Model) strength(piece Piece) float64 {
	var logit float64
	for _, feature := range piece.Features {
		logit += m.Weights[feature.Weight] * float64(feature.Value)
	}
	return math.Exp(logit)
}

// A Score is a candidate's share of the odds, by theme.
type Score [Themes]float64

// Total is the share over all themes.
func (s Score) Total() (total float64) {
	for _, share := range s {
		total += share
	}
	return total
}

// Theme is the likeliest one.
func (s Score) Theme() (best int) {
	for theme, share := range s {
		if share > s[best] {
			best = theme
		}
	}
	return best
}

// Scores returns the candidates' shares, which add up to 1.
func (m *Model) Scores(candidates []Candidate) []Score {
	return m.forward(candidates, &tape{})
}

// evidenceLogs holds, by theme, the sums over a candidate's clues of log(evidence) and log(1 + evidence).
type evidenceLogs [Themes][shapeWeights]float64

// A tape keeps what the backward pass needs of the forward one.
type tape struct {
	strengths []float64         // by piece
	evidence  [][Themes]float64 // by candidate and clue
	logs      []evidenceLogs    // by candidate
}

func (m *Model) forward(candidates []Candidate, t *tape) []Score {
	t.strengths = t.strengths[:0]
	t.evidence = t.evidence[:0]
	t.logs = t.logs[:0]
	scores := make([]Score, len(candidates))
	for i, candidate := range candidates {
		logs := m.weighClues(candidate, t)
		for theme := range Themes {
			logit := m.Weights[m.Gain(theme)]*logs[theme][gain] - m.Weights[m.Saturation(theme)]*logs[theme][saturation]
			own := m.Weights[m.ThemeTrait(theme, 0):]
			shared := m.Weights[m.Trait(0):]
			for trait, value := range candidate.Traits {
				logit += (own[trait] + shared[trait]) * float64(value)
			}
			scores[i][theme] = logit
		}
	}
	softmax(scores)
	return scores
}

// softmax turns logits into shares that add up to 1, in place.
func softmax(scores []Score) {
	highest := math.Inf(-1)
	for i := range scores {
		for _, logit := range scores[i] {
			highest = max(highest, logit)
		}
	}
	var sum float64
	for i := range scores {
		for theme, logit := range scores[i] {
			scores[i][theme] = math.Exp(logit - highest)
			sum += scores[i][theme]
		}
	}
	for i := range scores {
		for theme := range Themes {
			scores[i][theme] /= sum
		}
	}
}

// weighClues multiplies the clues' evidence, so that it takes one logarithm and not one for each clue.
func (m *Model) weighClues(candidate Candidate, t *tape) (logs evidenceLogs) {
	for theme := range logs {
		logs[theme] = [shapeWeights]float64{1, 1}
	}
	for _, pieces := range candidate.Clues {
		var evidence [Themes]float64
		for _, piece := range pieces {
			strength := m.strength(piece)
			t.strengths = append(t.strengths, strength)
			for theme, affinity := range &m.affinities[piece.Kind] {
				evidence[theme] += strength * affinity
			}
		}
		t.evidence = append(t.evidence, evidence)
		for theme, sum := range evidence {
			logs[theme][gain] *= sum
			logs[theme][saturation] *= 1 + sum
		}
	}
	for theme, products := range logs {
		logs[theme] = [shapeWeights]float64{math.Log(products[gain]), math.Log(products[saturation])}
	}
	t.logs = append(t.logs, logs)
	return logs
}
