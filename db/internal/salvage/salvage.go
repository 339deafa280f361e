// Package salvage reads the rows of a damaged SQLite file, page by page.
//
// SQLite reaches a row through the schema and the tree above it, so one bad page can hide a whole table.
// A leaf page describes itself, and is read here without either: https://www.sqlite.org/fileformat2.html.
package salvage

import (
	"bytes"
	"encoding/binary"
	"io"
	"iter"
	"math/bits"
)

// A Row is a row of some table, which only its values tell.
type Row struct {
	ID     int64
	Values []Value
}

const (
	signature       = "SQLite format 3\x00"
	defaultPageSize = 4096
	minPageSize     = 512

	tableLeaf      = 0x0D // the first byte of a page that holds rows
	leafHeaderSize = 8
	pageNumberSize = 4
)

// Rows yields every row whose bytes are all there, in the order of the pages.
// A page that cannot be read is passed over like any other bad one.
func Rows(r io.ReaderAt, size int64) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		f := file{ReaderAt: r, pageSize: pageSize(r), followed: make(map[int64]bool)}
		// The first page holds the schema alone.
		for number := int64(2); (number-1)*int64(f.pageSize) < size; number++ {
			for cell := range cells(f.page(number)) {
				row, ok := f.row(cell)
				if ok && !yield(row) {
					return
				}
			}
		}
	}
}

// pageSize takes SQLite's default where the header is lost.
func pageSize(r io.ReaderAt) int {
	header := make([]byte, len(signature)+2)
	if _, err := r.ReadAt(header, 0); err != nil || !bytes.HasPrefix(header, []byte(signature)) {
		return defaultPageSize
	}
	size := binary.BigEndian.Uint16(header[len(signature):])
	switch {
	case size == 1: // which stands for the size that two bytes cannot hold
		return 1 << 16
	case size < minPageSize || bits.OnesCount16(size) != 1:
		return defaultPageSize
	}
	return int(size)
}

type file struct {
	io.ReaderAt
	pageSize int
	// followed holds the overflow pages read so far. Each belongs to one row, so a chain that loops is cut.
	followed map[int64]bool
}

// page returns as much of a page as there is. Pages count from 1.
func (f file) page(number int64) []byte {
	page := make([]byte, f.pageSize)
	n, _ := f.ReadAt(page, (number-1)*int64(f.pageSize))
	return page[:n]
}

// cells yields, for each cell of a leaf, the page from that cell on.
func cells(page []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		if len(page) < leafHeaderSize || page[0] != tableLeaf {
			return
		}
		count := int(binary.BigEndian.Uint16(page[3:]))
		pointersEnd := min(leafHeaderSize+2*count, len(page))
		for at := leafHeaderSize; at+2 <= pointersEnd; at += 2 {
			start := int(binary.BigEndian.Uint16(page[at:]))
			if start >= pointersEnd && start < len(page) && !yield(page[start:]) {
				return
			}
		}
	}
}

func (f file) row(cell []byte) (Row, bool) {
	size, cell, hasSize := cutVarint(cell)
	id, cell, hasID := cutVarint(cell)
	if !hasSize || !hasID || size < 0 {
		return Row{}, false
	}
	payload, ok := f.payload(cell, size)
	if !ok {
		return Row{}, false
	}
	values, ok := decodeRecord(payload)
	return Row{ID: id, Values: values}, ok
}

// payload joins the part of a record that is in its cell to the rest, which is in a chain of overflow pages.
func (f file) payload(cell []byte, size int64) ([]byte, bool) {
	local := f.localSize(size)
	if local == size {
		return cell[:min(size, int64(len(cell)))], size <= int64(len(cell))
	}
	if local+pageNumberSize > int64(len(cell)) {
		return nil, false
	}

	payload := bytes.Clone(cell[:local])
	next := int64(binary.BigEndian.Uint32(cell[local:]))
	for int64(len(payload)) < size {
		if next == 0 || f.followed[next] {
			return nil, false
		}
		f.followed[next] = true
		page := f.page(next)
		end := pageNumberSize + min(size-int64(len(payload)), int64(f.pageSize-pageNumberSize))
		if end > int64(len(page)) {
			return nil, false
		}
		payload = append(payload, page[pageNumberSize:end]...)
		next = int64(binary.BigEndian.Uint32(page))
	}
	return payload, next == 0
}

// localSize returns how much of a record stays in its cell, by the formula of the file format.
func (f file) localSize(size int64) int64 {
	usable := int64(f.pageSize)
	most := usable - 35
	if size <= most {
		return size
	}
	least := (usable-12)*32/255 - 23
	fillsLastPage := least + (size-least)%(usable-pageNumberSize)
	if fillsLastPage <= most {
		return fillsLastPage
	}
	return least
}
