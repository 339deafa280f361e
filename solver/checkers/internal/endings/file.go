package endings

import (
	"bytes"
	"compress/flate"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// A file is a header, the offset at which each block ends, and the blocks. A block is the values at blockSize
// indexes, a byte each, deflated. Numbers are little-endian.
const (
	// Version changes with the layout, the meaning of a value, or the form of the file.
	Version = 1
	magic   = "PAce"
	// blockSize weighs the size of the file against the time that a look-up takes to inflate a block.
	blockSize  = 8192
	offsetSize = 4
)

type header struct {
	Magic           [len(magic)]byte
	Version, Pieces uint16
}

func blockCount(l *layout) int { return (l.size + blockSize - 1) / blockSize }

// Build solves every position of up to so many pieces, and returns the table's file.
// It reports the share of the work that is done, of which solving and packing are each about half.
func Build(ctx context.Context, pieces int, report func(share float64)) ([]byte, Counts, error) {
	if pieces < 2 || pieces > MaxPieces {
		return nil, Counts{}, fmt.Errorf("a table has 2 to %d pieces, not %d", MaxPieces, pieces)
	}
	s, err := solve(ctx, pieces, func(share float64) { report(share / 2) })
	if err != nil {
		return nil, Counts{}, err
	}
	file, err := pack(ctx, pieces, s.values, func(share float64) { report((1 + share) / 2) })
	return file, s.counts, err
}

func pack(ctx context.Context, pieces int, values []Value, report func(share float64)) ([]byte, error) {
	head := header{Magic: [len(magic)]byte([]byte(magic)), Version: Version, Pieces: uint16(pieces)}
	file, err := binary.Append(nil, binary.LittleEndian, head)
	if err != nil {
		return nil, err
	}
	var blocks bytes.Buffer
	deflater, err := flate.NewWriter(&blocks, flate.BestCompression)
	if err != nil {
		return nil, err
	}
	done := 0
	for block := range slices.Chunk(values, blockSize) {
		deflater.Reset(&blocks)
		_, err := deflater.Write(fillOmitted(block))
		if err := errors.Join(err, deflater.Close(), ctx.Err()); err != nil {
			return nil, err
		}
		file = binary.LittleEndian.AppendUint32(file, uint32(blocks.Len()))
		done += len(block)
		report(float64(done) / float64(len(values)))
	}
	return append(file, blocks.Bytes()...), nil
}

// fillOmitted returns a whole block, in which each omitted value repeats the one before, since runs pack well.
func fillOmitted(values []Value) []byte {
	block := make([]byte, blockSize)
	last := Draw
	for i, value := range values {
		if value != omitted {
			last = value
		}
		block[i] = byte(last)
	}
	return block
}

// Open checks a file's header and length. It inflates nothing, and keeps the file.
func Open(file []byte) (*Table, error) {
	var head header
	headSize, err := binary.Decode(file, binary.LittleEndian, &head)
	if err != nil || string(head.Magic[:]) != magic {
		return nil, errors.New("this is not a table of checkers endings")
	}
	if head.Version != Version || head.Pieces < 2 || head.Pieces > MaxPieces {
		return nil, fmt.Errorf("a table of endings of version %d with %d pieces cannot be read", head.Version, head.Pieces)
	}

	t := &Table{pieces: int(head.Pieces), layout: newLayout(int(head.Pieces))}
	count := blockCount(t.layout)
	firstBlock := min(headSize+count*offsetSize, len(file))
	t.offsets = file[headSize:firstBlock]
	t.blocks = file[firstBlock:]
	if len(t.blocks) == 0 || t.blockStart(count) != len(t.blocks) {
		return nil, errors.New("the table of checkers endings has the wrong length")
	}
	return t, nil
}

func (t *Table) blockStart(number int) int {
	if number == 0 {
		return 0
	}
	return int(binary.LittleEndian.Uint32(t.offsets[(number-1)*offsetSize:]))
}
