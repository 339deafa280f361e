package solver

// A Playable puzzle can be solved move by move, by a network or a search. Every grid game's is.
type Playable interface {
	Puzzle
	// Play needs a puzzle that passes Check.
	Play() Moves
}

// Moves is a puzzle as the arena plays it. A move is the number of a node of its
// planes, and a position is the moves made so far, in order.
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

// Planes is what a network sees of a puzzle: statements that may hold, such as
// "this cell is a 7", as nodes, and the puzzle's constraints as groups of them.
type Planes struct {
	Features [][7]float32
	Cells    [][]Cell  // that each node is about
	Families [][]Group // a family is the groups of one kind of constraint
	// Questions are lists of moves of which exactly one holds. A node in none is only there to think with.
	Questions [][]int
	Givens    []int // nodes that hold from the start
}

// A Group's Listeners hear its Members. Without Listeners, its Members hear each other.
type Group = struct{ Members, Listeners []int }

// NewPlanes returns planes without nodes.
func NewPlanes(families int) *Planes { return &Planes{Families: make([][]Group, families)} }

// Layout returns p, for the Moves that embed it.
func (p *Planes) Layout() *Planes { return p }

// Node adds a node and returns its number.
func (p *Planes) Node(cells []Cell, features ...float32) int {
	var all [7]float32
	copy(all[:len(features)], features)
	p.Features, p.Cells = append(p.Features, all), append(p.Cells, cells)
	return len(p.Cells) - 1
}

// Join lets the nodes of each group hear each other.
func (p *Planes) Join(family int, groups ...[]int) {
	for _, members := range groups {
		if len(members) > 1 {
			p.Families[family] = append(p.Families[family], Group{Members: members})
		}
	}
}

// Tell lets some nodes hear others.
func (p *Planes) Tell(family int, members, listeners []int) {
	if len(members) > 0 && len(listeners) > 0 {
		p.Families[family] = append(p.Families[family], Group{members, listeners})
	}
}

// Flag is the feature for a condition: 1 or 0.
func Flag(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}
