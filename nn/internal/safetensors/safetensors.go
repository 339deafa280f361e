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

func (p Precision) append(data []byte, v float32) []byte {
	if p == Half {
		return binary.LittleEndian.AppendUint16(data, float16.Fromfloat32(v).Bits())
	}
	return binary.LittleEndian.AppendUint32(data, math.Float32bits(v))
}

// number reads the number that data starts with.
func (p Precision) number(data []byte) float32 {
	if p == Half {
		return float16.Frombits(binary.LittleEndian.Uint16(data)).Float32()
	}
	return math.Float32frombits(binary.LittleEndian.Uint32(data))
}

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
		tensor := f.Tensors[name]
		begin := len(body)
		for _, v := range tensor.Data {
			body = precision.append(body, v)
		}
		header[name] = entry{Precision: precision, Shape: tensor.Shape, Offsets: [2]int{begin, len(body)}}
	}

	text, err := json.Marshal(header)
	if err != nil {
		return nil, err
	}
	for len(text)%lengthBytes != 0 { // keeps the tensors aligned
		text = append(text, ' ')
	}
	length := binary.LittleEndian.AppendUint64(nil, uint64(len(text)))
	return slices.Concat(length, text, body), nil
}

// Decode reads a file. It refuses numbers that are not finite.
func Decode(data []byte) (File, error) {
	header, body, err := split(data)
	if err != nil {
		return File{}, err
	}

	file := File{Tensors: make(map[string]Tensor)}
	unclaimed := len(body)
	for _, name := range slices.Sorted(maps.Keys(header)) {
		claimed, err := file.add(name, header[name], body)
		if err != nil {
			return File{}, fmt.Errorf("%.60q: %w", name, err)
		}
		unclaimed -= claimed
		if unclaimed < 0 {
			return File{}, errors.New("its tensors overlap")
		}
	}
	return file, nil
}

func split(data []byte) (header map[string]json.RawMessage, body []byte, err error) {
	if len(data) <= lengthBytes || data[lengthBytes] != '{' {
		return nil, nil, errors.New("it is not a safetensors file")
	}
	length := binary.LittleEndian.Uint64(data)
	rest := data[lengthBytes:]
	if length > uint64(len(rest)) {
		return nil, nil, errors.New("it is cut off inside its header")
	}
	if err := json.Unmarshal(rest[:length], &header); err != nil {
		return nil, nil, fmt.Errorf("its header is broken: %w", err)
	}
	return header, rest[length:], nil
}

// add takes in one field of the header, and returns how many bytes of the body it claims.
func (f *File) add(name string, field json.RawMessage, body []byte) (int, error) {
	if name == metadataKey {
		return 0, json.Unmarshal(field, &f.Metadata)
	}
	var e entry
	if err := json.Unmarshal(field, &e); err != nil {
		return 0, err
	}
	tensor, err := e.read(body)
	if err != nil {
		return 0, err
	}
	f.Tensors[name] = tensor
	return e.Offsets[1] - e.Offsets[0], nil
}

func (e entry) read(body []byte) (Tensor, error) {
	size := bytesOf[e.Precision]
	if size == 0 {
		return Tensor{}, fmt.Errorf("its type is %.20q; only F16 and F32 can be read", e.Precision)
	}
	begin, end := e.Offsets[0], e.Offsets[1]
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
		v := e.Precision.number(body[begin+i*size:])
		if math.IsNaN(float64(v)) || math.IsInf(float64(v), 0) {
			return Tensor{}, errors.New("it holds a number that is not finite")
		}
		numbers[i] = v
	}
	return Tensor{Shape: e.Shape, Data: numbers}, nil
}
