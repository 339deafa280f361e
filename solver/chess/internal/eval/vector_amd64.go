package eval

import (
	"golang.org/x/sys/cpu"

	"puzzle-arena/nn"
)

// These two are assembly and not C like nn's kernels, because a call into C would cost more than they do.

//go:noescape
func accumulateAVX2(sum, start *row, rows *[Terms]row, terms []nn.Term)

//go:noescape
func activateAVX2(mover, other *row, h *head) int32

func accumulate(sum, start *row, rows *[Terms]row, terms []nn.Term) {
	if cpu.X86.HasAVX2 {
		accumulateAVX2(sum, start, rows, terms)
	} else {
		accumulatePlain(sum, start, rows, terms)
	}
}

func activate(mover, other *row, h *head) int32 {
	if cpu.X86.HasAVX2 {
		return activateAVX2(mover, other, h)
	}
	return activatePlain(mover, other, h)
}
