package duel

import "slices"

// A Tree is a game with all that is said about it: side lines, comments, marks, clocks and a review's findings.
// Unlike a Game it changes in place, so a goroutine that needs one takes a Clone.
type Tree struct {
	root     *Node
	tags     []Tag
	declared Outcome
}

// A Node is a position of a tree, with the move that led to it.
type Node struct {
	Notes
	parent   *Node
	children []*Node // the first goes on with this node's line
	last     *step
}

// NewTree returns a tree whose only line is a game.
func NewTree(game Game) *Tree {
	t := &Tree{root: &Node{last: game.Until(0).last}}
	t.SetMainLine(game)
	return t
}

// Root returns the first position.
func (t *Tree) Root() *Node { return t.root }

// End returns the last position of the main line.
func (t *Tree) End() *Node { return t.root.LineEnd() }

// MainLine lists the first position, and the one after each move of the main line.
func (t *Tree) MainLine() []*Node {
	var line []*Node
	for n := t.root; n != nil; n = n.Next() {
		line = append(line, n)
	}
	return line
}

// Game returns the main line, with the tags and the result.
func (t *Tree) Game() Game { return Game{last: t.End().last, tags: t.tags, declared: t.declared} }

// SetMainLine makes a game from the same start the main line, and takes its tags and result.
// What hangs on the moves that it shares with the tree stays. What follows its last move goes.
func (t *Tree) SetMainLine(game Game) {
	t.tags = game.tags
	t.declared = game.declared
	steps := make([]*step, game.Plies())
	for s := game.last; s.before != nil; s = s.before {
		steps[s.plies-1] = s
	}
	n := t.root
	for _, s := range steps {
		if n.last == s.before && n.Child(s.move) == nil { // the move need not be played again
			n.children = append(n.children, &Node{parent: n, last: s})
		}
		n = n.Add(s.move)
		n.putFirst()
	}
	n.children = nil
}

// Branch is Add for a game that is over, whose main line must not grow. A move after
// its end goes into a side line that repeats the last move, as in printed notes.
func (t *Tree) Branch(from *Node, move Move) *Node {
	if from != t.End() || from.parent == nil {
		return from.Add(move)
	}
	for _, other := range from.parent.children[1:] {
		if other.Move().ID == from.Move().ID {
			return other.Add(move)
		}
	}
	return from.parent.addNew(from.Move()).Add(move)
}

// Annotated reports whether the tree has more than the moves of its main line.
func (t *Tree) Annotated() bool {
	return slices.ContainsFunc(t.MainLine(), func(n *Node) bool { return len(n.children) > 1 || !n.isEmpty() })
}

// Clone returns a copy that changes apart from the tree.
func (t *Tree) Clone() *Tree {
	return &Tree{root: t.root.clone(nil), tags: t.tags, declared: t.declared}
}

func (n *Node) clone(parent *Node) *Node {
	twin := &Node{Notes: n.Notes, parent: parent, last: n.last}
	twin.Marks = slices.Clone(n.Marks)
	twin.Commands = slices.Clone(n.Commands)
	for _, child := range n.children {
		twin.children = append(twin.children, child.clone(twin))
	}
	return twin
}

// Find returns the node that stands where one of a clone does, or the nearest before it.
func (t *Tree) Find(twin *Node) *Node {
	if twin.parent == nil {
		return t.root
	}
	parent := t.Find(twin.parent)
	for _, child := range parent.children {
		if child.last == twin.last {
			return child
		}
	}
	return parent
}

// Game returns the moves up to the node, without tags or a result.
func (n *Node) Game() Game { return Game{last: n.last} }

// Position returns the position after the node's move.
func (n *Node) Position() Position { return n.last.position }

// Move returns the move that led here, which at the root is the zero Move.
func (n *Node) Move() Move { return n.last.move }

// Plies returns the number of moves from the root.
func (n *Node) Plies() int { return n.last.plies }

// Parent returns the position before the node's move, or nil at the root.
func (n *Node) Parent() *Node { return n.parent }

// Children lists the next move of the node's line, then the side lines in its place. The caller must not change it.
func (n *Node) Children() []*Node { return n.children }

// Next returns the next move of the node's line, or nil.
func (n *Node) Next() *Node {
	if len(n.children) == 0 {
		return nil
	}
	return n.children[0]
}

// LineEnd returns the last position of the node's line.
func (n *Node) LineEnd() *Node {
	for n.Next() != nil {
		n = n.Next()
	}
	return n
}

// SideLine returns the first move of the innermost side line that the node lies in, or nil on the main line.
func (n *Node) SideLine() *Node {
	for ; n.parent != nil; n = n.parent {
		if n.parent.Next() != n {
			return n
		}
	}
	return nil
}

// Add returns the node after a legal move. A move that is new goes on with the line, or else starts a side line.
func (n *Node) Add(move Move) *Node {
	if known := n.Child(move); known != nil {
		return known
	}
	return n.addNew(move)
}

// Child returns the node after a move, or nil if the tree does not have it.
func (n *Node) Child(move Move) *Node {
	for _, child := range n.children {
		if child.Move().ID == move.ID {
			return child
		}
	}
	return nil
}

func (n *Node) addNew(move Move) *Node {
	child := &Node{parent: n, last: n.Game().After(move).last}
	n.children = append(n.children, child)
	return child
}

// Promote has the side line that the node lies in change places with the line that it branches from.
func (n *Node) Promote() {
	if start := n.SideLine(); start != nil {
		start.putFirst()
	}
}

func (n *Node) putFirst() {
	n.Delete()
	n.parent.children = slices.Insert(n.parent.children, 0, n)
}

// Delete takes a move out of its tree, with all that follows it. The root stays.
func (n *Node) Delete() {
	if n.parent != nil {
		n.parent.children = slices.DeleteFunc(n.parent.children, func(child *Node) bool { return child == n })
	}
}
