package pipeline

import (
	"image"
	"runtime"
	"testing"
)

// The networks keep their buffers, which once grew with each new size of picture.
func TestALargeEmptyPictureLeavesLittleBehind(t *testing.T) {
	live := func() uint64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc >> 20
	}
	before := live()
	r := FromImage(t.Context(), Options{}, image.NewRGBA(image.Rect(0, 0, 1500, 1000)))
	if after := live(); r.Status != Unreadable || after > before+80 {
		t.Errorf("%s, and the heap went from %d MB to %d MB", r.Status, before, after)
	}
}
