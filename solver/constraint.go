package solver

// Constraints say what a graph's factors mean. A network must learn that; elimination is told.
type Constraints struct {
	Rivals   [][]int // at most one node of each holds
	Needed   [][]int // at least one node of each holds
	Supports []Group // no listener holds unless a member does
}

// AtMostOne joins groups of nodes that exclude each other.
func (p *Planes) AtMostOne(family int, groups ...[]int) {
	p.Join(family, groups...)
	p.Constraints.Rivals = append(p.Constraints.Rivals, groups...)
}

// ExactlyOne joins groups in each of which one node holds. An empty group says nothing.
func (p *Planes) ExactlyOne(family int, groups ...[]int) {
	p.AtMostOne(family, groups...)
	p.Constraints.Needed = append(p.Constraints.Needed, groups...)
}

// Support tells listeners of the members, one of which must hold if any of them does.
func (p *Planes) Support(family int, members, listeners []int) {
	p.Tell(family, members, listeners)
	p.Constraints.Supports = append(p.Constraints.Supports, Group{Members: members, Listeners: listeners})
}
