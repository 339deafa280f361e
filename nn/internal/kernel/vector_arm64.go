//go:build cgo

package kernel

// Every arm64 processor that Go runs on has NEON.
func vectorSets() []set { return []set{vector{instructions: "NEON", lanes: 4}} }
