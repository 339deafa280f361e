//go:build !amd64

package eval

import "puzzle-arena/nn"

func accumulate(sum, start *row, rows *[Terms]row, terms []nn.Term) {
	accumulatePlain(sum, start, rows, terms)
}

func activate(mover, other *row, h *head) int32 { return activatePlain(mover, other, h) }
