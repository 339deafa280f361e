package readers

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
)

// The network learnt from boards on which all pieces are equally common, so it needs the priors of real games.
const (
	pawnPrior         = 4    // a side starts with eight pawns, and two of most other pieces
	backRankPawnPrior = 0.01 // not 0: a position that is plainly illegal is reported as it stands
)

// By kind of piece: how many a side starts with, and the prior of one more. Nearly every promotion is to a queen.
var (
	startingCount   = [pieceKinds]int{8, 2, 2, 2, 1, 1}
	extraPiecePrior = [pieceKinds]float32{0.001, 0.004, 0.001, 0.004, 0.1, 0.001}
)

// pieceProbs returns each square's probabilities by value, given what stands on all the others.
func (s *scan) pieceProbs() [][]float32 {
	// What was seen stays a close second, so that overruling it always shows as a doubt.
	const closeSecond = 0.7

	seen := make([][]float32, len(s.cells))
	pieces := make([]int, len(s.cells))
	for i, c := range s.cells {
		seen[i] = s.squareProbs(c)
		pieces[i] = argmax(seen[i])
	}

	// Change the square that gains most by it, until none gains.
	weighed := weighByCounts(seen, pieces)
	for {
		square, found := mostImprovable(weighed, pieces)
		if !found {
			break
		}
		pieces[square] = argmax(weighed[square])
		weighed = weighByCounts(seen, pieces)
	}

	for i, probs := range weighed {
		first := argmax(seen[i])
		probs[first] = max(probs[first], closeSecond*slices.Max(probs))
	}
	return weighed
}

// squareProbs returns a square's probabilities by value, from that square alone.
func (s *scan) squareProbs(c solver.Cell) []float32 {
	kinds := slices.Clone(s.probs("piece", c))
	kinds[chess.WhitePawn] *= pawnPrior
	if onBackRank(c) {
		kinds[chess.WhitePawn] *= backRankPawnPrior
	}

	colours := s.probs("colour", c)
	probs := []float32{kinds[0]}
	for piece := chess.WhitePawn; piece <= chess.BlackKing; piece++ {
		probs = append(probs, kinds[kindOf(piece)+1]*colours[colourOf(piece)])
	}
	return probs
}

// weighByCounts makes a piece less likely on a square if the other squares hold a full set of it.
func weighByCounts(seen [][]float32, pieces []int) [][]float32 {
	var counts [chess.BlackKing + 1]int
	for _, piece := range pieces {
		counts[piece]++
	}

	weighed := make([][]float32, len(seen))
	for square := range seen {
		weighed[square] = slices.Clone(seen[square])
		for piece := chess.WhitePawn; piece <= chess.BlackKing; piece++ {
			elsewhere := counts[piece] - oneIf(pieces[square] == piece)
			if elsewhere >= startingCount[kindOf(piece)] {
				weighed[square][piece] *= extraPiecePrior[kindOf(piece)]
			}
		}
	}
	return weighed
}

// mostImprovable returns the square whose piece is furthest behind its likeliest one.
func mostImprovable(weighed [][]float32, pieces []int) (best int, found bool) {
	const minGain = 1.001 // above 1, so that rounding cannot keep the search going
	bestGain := float32(minGain)
	for square, probs := range weighed {
		gain := slices.Max(probs) / probs[pieces[square]]
		if gain > bestGain {
			best, bestGain = square, gain
		}
	}
	return best, bestGain > minGain
}
