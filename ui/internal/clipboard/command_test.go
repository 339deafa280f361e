//go:build !windows

package clipboard

import (
	"os/exec"
	"strings"
	"testing"
)

func TestAFailedCommandGivesItsOwnWords(t *testing.T) {
	const script = "echo 'execution error: not allowed' >&2; exit 1"
	_, readErr := output(exec.Command("sh", "-c", script), func() {})
	watchErr := eachLine(exec.Command("sh", "-c", script), func(string) {})
	for _, err := range []error{readErr, watchErr} {
		if err == nil || !strings.Contains(err.Error(), "sh: execution error: not allowed") {
			t.Errorf("got %v", err)
		}
	}
}
