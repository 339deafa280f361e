package alphabeta

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// useHugePages asks for a table to lie in large pages. With small ones nearly every probe misses the address cache.
func useHugePages(slots []slot) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&slots[0])), len(slots)*slotBytes)
	toPage := -uintptr(unsafe.Pointer(&slots[0])) % uintptr(os.Getpagesize())
	if int(toPage) < len(memory) {
		_ = unix.Madvise(memory[toPage:], unix.MADV_HUGEPAGE) // only advice
	}
}
