package salvage

// A Class is the storage class of a value.
type Class uint8

// The classes. The value of a Real is not decoded.
const (
	Null Class = iota
	Integer
	Real
	Text
	Blob
)

// A Value is one column of a row. An INTEGER PRIMARY KEY is Null, since it is the row's ID.
type Value struct {
	Class Class
	Int   int64
	Bytes []byte // of a Text or a Blob
}

// maxColumns is SQLite's own limit.
const maxColumns = 2000

// decodeRecord reads a header of serial types, and then their values, which must fill the record exactly.
func decodeRecord(record []byte) ([]Value, bool) {
	headerSize, afterSize, ok := cutVarint(record)
	typesAt := int64(len(record) - len(afterSize))
	if !ok || headerSize < typesAt || headerSize > int64(len(record)) {
		return nil, false
	}
	types := record[typesAt:headerSize]
	body := record[headerSize:]

	var values []Value
	for len(types) > 0 {
		var serialType int64
		serialType, types, ok = cutVarint(types)
		if !ok || len(values) == maxColumns {
			return nil, false
		}
		size, known := sizeOf(serialType)
		if !known || size > int64(len(body)) {
			return nil, false
		}
		values = append(values, decodeValue(serialType, body[:size]))
		body = body[size:]
	}
	return values, len(body) == 0
}

// The serial types. Those from 1 to 6 are integers; from firstBlob on, the even ones are blobs and the odd ones text.
const (
	nullType  = 0
	realType  = 7
	zeroType  = 8
	oneType   = 9
	firstBlob = 12
)

var fixedSizes = [...]int64{nullType: 0, 1, 2, 3, 4, 6, 8, realType: 8, zeroType: 0, oneType: 0}

func sizeOf(serialType int64) (size int64, known bool) {
	switch {
	case serialType >= firstBlob:
		return (serialType - firstBlob) / 2, true
	case serialType >= 0 && serialType <= oneType:
		return fixedSizes[serialType], true
	}
	return 0, false
}

func decodeValue(serialType int64, data []byte) Value {
	switch {
	case serialType == nullType:
		return Value{Class: Null}
	case serialType == realType:
		return Value{Class: Real}
	case serialType == zeroType || serialType == oneType:
		return Value{Class: Integer, Int: serialType - zeroType}
	case serialType >= firstBlob && serialType%2 == 0:
		return Value{Class: Blob, Bytes: data}
	case serialType >= firstBlob:
		return Value{Class: Text, Bytes: data}
	}
	n := int64(int8(data[0])) // big-endian, with a sign
	for _, b := range data[1:] {
		n = n<<8 | int64(b)
	}
	return Value{Class: Integer, Int: n}
}

// cutVarint reads SQLite's varint: big-endian, seven bits a byte, and all eight of a ninth.
func cutVarint(data []byte) (n int64, rest []byte, ok bool) {
	for i, b := range data {
		if i == 8 {
			return n<<8 | int64(b), data[i+1:], true
		}
		n = n<<7 | int64(b&0x7F)
		if b < 0x80 {
			return n, data[i+1:], true
		}
	}
	return 0, nil, false
}
