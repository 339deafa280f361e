package search

import ab "puzzle-arena/solver/internal/alphabeta"

// maxExtendedLength stops extensions at this multiple of the iteration's depth, so that a run of checks ends.
const maxExtendedLength = 2

// Singular extensions: the hash move is searched deeper if every other move falls well short of its score.
const (
	singularMinDepth      = 6  // the test is a search of its own, too costly near the leaves
	singularTTDepthSlack  = 3  // how much shallower the hash move's score may be and still be trusted
	singularMarginPer2Ply = 3  // how far short: a deep node must be clearer, as extending it costs more
	doubleExtensionMargin = 25 // a quarter of a pawn further short earns a second ply
	negativeExtension     = -2 // a hash move that is one good move among several needs less depth
)

// extension returns the plies to add for a move that is the one reply, a safe check, part of a combination or singular.
// In finding out, it may learn that other moves fail high as well: a multi-cut.
func (s *Searcher) extension(n *node, c candidate, oneReply bool) (plies int, multiCut bool) {
	if oneReply {
		return 1, false
	}
	f := &s.stack[n.ply]
	if n.depth >= singularMinDepth && c.Move == n.ttMove() && f.excluded == 0 && n.ttMoveIsGood() {
		return s.singularExtension(n)
	}
	safeCheck := c.givesCheck && (c.favoured || f.SEEAtLeast(c.Move, 0))
	return oneIf(safeCheck || c.favoured && f.combination), false
}

// ttMoveIsGood reports whether a search of nearly this depth has shown that the hash move reaches its score.
func (n *node) ttMoveIsGood() bool {
	return n.tt.Bound&ab.Lower != 0 && n.tt.Depth >= n.depth-singularTTDepthSlack && !ab.IsDecisive(n.tt.Score)
}

// singularExtension searches the node without its hash move, at half the depth.
func (s *Searcher) singularExtension(n *node) (plies int, multiCut bool) {
	f := &s.stack[n.ply]
	singularBeta := n.tt.Score - singularMarginPer2Ply*n.depth/2
	f.excluded = n.ttMove()
	score := s.search(n.ply, (n.depth-1)/2, singularBeta-1, singularBeta, n.cutNode)
	f.excluded = 0

	switch {
	case !n.pvNode && score < singularBeta-doubleExtensionMargin && n.ply < s.RootDepth:
		return 2, false
	case score < singularBeta:
		return 1, false
	case n.tt.Score >= n.beta || n.cutNode:
		return negativeExtension, singularBeta >= n.beta && !n.pvNode
	}
	return 0, false
}
