//go:build !cgo || !(amd64 || arm64)

package kernel

func vectorSets() []set { return nil }
