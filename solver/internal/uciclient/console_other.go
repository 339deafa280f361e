//go:build !windows

package uciclient

import "os/exec"

// hideConsole has nothing to do: only Windows opens a window for a child process.
func hideConsole(*exec.Cmd) {}
