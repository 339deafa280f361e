package readers

// turnHead says of a cell by how many quarter turns its symbol lies, counted from class 1. Class 0 is an empty cell.
const (
	turnHead     = "turn"
	quarterTurns = 4
)

// turnsToUpright returns the quarter turns that stand the board up. A 6, a 9 or an 8 cannot tell, so all cells vote.
func (s *scan) turnsToUpright() int {
	votes := make([]float32, quarterTurns)
	for _, c := range s.cells {
		for turns, prob := range s.probs(turnHead, c)[1:] {
			votes[turns] += prob
		}
	}
	votes[0]++ // what an empty board leaves to chance is upright
	return (quarterTurns - argmax(votes)) % quarterTurns
}
