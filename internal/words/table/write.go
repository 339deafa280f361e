package table

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
)

// blockSize weighs the time of a look-up against compression.
const blockSize = 32 << 10

// Encode makes a table of entries that come in the order of their terms.
func Encode(credits string, words []Word, entries iter.Seq[Entry]) ([]byte, error) {
	if len(words) > MaxWords {
		return nil, fmt.Errorf("%d words to guess; a table holds %d", len(words), MaxWords)
	}
	h := head{Credits: credits, Words: words}
	var blocks bytes.Buffer
	packer, err := flate.NewWriter(&blocks, flate.DefaultCompression)
	if err != nil {
		return nil, err
	}
	var block []byte
	flush := func() error {
		packer.Reset(&blocks)
		_, err := packer.Write(block)
		err = errors.Join(err, packer.Close())
		block = block[:0]
		h.Ends = append(h.Ends, blocks.Len())
		return err
	}
	last := ""
	for entry := range entries {
		if entry.Term <= last {
			return nil, fmt.Errorf("entry %q comes after %q", entry.Term, last)
		}
		last = entry.Term
		if len(block) >= blockSize {
			if err := flush(); err != nil {
				return nil, err
			}
		}
		if len(block) == 0 {
			h.Firsts = append(h.Firsts, entry.Term)
		}
		block = appendBytes(block, []byte(entry.Term))
		block = appendBytes(block, encodeEntry(entry))
	}
	if err := flush(); err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	if err := h.write(&packed, packer); err != nil {
		return nil, err
	}
	prefix := binary.AppendUvarint([]byte(magic), uint64(packed.Len()))
	return slices.Concat(prefix, packed.Bytes(), blocks.Bytes()), nil
}

func (h *head) write(w io.Writer, packer *flate.Writer) error {
	packer.Reset(w)
	return errors.Join(gob.NewEncoder(packer).Encode(h), packer.Close())
}
