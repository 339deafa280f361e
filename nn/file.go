package nn

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"

	"puzzle-arena/nn/internal/safetensors"
)

// formatVersion covers weight files, manifests and checkpoints.
const formatVersion = 1

const (
	weightsExtension  = ".safetensors"
	manifestExtension = ".json"
)

// A Shape describes a network. One of its fields is set.
type Shape struct {
	Conv   *Spec       `json:"conv,omitempty"`
	Grid   *GridSpec   `json:"grid,omitempty"`
	Ranker *RankerSpec `json:"ranker,omitempty"`
	Sparse *SparseSpec `json:"sparse,omitempty"`
}

func (s Shape) json() string {
	text, _ := json.Marshal(s) // it holds nothing that JSON lacks
	return string(text)
}

// encode returns the weight file, which carries its own shape and so needs no manifest to be read.
func (w *weights) encode(name string, shape Shape) ([]byte, error) {
	file := safetensors.File{
		Tensors:  make(map[string]safetensors.Tensor),
		Metadata: map[string]string{"version": strconv.Itoa(formatVersion), "name": name, "shape": shape.json()},
	}
	for _, p := range w.parameters {
		file.Tensors[p.name] = safetensors.Tensor{Shape: p.shape, Data: p.Of(w.block)}
	}
	return file.Encode(safetensors.Half)
}

func decode(data []byte) (safetensors.File, Shape, error) {
	var shape Shape
	file, err := safetensors.Decode(data)
	switch version := file.Metadata["version"]; {
	case err != nil:
	case version == "" || file.Metadata["shape"] == "":
		err = errors.New("it was not written by the train command")
	case version != strconv.Itoa(formatVersion):
		err = fmt.Errorf("its format is version %.10s, and this program reads version %d", version, formatVersion)
	case json.Unmarshal([]byte(file.Metadata["shape"]), &shape) != nil:
		err = errors.New("its description of the network is broken")
	}
	return file, shape, err
}

// fill takes the declared parameters from a file.
func (w *weights) fill(file safetensors.File) error {
	for _, p := range w.parameters {
		stored, present := file.Tensors[p.name]
		if !present {
			return fmt.Errorf("it lacks the tensor %q", p.name)
		}
		if !slices.Equal(stored.Shape, p.shape) {
			return fmt.Errorf("its tensor %q has the shape %v, not %v", p.name, stored.Shape, p.shape)
		}
		w.block = append(w.block, stored.Data...)
	}
	return nil
}

// decodeNet reads a file whose shape has the spec that specOf picks.
func decodeNet[NetSpec any, Net interface{ fill(safetensors.File) error }](
	data []byte, specOf func(Shape) *NetSpec, declare func(NetSpec) (Net, error),
) (net Net, err error) {
	file, shape, err := decode(data)
	if err != nil {
		return net, err
	}
	spec := specOf(shape)
	if spec == nil {
		return net, errors.New("it holds another kind of network")
	}
	if net, err = declare(*spec); err != nil {
		return net, err
	}
	return net, net.fill(file)
}

func decodeConvNet(data []byte) (*ConvNet, error) {
	return decodeNet(data, func(s Shape) *Spec { return s.Conv }, declareConvNet)
}

func decodeGridNet(data []byte) (*GridNet, error) {
	return decodeNet(data, func(s Shape) *GridSpec { return s.Grid }, declareGridNet)
}

// OpenGridNet reads a weight file that Train wrote.
func OpenGridNet(path string) (*GridNet, error) { return open(path, decodeGridNet) }

// OpenConvNet reads a weight file that Train wrote.
func OpenConvNet(path string) (*ConvNet, error) { return open(path, decodeConvNet) }

func open[Net any](path string, decode func([]byte) (*Net, error)) (*Net, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the weights: %w", err)
	}
	net, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("cannot use the weights in %s: %w", path, err)
	}
	return net, nil
}
