//go:build !cgo || !(amd64 || arm64)

package lockstep

// Available is false, since this build has no vectors.
const Available = false

// Solve gives up at once.
func Solve([cells]uint8, int) (found Result, ok bool) { return Result{}, false }
