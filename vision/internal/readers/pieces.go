package readers

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/chess"
)

// The network learnt from boards on which all pieces are equally common. In
// games pawns are many, and nearly every piece beyond the starting set is a queen.
const pawnWeight, pawnOnBackRank = 4, 0.01

var (
	startingSet = [pieceKinds]int{8, 2, 2, 2, 1, 1}
	oneMore     = [pieceKinds]float32{0.001, 0.004, 0.001, 0.004, 0.1, 0.001}
)

// pieceChances returns each square's chances by value, given what stands on all the others.
func (s *sheet) pieceChances() [][]float32 {
	seen, pieces := make([][]float32, len(s.cells)), make([]int, len(s.cells))
	var counts [chess.BlackKing + 1]int
	for i, c := range s.cells {
		seen[i] = s.seenOn(c)
		pieces[i] = argmax(seen[i])
		counts[pieces[i]]++
	}
	weighed := make([][]float32, len(seen))
	for {
		square, gain := -1, float32(1.001)
		for i := range seen {
			weighed[i] = slices.Clone(seen[i])
			for piece := chess.WhitePawn; piece <= chess.BlackKing; piece++ {
				if kind := (piece - 1) % pieceKinds; counts[piece]-flag(pieces[i] == piece) >= startingSet[kind] {
					weighed[i][piece] *= oneMore[kind]
				}
			}
			if better := slices.Max(weighed[i]) / weighed[i][pieces[i]]; better > gain {
				square, gain = i, better
			}
		}
		if square < 0 {
			break
		}
		counts[pieces[square]]--
		pieces[square] = argmax(weighed[square])
		counts[pieces[square]]++
	}
	for i, chances := range weighed { // what was seen stays a close second, so that overruling it always shows as a doubt
		first := argmax(seen[i])
		chances[first] = max(chances[first], 0.7*slices.Max(chances))
	}
	return weighed
}

func (s *sheet) seenOn(c solver.Cell) []float32 {
	kinds, colours := slices.Clone(s.chances("piece", c)), s.chances("colour", c)
	if kinds[chess.WhitePawn] *= pawnWeight; c.Row == 0 || c.Row == chessSide-1 {
		kinds[chess.WhitePawn] *= pawnOnBackRank
	}
	chances := []float32{kinds[0]}
	for piece := range chess.BlackKing {
		chances = append(chances, kinds[piece%pieceKinds+1]*colours[piece/pieceKinds])
	}
	return chances
}
