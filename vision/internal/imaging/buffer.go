package imaging

import "sync"

// A Buffer holds features. They take megabytes for each board, and fresh memory costs more than filling it.
type Buffer struct{ Data []float32 }

var buffers = sync.Pool{New: func() any { return new(Buffer) }}

// Borrow returns a buffer of a size, with any content.
func Borrow(size int) *Buffer {
	b := buffers.Get().(*Buffer)
	if cap(b.Data) < size {
		b.Data = make([]float32, size)
	}
	b.Data = b.Data[:size]
	return b
}

// Release lets the buffer be borrowed again. Its data must not be used afterwards.
func (b *Buffer) Release() { buffers.Put(b) }
