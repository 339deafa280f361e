// Package eval judges a chess position. It counts terms, such as a knight on
// its square or a rook on an open file, and weighs each for the middlegame and
// the ending. The terms are written here; their weights are learned.
package eval

import "puzzle-arena/solver/chess/internal/board"

// The place of each term, or first of a family of terms, among the weights.
const (
	material       = 0                  // by kind
	placement      = material + 7       // by kind and square, with the own king on files e to h
	mobility       = placement + 6*64   // by kind from the knight, and safe squares reached
	passed         = mobility + 4*28    // by rank
	passedBlocked  = passed + 8         // by rank
	passedFree     = passedBlocked + 8  // by rank: nothing stands on its path or attacks it
	passedEscort   = passedFree + 8     // by rank, times the own king's distance
	passedChaser   = passedEscort + 8   // by rank, times the enemy king's distance
	passedGuarded  = passedChaser + 8   // by rank: its next square is defended
	phalanx        = passedGuarded + 8  // by rank
	supported      = phalanx + 8        // by rank
	shelter        = supported + 8      // by the king's file or one beside it, and the distance of the nearest own pawn
	storm          = shelter + 2*8      // by whether it is blocked, and the distance of the nearest enemy pawn
	zoneAttacks    = storm + 2*8        // by kind: attacks on the squares round the enemy king
	siege          = zoneAttacks + 7    // by whether there is a queen, and the pieces that attack those squares
	safeCheck      = siege + 2*6        // by kind
	threat         = safeCheck + 7      // by who is to move, the attacker (pawn, minor, rook, any on an undefended piece) and the victim
	outpost        = threat + 2*4*7     // by kind
	pawnsWithPiece = outpost + 7        // by kind, times the own pawns
	zoneHoles      = pawnsWithPiece + 7 // by whether there is a queen: attacked squares there that only the king defends
	unstoppable    = zoneHoles + 2      // a passed pawn that the lone king cannot catch
	isolated       = unstoppable + 1
	doubled        = isolated + 1
	backward       = doubled + 1
	exposed        = backward + 1 // an isolated or backward pawn on a half-open file
	pushThreat     = exposed + 1
	bishopPair     = pushThreat + 1
	bishopPawns    = bishopPair + 1 // own pawns on the bishop's colour
	shieldedMinor  = bishopPawns + 1
	openFile       = shieldedMinor + 1
	halfOpenFile   = openFile + 1
	space          = halfOpenFile + 1
	tempo          = space + 1

	// Terms is the number of terms.
	Terms = tempo + 1
)

// A pair holds a middlegame value in its upper half and an ending value in its lower, so that one addition sums both.
type pair int64

func newPair(middle, ending int) pair { return pair(middle)<<32 + pair(ending) }

func (p pair) split() (middle, ending int) { return int((p + 1<<31) >> 32), int(int32(p)) }

// Weights are the values of the terms.
type Weights [Terms]pair

// NewWeights rounds each term's middlegame and ending value, given in turn in hundredths of a pawn.
func NewWeights(values []float32) *Weights {
	round := func(x float32) int { return int(min(max(x, -5000), 5000)+5000.5) - 5000 }
	var w Weights
	for term := range w {
		w[term] = newPair(round(values[2*term]), round(values[2*term+1]))
	}
	return &w
}

// Prior returns the values that learning starts from: the customary worth of the pieces, and nothing else.
func Prior() []float32 {
	values := make([]float32, 2*Terms)
	for kind, worth := range board.Worth {
		values[2*(material+kind)], values[2*(material+kind)+1] = float32(worth), float32(worth)
	}
	return values
}

// Neighbours lists pairs of terms whose weights ought to be alike, such as a piece on
// adjacent squares. Learning leans on them where a term is seldom seen.
func Neighbours() [][2]int {
	var pairs [][2]int
	for i := range 6 * 64 {
		if i%8 < 7 {
			pairs = append(pairs, [2]int{placement + i, placement + i + 1})
		}
		if i%64 < 56 && i >= 64 { // a pawn's worth leaps from rank to rank
			pairs = append(pairs, [2]int{placement + i, placement + i + 8})
		}
	}
	for i := range 4 * 28 {
		if i%28 < 27 {
			pairs = append(pairs, [2]int{mobility + i, mobility + i + 1})
		}
	}
	return pairs
}
