package search

import "math"

// Late move reductions: the later a move comes in the order, the less likely it is best, and the less depth it gets.
const (
	lmrMinDepth = 3 // below it, there is no ply to take off

	// Reductions are summed in hundredths of a ply, so that small reasons add up.
	onePly = 100

	// The usual reduction is lmrBase + lmrScale × ln depth × ln moves, which grows ever more slowly with both.
	lmrBase     = 80
	lmrScale    = 44
	lmrMaxIndex = 63 // greater depths and counts share the table's last entry

	lmrCutNode      = 130 // one of the first moves should have failed high
	lmrNotImproving = 50  // a side whose position is getting worse seldom has a late surprise
	lmrNoisyTTMove  = 60  // where a capture is best, the other moves seldom matter
	lmrManyCutoffs  = 70  // where the replies keep failing high, one more move will be refuted too
	lmrPVNode       = -50 // errors on the principal variation reach the root
	lmrWasPV        = -70 // and a position that has been on it may return there

	// Forcing moves, and a move that has just caused a cutoff, get a ply back.
	lmrCheck  = -onePly
	lmrNoisy  = -onePly
	lmrKiller = -onePly

	lmrHistoryDivisor = 110 // the best record is worth about five plies
	manyCutoffs       = 3
)

// A reduced move that beats the best by over half a pawn may be better still, and is searched again one ply deeper.
// One that barely beats it gets a ply less.
const (
	shallowerMargin    = 6
	deeperMargin       = 60
	deeperMarginPerPly = 2
)

// Hindsight: a reduced move is judged again once its position has been evaluated.
const (
	hindsightDeepReduction = 3  // so large a reduction gives a ply back if the move has gained
	hindsightLoss          = 60 // and any reduction takes another if the move has lost this much
)

// lmrTable holds the usual reductions, by depth and by the number of moves searched.
var lmrTable [lmrMaxIndex + 1][lmrMaxIndex + 1]int16

func init() {
	for depth := 1; depth <= lmrMaxIndex; depth++ {
		for moves := 1; moves <= lmrMaxIndex; moves++ {
			lmrTable[depth][moves] = int16(lmrBase + lmrScale*math.Log(float64(depth))*math.Log(float64(moves)))
		}
	}
}

// lmrDepth is about the depth at which the next quiet move would be searched. It serves nodes near the leaves.
func (n *node) lmrDepth() int {
	reduction := int(lmrTable[n.depth][min(n.moveCount, lmrMaxIndex)])
	return max(n.depth-reduction/onePly, 0)
}

// lateMoveReduction returns the plies to take off a move.
func (s *Searcher) lateMoveReduction(n *node, c candidate) int {
	if c.favoured {
		return 0
	}
	f := &s.stack[n.ply]
	reduction := int(lmrTable[min(n.depth, lmrMaxIndex)][min(n.moveCount, lmrMaxIndex)])
	reduction += lmrCutNode * oneIf(n.cutNode)
	reduction += lmrNotImproving * oneIf(!n.improving)
	reduction += lmrNoisyTTMove * oneIf(n.tt.Move != 0 && f.Noisy(n.ttMove()))
	reduction += lmrManyCutoffs * oneIf(s.stack[n.ply+1].cutoffs > manyCutoffs)
	reduction += lmrPVNode * oneIf(n.pvNode)
	reduction += lmrWasPV * oneIf(n.pvNode || n.tt.PV)
	reduction += lmrCheck * oneIf(c.givesCheck)
	if c.quiet {
		reduction -= s.quietHistory(f, c.Move) / lmrHistoryDivisor
		reduction += lmrKiller * oneIf(c.Move == f.killer)
	} else {
		reduction += lmrNoisy
	}
	return reduction / onePly
}

// hindsight returns the plies to add to a node, given the reduction of the move that led to it.
func (s *Searcher) hindsight(n *node) int {
	f, before := &s.stack[n.ply], &s.stack[max(n.ply-1, 0)]
	if f.reduction == 0 || f.inCheck() || before.inCheck() {
		return 0
	}
	moverGain := -f.staticEval - before.staticEval
	switch {
	case f.reduction >= hindsightDeepReduction && moverGain > 0:
		return 1
	case n.depth > 1 && moverGain < -hindsightLoss:
		return -1
	}
	return 0
}

// secondLook returns the plies to add to the full depth of a reduced move that has beaten alpha.
func (n *node) secondLook(score, depth int) int {
	switch {
	case n.ply == 0:
		return 0
	case score > n.bestScore+deeperMargin+deeperMarginPerPly*depth:
		return 1
	case score < n.bestScore+shallowerMargin:
		return -1
	}
	return 0
}
