//go:build amd64 || arm64

package lockstep

/*
#cgo CFLAGS: -O2
#include "search.h"
*/
import "C"

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// Available reports whether this processor has the vectors: AVX2 or NEON.
var Available = cpu.X86.HasAVX2 || runtime.GOARCH == "arm64"

// Solve takes the cells row by row, with 0 for a blank. It gives up, and reports false, at a second solution
// or if it needs more than so many guesses.
func Solve(givens [cells]uint8, mostGuesses int) (found Result, ok bool) {
	if !Available {
		return Result{}, false
	}
	r := C.solve((*C.uint8_t)(&givens[0]), C.int(mostGuesses))
	found = Result{Solved: bool(r.solved), Guesses: int(r.guesses)}
	for cell, digit := range r.solution {
		found.Solution[cell] = uint8(digit)
	}
	return found, bool(r.finished)
}
