// Package child starts other programs as a desktop app should: on Windows they
// open no console, and on Linux they end with this process, even if it is killed.
package child

import (
	"context"
	"os/exec"
)

// Command is exec.CommandContext for such a program.
//
// Linux ends it with the thread that started it, and Go ends only a thread whose goroutine
// returns while locked to it. Nothing in this program does so.
func Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, name, args...)
	command.SysProcAttr = attributes()
	return command
}
