//go:build cgo

package kernel

import "golang.org/x/sys/cpu"

func vectorSets() []set {
	var found []set
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX2 {
		found = append(found, vector{instructions: "AVX-512", lanes: 16})
	}
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		found = append(found, vector{instructions: "AVX2", lanes: 8})
	}
	return found
}
