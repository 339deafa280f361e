package crossclimb

import (
	"sync"

	"puzzle-arena/internal/crossclimb/evidence"
	built "puzzle-arena/resources/crossclimb"
	"puzzle-arena/resources/pinpoint"
)

var embedded = sync.OnceValues(func() (*Solver, error) { return NewSolver(built.Tables, built.Ranker) })

// OpenLibrary joins Crossclimb's tables to the links and vectors that are embedded for Pinpoint.
func OpenLibrary(tables []byte) (*evidence.Library, error) {
	return evidence.Open(tables, pinpoint.Tables)
}
