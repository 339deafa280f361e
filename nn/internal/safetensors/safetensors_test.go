package safetensors

import (
	"encoding/binary"
	"reflect"
	"strings"
	"testing"
)

var sample = File{
	Tensors: map[string]Tensor{
		"a": {Shape: []int{2, 2}, Data: []float32{1, -2, 0.5, 1024}},
		"b": {Shape: []int{1}, Data: []float32{3}},
	},
	Metadata: map[string]string{"note": "kept"},
}

func withHeader(header, body string) []byte {
	return append(binary.LittleEndian.AppendUint64(nil, uint64(len(header))), header+body...)
}

func TestRoundTrip(t *testing.T) {
	for precision := range bytesOf {
		data, err := sample.Encode(precision)
		if err != nil {
			t.Fatal(err)
		}
		got, err := Decode(data)
		if err != nil || !reflect.DeepEqual(got, sample) {
			t.Errorf("%s: got %v, %v", precision, got, err)
		}
		for length := range data {
			if _, err := Decode(data[:length]); err == nil {
				t.Errorf("%s: the first %d bytes pass for a file", precision, length)
			}
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	const one = `{"dtype":"F16","shape":[1],"data_offsets":[0,2]}`
	const huge = `{"dtype":"F16","shape":[4294967296,4294967296],"data_offsets":[0,0]}`
	for want, data := range map[string][]byte{
		"not a safetensors": []byte("\x89PNG and some more"),
		"header is broken":  withHeader("{oh", ""),
		"only F16 and F32":  withHeader(`{"a":{"dtype":"I64","shape":[1],"data_offsets":[0,8]}}`, "12345678"),
		"fit its shape":     withHeader(`{"a":`+huge+`}`, ""),
		"not finite":        withHeader(`{"a":`+one+`}`, "\x00\x7c"),
		"overlap":           withHeader(`{"a":`+one+`,"b":`+one+`}`, "\x00\x3c"),
	} {
		_, err := Decode(data)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	data, _ := sample.Encode(Half)
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Decode(data)
		if err != nil {
			return
		}
		again, err := file.Encode(Single)
		if err == nil {
			_, err = Decode(again)
		}
		if err != nil {
			t.Errorf("what was read cannot be written and read again: %v", err)
		}
	})
}
