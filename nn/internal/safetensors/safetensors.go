// Package safetensors reads and writes the safetensors format: the length of a
// JSON header as 8 little-endian bytes, the header, and the tensors' bytes.
package safetensors

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/x448/float16"
)

// A Precision is the type that numbers are stored as.
type Precision string

// The precisions that this package knows.
const (
	Half   Precision = "F16"
	Single Precision = "F32"
)

var bytesOf = map[Precision]int{Half: 2, Single: 4}

// A Tensor is an array of numbers with its shape.
type Tensor struct {
	Shape []int
	Data  []float32
}

// A File is a set of named tensors, and notes on them.
type File struct {
	Tensors  map[string]Tensor
	Metadata map[string]string
}

type entry struct {
	Precision Precision `json:"dtype"`
	Shape     []int     `json:"shape"`
	Offsets   [2]int    `json:"data_offsets"`
}

const (
	metadataKey = "__metadata__"
	lengthBytes = 8
)

// Encode returns the bytes of the file.
func (f File) Encode(precision Precision) ([]byte, error) {
	header := map[string]any{metadataKey: f.Metadata}
	var body []byte
	for _, name := range slices.Sorted(maps.Keys(f.Tensors)) {
		begin := len(body)
		for _, v := range f.Tensors[name].Data {
			if precision == Half {
				body = binary.LittleEndian.AppendUint16(body, float16.Fromfloat32(v).Bits())
			} else {
				body = binary.LittleEndian.AppendUint32(body, math.Float32bits(v))
			}
		}
		header[name] = entry{precision, f.Tensors[name].Shape, [2]int{begin, len(body)}}
	}
	text, err := json.Marshal(header)
	if err != nil {
		return nil, err
	}
	for len(text)%lengthBytes != 0 { // keeps the tensors aligned
		text = append(text, ' ')
	}
	return slices.Concat(binary.LittleEndian.AppendUint64(nil, uint64(len(text))), text, body), nil
}

// Decode reads a file. It refuses numbers that are not finite.
func Decode(data []byte) (File, error) {
	if len(data) <= lengthBytes || data[lengthBytes] != '{' {
		return File{}, errors.New("it is not a safetensors file")
	}
	length, rest := binary.LittleEndian.Uint64(data), data[lengthBytes:]
	if length > uint64(len(rest)) {
		return File{}, errors.New("it is cut off inside its header")
	}
	var header map[string]json.RawMessage
	if err := json.Unmarshal(rest[:length], &header); err != nil {
		return File{}, fmt.Errorf("its header is broken: %w", err)
	}
	file, body := File{Tensors: make(map[string]Tensor)}, rest[length:]
	unclaimed := len(body)
	for _, name := range slices.Sorted(maps.Keys(header)) {
		var e entry
		var err error
		if name == metadataKey {
			err = json.Unmarshal(header[name], &file.Metadata)
		} else if err = json.Unmarshal(header[name], &e); err == nil {
			file.Tensors[name], err = e.read(body)
		}
		if err != nil {
			return File{}, fmt.Errorf("%.60q: %w", name, err)
		}
		if unclaimed -= e.Offsets[1] - e.Offsets[0]; unclaimed < 0 {
			return File{}, errors.New("its tensors overlap")
		}
	}
	return file, nil
}

func (e entry) read(body []byte) (Tensor, error) {
	size, begin, end := bytesOf[e.Precision], e.Offsets[0], e.Offsets[1]
	if size == 0 {
		return Tensor{}, fmt.Errorf("its type is %.20q; only F16 and F32 can be read", e.Precision)
	}
	if begin < 0 || end < begin || end > len(body) {
		return Tensor{}, errors.New("the file is cut off before its end")
	}
	count := 1.0 // a float cannot wrap round
	for _, side := range e.Shape {
		count *= float64(max(side, 0))
	}
	if count*float64(size) != float64(end-begin) {
		return Tensor{}, fmt.Errorf("%d bytes do not fit its shape", end-begin)
	}
	numbers := make([]float32, (end-begin)/size)
	for i := range numbers {
		if raw := body[begin+i*size:]; e.Precision == Half {
			numbers[i] = float16.Frombits(binary.LittleEndian.Uint16(raw)).Float32()
		} else {
			numbers[i] = math.Float32frombits(binary.LittleEndian.Uint32(raw))
		}
		if v := float64(numbers[i]); math.IsNaN(v) || math.IsInf(v, 0) {
			return Tensor{}, errors.New("it holds a number that is not finite")
		}
	}
	return Tensor{e.Shape, numbers}, nil
}
