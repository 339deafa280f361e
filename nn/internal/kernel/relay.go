package kernel

import "math"

// Message is the number of floats that a node says to a group.
const Message = 8

// A Wiring lists groups of messages, each named by its offset in a slice. It serves one goroutine.
type Wiring struct {
	groups  Offsets   // for each: the counts of its members and listeners, then their offsets
	scratch []float32 // two messages for each member of the largest group
	extent  int       // of the slice that the offsets need
}

// Reset empties the wiring.
func (w *Wiring) Reset() { w.groups, w.extent = w.groups[:0], 0 }

// Add adds a group. Its listeners hear its members; if it has none, its members hear each other.
func (w *Wiring) Add(members, listeners []int32) {
	start := len(w.groups) + 2
	w.groups = append(append(append(w.groups, int32(len(members)), int32(len(listeners))), members...), listeners...)
	for _, at := range w.groups[start:] {
		w.extent = max(w.extent, int(uint32(at))+Message)
	}
	if need := 2 * Message * len(members); need > len(w.scratch) {
		w.scratch = make([]float32, need)
	}
}

// Relay writes what each place hears: over its groups, the sum of log(1 + what
// the others say). That is the message of belief propagation on a constraint
// of "exactly one", so a network starts from a good way to reason.
func Relay(heard, said []float32, w *Wiring) {
	clear(heard)
	active.relay(heard[:w.extent], said[:w.extent], w)
}

// RelayBack writes the gradient of Relay with respect to the logarithm of what was said.
func RelayBack(dSaid, dHeard, said []float32, w *Wiring) {
	clear(dSaid)
	active.relayBack(dSaid[:w.extent], dHeard[:w.extent], said[:w.extent], w)
}

// eachHearing visits each lane of each place that hears a group, with 1 + what it hears.
func (w *Wiring) eachHearing(said []float32, visit func(hearer, lane int32, members []int32, total float32)) {
	for rest := w.groups; len(rest) > 0; rest = rest[2+rest[0]+rest[1]:] {
		members, hearers := rest[2:][:rest[0]], rest[2+rest[0]:][:rest[1]]
		others := members
		mutual := len(hearers) == 0
		if mutual {
			hearers, others = members, make([]int32, 0, len(members))
		}
		for i, hearer := range hearers {
			if mutual {
				others = append(append(others[:0], members[:i]...), members[i+1:]...)
			}
			for lane := range int32(Message) {
				total := float32(1)
				for _, other := range others {
					total += said[other+lane]
				}
				visit(hearer, lane, others, total)
			}
		}
	}
}

func (plain) relay(heard, said []float32, w *Wiring) {
	w.eachHearing(said, func(hearer, lane int32, _ []int32, total float32) {
		heard[hearer+lane] += float32(math.Log(float64(total)))
	})
}

func (plain) relayBack(dSaid, dHeard, said []float32, w *Wiring) {
	w.eachHearing(said, func(hearer, lane int32, others []int32, total float32) {
		for _, other := range others {
			dSaid[other+lane] += dHeard[hearer+lane] / total * said[other+lane]
		}
	})
}
