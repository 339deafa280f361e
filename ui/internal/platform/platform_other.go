//go:build !windows

package platform

// Restore has nothing to do here, where a minimised window comes back when it is given the focus.
func Restore(uintptr) {}

// Alert has nothing to do here, where a program always has a standard error.
func Alert(_, _ string) {}

// InApartment just runs f here, where there is no COM.
func InApartment(f func()) { f() }
