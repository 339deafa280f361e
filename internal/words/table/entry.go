package table

import (
	"encoding/binary"
	"math"
)

func encodeEntry(e Entry) []byte {
	var data []byte
	for _, form := range []string{e.Singular, e.Plural, e.Root} {
		data = appendBytes(data, []byte(form))
	}
	data = binary.AppendUvarint(data, withFlag(uint64(e.Count), e.Headword))
	data = appendBytes(data, e.Vector.Components)
	if len(e.Vector.Components) > 0 {
		data = binary.AppendUvarint(data, uint64(math.Float32bits(e.Vector.Scale)))
	}
	return appendLinks(data, e.Links)
}

func decodeEntry(term string, data []byte, words int) (*Entry, error) {
	r := reader{data: data}
	e := &Entry{Term: term}
	e.Singular = string(r.bytes())
	e.Plural = string(r.bytes())
	e.Root = string(r.bytes())
	count := r.number()
	e.Count = int(count / 2)
	e.Headword = count%2 == 1
	components := r.bytes()
	if len(components) > 0 {
		e.Vector = Vector{Components: components, Scale: math.Float32frombits(uint32(r.number()))}
	}
	var err error
	e.Links, err = decodeLinks(r, words)
	return e, err
}

// withFlag stores a flag in the lowest bit of a number.
func withFlag(number uint64, flag bool) uint64 {
	if flag {
		return 2*number + 1
	}
	return 2 * number
}

func appendBytes(data, field []byte) []byte {
	return append(binary.AppendUvarint(data, uint64(len(field))), field...)
}

// A reader yields zeros once its data has run short.
type reader struct {
	data  []byte
	short bool
}

func (r *reader) fail() {
	r.data = nil
	r.short = true
}

func (r *reader) number() uint64 {
	value, n := binary.Uvarint(r.data)
	if n <= 0 {
		r.fail()
		return 0
	}
	r.data = r.data[n:]
	return value
}

func (r *reader) bytes() []byte {
	size := r.number()
	if size > uint64(len(r.data)) {
		r.fail()
		return nil
	}
	field := r.data[:size]
	r.data = r.data[size:]
	return field
}
