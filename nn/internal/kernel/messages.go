package kernel

import "math"

// MessageSize is the number of floats that a node sends to a group.
const MessageSize = 8

// groupHeader is the number of counts that start a packed group.
const groupHeader = 2

// Groups lists groups of messages, each named by its offset in a slice. It serves one goroutine.
type Groups struct {
	packed  Offsets   // for each group: the counts of its members and listeners, then their offsets
	scratch []float32 // two messages for each member of the largest group
	extent  int       // of the slice that the offsets need
}

// Reset removes every group.
func (g *Groups) Reset() {
	g.packed = g.packed[:0]
	g.extent = 0
}

// Add adds a group. Its listeners receive from its members; if it has none, its members receive from each other.
func (g *Groups) Add(members, listeners []int32) {
	g.packed = append(g.packed, int32(len(members)), int32(len(listeners)))
	start := len(g.packed)
	g.packed = append(g.packed, members...)
	g.packed = append(g.packed, listeners...)

	for _, offset := range g.packed[start:] {
		// Read as unsigned, a negative offset is too large for any slice.
		g.extent = max(g.extent, int(uint32(offset))+MessageSize)
	}
	need := 2 * MessageSize * len(members)
	if need > len(g.scratch) {
		g.scratch = make([]float32, need)
	}
}

// eachReceiver visits each receiver of each group, with the members that it receives from.
func (g *Groups) eachReceiver(visit func(receiver int32, senders []int32)) {
	var others []int32
	for rest := g.packed; len(rest) > 0; {
		members := rest[groupHeader:][:rest[0]]
		listeners := rest[groupHeader+len(members):][:rest[1]]
		rest = rest[groupHeader+len(members)+len(listeners):]

		for _, listener := range listeners {
			visit(listener, members)
		}
		if len(listeners) > 0 {
			continue
		}
		for i, member := range members {
			others = append(others[:0], members[:i]...)
			others = append(others, members[i+1:]...)
			visit(member, others)
		}
	}
}

// onePlusSum returns 1 + the sum of one float of the senders' messages.
func onePlusSum(sent []float32, senders []int32, lane int32) float32 {
	total := float32(1)
	for _, sender := range senders {
		total += sent[sender+lane]
	}
	return total
}

// PassMessages writes what each node receives: over its groups, the sum of log(1 + what
// the others send). That is the message of belief propagation on a constraint
// of "exactly one", so a network starts from a good way to reason.
func PassMessages(received, sent []float32, g *Groups) {
	clear(received)
	active.passMessages(received[:g.extent], sent[:g.extent], g)
}

func (plain) passMessages(received, sent []float32, g *Groups) {
	g.eachReceiver(func(receiver int32, senders []int32) {
		for lane := range int32(MessageSize) {
			total := onePlusSum(sent, senders, lane)
			received[receiver+lane] += float32(math.Log(float64(total)))
		}
	})
}

// PassMessagesBackward writes the gradient of PassMessages with respect to the logarithm of what was sent.
func PassMessagesBackward(dSent, dReceived, sent []float32, g *Groups) {
	clear(dSent)
	active.passMessagesBackward(dSent[:g.extent], dReceived[:g.extent], sent[:g.extent], g)
}

func (plain) passMessagesBackward(dSent, dReceived, sent []float32, g *Groups) {
	g.eachReceiver(func(receiver int32, senders []int32) {
		for lane := range int32(MessageSize) {
			dTotal := dReceived[receiver+lane] / onePlusSum(sent, senders, lane)
			for _, sender := range senders {
				dSent[sender+lane] += dTotal * sent[sender+lane]
			}
		}
	})
}
