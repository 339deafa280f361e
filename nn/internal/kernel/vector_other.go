//go:build !amd64 || !cgo

package kernel

func vectorSets() []set { return nil }
