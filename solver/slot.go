package solver

// A Part says which of the things at a cell a slot holds. Games may add their own.
type Part string

// The parts that several games share.
const (
	Content   Part = "cell"  // a digit, letter, symbol, region, number or piece
	RightEdge Part = "right" // a sign or wall on the cell's right
	LowerEdge Part = "below" // a sign or wall under the cell
)

// A Slot is one readable part of a board. It holds one of a few values,
// numbered from 0. Reading, repairing, correcting and undoing all work on slots.
type Slot struct {
	Part Part `json:"part"`
	Cell Cell `json:"cell"`
}

// At returns the slot of a cell's content.
func At(c Cell) Slot { return Slot{Part: Content, Cell: c} }

// Edge returns the edge that s lies on, and false if it lies on none.
func (s Slot) Edge() (Edge, bool) {
	switch s.Part {
	case RightEdge:
		return Edge{A: s.Cell, B: s.Cell.Right()}, true
	case LowerEdge:
		return Edge{A: s.Cell, B: s.Cell.Below()}, true
	}
	return Edge{}, false
}

// A Change records that a slot went from one value to another.
type Change struct {
	Slot Slot `json:"slot"`
	From int  `json:"from"`
	To   int  `json:"to"`
}

// Changes lists the slots in which after differs from before, a board of the same kind and size.
func Changes(before, after Board) []Change {
	var changes []Change
	for _, slot := range before.Slots() {
		if from, to := before.Value(slot), after.Value(slot); from != to {
			changes = append(changes, Change{Slot: slot, From: from, To: to})
		}
	}
	return changes
}

// An Option is one way to read a slot.
type Option struct {
	Value  int     `json:"value"`
	Chance float32 `json:"chance"`
}

// Odds holds the ways to read each slot, likeliest first. A slot that is absent is certain.
type Odds map[Slot][]Option
