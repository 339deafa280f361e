//go:build !linux && !windows

package child

import "syscall"

// Here a program has to notice for itself that its pipes have closed.
func attributes() *syscall.SysProcAttr { return nil }
