package solver

// A Playable puzzle can be solved move by move, by a network or a search. Every grid game's is.
type Playable interface {
	Puzzle
	// Play needs a puzzle that passes Check.
	Play() Moves
}

// Moves is a puzzle as the arena plays it. A move is the number of a node of its
// factor graph, and a position is the moves made so far, in order.
type Moves interface {
	Layout() *Planes
	// Allows reports whether a move breaks no rule at once. It neither propagates
	// nor looks ahead; allowed moves that answer every question make a solution.
	Allows(made []int, move int) bool
	Fill(made []int) Fill
	// Holding lists the nodes that are true of an answer.
	Holding(answer Fill) []int
}

// Sequenced moves are made in an order that the game lays down.
type Sequenced interface {
	Moves
	// Ask returns the moves among which the next is chosen; none when the board is full.
	Ask(made []int) []int
}

// Planes is a puzzle's factor graph, which is what a network sees of it. Its nodes are statements
// that may hold, such as "this cell is a 7", and its groups, the factors, are the puzzle's constraints.
type Planes struct {
	Features [][7]float32
	Cells    [][]Cell  // that each node is about
	Families [][]Group // a family is the groups of one kind of constraint
	// Questions are lists of moves of which exactly one holds. A node in none is auxiliary: it only passes messages.
	Questions [][]int
	Givens    []int // nodes that hold from the start

	Constraints Constraints
}

// A Group is a factor: messages go from its Members to its Listeners.
// Without Listeners, they go between its Members.
type Group = struct{ Members, Listeners []int }

// NewPlanes returns a factor graph without nodes.
func NewPlanes(families int) *Planes { return &Planes{Families: make([][]Group, families)} }

// Layout returns p, for the Moves that embed it.
func (p *Planes) Layout() *Planes { return p }

// Node adds a node and returns its number.
func (p *Planes) Node(cells []Cell, features ...float32) int {
	var all [7]float32
	copy(all[:len(features)], features)
	p.Features = append(p.Features, all)
	p.Cells = append(p.Cells, cells)
	return len(p.Cells) - 1
}

// Join adds an undirected factor for each group: its nodes pass messages to each other.
func (p *Planes) Join(family int, groups ...[]int) {
	for _, members := range groups {
		if len(members) > 1 {
			p.Families[family] = append(p.Families[family], Group{Members: members})
		}
	}
}

// Tell adds a directed factor: the members send messages to the listeners.
func (p *Planes) Tell(family int, members, listeners []int) {
	if len(members) > 0 && len(listeners) > 0 {
		p.Families[family] = append(p.Families[family], Group{Members: members, Listeners: listeners})
	}
}

// Flag is the feature for a condition: 1 or 0.
func Flag(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}
