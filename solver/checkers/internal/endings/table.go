package endings

import (
	"bytes"
	"compress/flate"
	"errors"
	"io"
	"sync"
	"sync/atomic"

	"puzzle-arena/solver/checkers/internal/board"
)

// cachedBlocks bounds a table's memory at 16 MB. It is a prime, so that no stride of the layout falls on few slots.
const cachedBlocks = 2039

// A Table looks positions up in a file, and keeps the blocks that it inflated last. Goroutines may share it.
type Table struct {
	pieces          int
	layout          *layout
	offsets, blocks []byte
	cache           [cachedBlocks]atomic.Pointer[block]
}

type block struct {
	number int
	values []byte
}

// Covers reports whether a position is in the table. A nil table covers none.
func (t *Table) Covers(p *board.Position) bool {
	return t != nil && p.Theirs != 0 && (p.Ours|p.Theirs).Count() <= t.pieces
}

// Probe returns the value of a position that the table covers. A win that the forty-move rule would cut short is a draw.
func (t *Table) Probe(p *board.Position) Value {
	value := resolve(*p, t.stored)
	if p.HalfmoveClock+value.Distance() > board.FortyMoves {
		return Draw
	}
	return value
}

func (t *Table) stored(p board.Position) Value {
	index := t.layout.index(p)
	number := index / blockSize
	slot := &t.cache[number%cachedBlocks]
	cached := slot.Load()
	if cached == nil || cached.number != number {
		cached = &block{number: number, values: t.inflate(number)}
		slot.Store(cached)
	}
	return Value(cached.values[index%blockSize])
}

// inflaters are kept, since each is several times the size of a block.
var inflaters = sync.Pool{New: func() any { return flate.NewReader(nil) }}

func (t *Table) inflate(number int) []byte {
	inflater := inflaters.Get().(io.Reader)
	defer inflaters.Put(inflater)
	packed := t.blocks[t.blockStart(number):t.blockStart(number+1)]
	resetErr := inflater.(flate.Resetter).Reset(bytes.NewReader(packed), nil)

	values := make([]byte, blockSize)
	_, err := io.ReadFull(inflater, values)
	if err := errors.Join(resetErr, err); err != nil {
		panic("the table of checkers endings is damaged: " + err.Error()) // a test checks the embedded one's sum
	}
	return values
}
