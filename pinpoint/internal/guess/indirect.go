package guess

import (
	"math"

	"puzzle-arena/internal/words/rank"
)

// A meaning is a clue laid out to be compared with many candidates.
type meaning struct {
	gist    profile
	profile map[int32]float32 // of length 1
	terms   map[int32]float32 // the clue's own words, by the weight of their role
	classes map[int32]float32
}

func (l *Library) meaningOf(clue *Clue) meaning {
	whole := newProfile(l.Words, clue.lookups)
	m := meaning{gist: whole.gist(), profile: map[int32]float32{}, terms: map[int32]float32{}}
	m.classes = classesOf(l.Words, clue.lookups)
	for _, linked := range whole.unit() {
		m.profile[linked.word] = linked.score
	}
	for _, v := range clue.lookups {
		if v.role == neighbour {
			continue
		}
		for _, word := range l.places[v.Term] {
			m.terms[word] = max(m.terms[word], roleWeights[v.role])
		}
	}
	return m
}

// indirectPieces appends the evidence that needs no link from the clue to the candidate.
func (s *Shortlist) indirectPieces(pieces []rank.Piece, pool *featurePool, clue meaning, word *portrait) []rank.Piece {
	const (
		leastBridge  = 0.002 // a weaker one is not worth a piece
		overlapFloor = 0.01  // keeps the logarithm finite
	)
	var shared, back float32
	for _, linked := range word.profile {
		shared += linked.score * clue.profile[linked.word]
		back = max(back, linked.score*clue.terms[linked.word])
	}
	pieces = append(pieces, pool.plainPiece(overlap, (log(shared+overlapFloor)+3)/1.5))
	if back > 0 {
		pieces = append(pieces, pool.plainPiece(linkBack, log(back)+2.5))
	}
	if span := s.bridge(clue, word); span > leastBridge {
		pieces = append(pieces, pool.plainPiece(bridge, (log(span)+3)/2))
	}
	return pieces
}

// bridge sums the clue's links to words that are like the candidate: one to "inn" speaks for "motel".
func (s *Shortlist) bridge(clue meaning, word *portrait) (sum float32) {
	const unrelated = 0.45 // up to this cosine
	for _, linked := range clue.gist {
		likeness := s.tables.Words[linked.word].In.Dot(word.vector) - unrelated
		if likeness > 0 && linked.word != word.word {
			sum += linked.score * likeness * likeness
		}
	}
	return sum
}

func log(value float32) float32 { return float32(math.Log(float64(value))) }
