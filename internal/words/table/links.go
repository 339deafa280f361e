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
	var extraBits bitWriter
	for len(links) > 0 {
		channel := links[0].Channel
		run := 1
		for run < len(links) && links[run].Channel == channel {
			run++
		}
		runs = append(runs, byte(channel))
		runs = binary.AppendUvarint(runs, uint64(run))
		var previous int32
		for _, link := range links[:run] {
			gap := uint(link.Word - previous)
			length := bits.Len(gap)
			runs = append(runs, byte(length)<<4|byte(link.Strength))
			extraBits.write(gap, max(length-1, 0))
			if channel.Relation().IsPhrase() {
				extraBits.write(uint(withFlag(0, link.Plural)), 1)
			}
			previous = link.Word
		}
		links = links[run:]
	}
	return append(appendBytes(data, runs), extraBits.data...)
}

func decodeLinks(r reader, words int) ([]Link, error) {
	runs := reader{data: r.bytes()}
	extraBits := bitReader{data: r.data}
	links := make([]Link, 0, len(runs.data))
	for len(runs.data) > 0 {
		number := runs.number()
		if number >= uint64(Channels) {
			return nil, ErrDamaged
		}
		channel := Channel(number)
		word := 0
		for _, code := range runs.bytes() {
			if length := int(code >> 4); length > 0 {
				word += 1<<(length-1) | extraBits.read(length-1)
			}
			if word >= words {
				return nil, ErrDamaged
			}
			plural := channel.Relation().IsPhrase() && extraBits.read(1) == 1
			strength := Strength(code & strongest)
			links = append(links, Link{Word: int32(word), Channel: channel, Strength: strength, Plural: plural})
		}
	}
	if r.short || runs.short || extraBits.at > 8*len(extraBits.data) {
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
