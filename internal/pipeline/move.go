package pipeline

import (
	"context"
	"fmt"
)

// findMove answers a position that has passed Check. It sets the Status, the
// Method, the States, and the Line or, for a game that is over, the Err that says how it ended.
func findMove(_ context.Context, _ Options, r Result) Result {
	return r.failed(Unsolved, fmt.Errorf("there is no %s engine yet", r.Kind()))
}
