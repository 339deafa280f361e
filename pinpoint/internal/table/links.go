package table

import (
	"encoding/binary"
	"math/bits"
)

// MaxWords is how many words a table can link to.
const MaxWords = 1 << 15

// appendLinks writes runs of one channel each. A link is one byte, which holds
// its strength and the length in bits of the gap since the last word; the
// gap's lower bits, and a phrase's plural bit, are packed together at the end.
func appendLinks(data []byte, links []Link) []byte {
	var runs []byte
	var loose bitWriter
	for len(links) > 0 {
		channel, run := links[0].Channel, 1
		for run < len(links) && links[run].Channel == channel {
			run++
		}
		runs = binary.AppendUvarint(append(runs, byte(channel)), uint64(run))
		var previous int32
		for _, link := range links[:run] {
			gap := uint(link.Word - previous)
			length := bits.Len(gap)
			runs = append(runs, byte(length)<<4|byte(link.Strength))
			loose.write(gap, max(length-1, 0))
			if channel.Relation().IsPhrase() {
				loose.write(uint(withFlag(0, link.Plural)), 1)
			}
			previous = link.Word
		}
		links = links[run:]
	}
	return append(appendBytes(data, runs), loose.data...)
}

func decodeLinks(r reader, words int) ([]Link, error) {
	runs := reader{data: r.bytes()}
	loose := bitReader{data: r.data}
	links := make([]Link, 0, len(runs.data))
	for len(runs.data) > 0 {
		number, word := runs.number(), 0
		if number >= uint64(Channels) {
			return nil, ErrDamaged
		}
		channel := Channel(number)
		for _, code := range runs.bytes() {
			if length := int(code >> 4); length > 0 {
				word += 1<<(length-1) | loose.read(length-1)
			}
			if word >= words {
				return nil, ErrDamaged
			}
			plural := channel.Relation().IsPhrase() && loose.read(1) == 1
			links = append(links, Link{Word: int32(word), Channel: channel, Strength: Strength(code & strongest), Plural: plural})
		}
	}
	if r.short || runs.short || loose.at > 8*len(loose.data) {
		return nil, ErrDamaged
	}
	return links, nil
}

type bitWriter struct {
	data []byte
	at   int
}

// write appends the lowest bits of a value.
func (w *bitWriter) write(value uint, count int) {
	for bit := range count {
		if w.at%8 == 0 {
			w.data = append(w.data, 0)
		}
		w.data[w.at/8] |= byte(value>>bit&1) << (w.at % 8)
		w.at++
	}
}

// A bitReader yields zeros past the end of its data.
type bitReader struct {
	data []byte
	at   int
}

func (r *bitReader) read(count int) (value int) {
	for bit := range count {
		if r.at/8 < len(r.data) {
			value |= int(r.data[r.at/8]>>(r.at%8)&1) << bit
		}
		r.at++
	}
	return value
}
