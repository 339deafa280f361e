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
	Mix    *MixSpec    `json:"mix,omitempty"`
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

// shapeOf checks that a file holds a network in this program's format, and returns its description.
func shapeOf(file safetensors.File) (Shape, error) {
	version := file.Metadata["version"]
	if version == "" || file.Metadata["shape"] == "" {
		return Shape{}, errors.New("it was not written by the train command")
	}
	if version != strconv.Itoa(formatVersion) {
		return Shape{}, fmt.Errorf("its format is version %.10s, and this program reads version %d",
			version, formatVersion)
	}
	var shape Shape
	if err := json.Unmarshal([]byte(file.Metadata["shape"]), &shape); err != nil {
		return Shape{}, errors.New("its description of the network is broken")
	}
	return shape, nil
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

// startFrom takes the tensors of a weight file that fit the network.
func (w *weights) startFrom(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	file, err := safetensors.Decode(data)
	if err != nil {
		return fmt.Errorf("cannot start from %s: %w", path, err)
	}

	taken := 0
	for _, p := range w.parameters {
		stored := file.Tensors[p.name]
		if slices.Equal(stored.Shape, p.shape) {
			taken += copy(p.Of(w.block), stored.Data)
		}
	}
	if taken == 0 {
		return fmt.Errorf("cannot start from %s: none of its tensors fits this network", path)
	}
	return nil
}

// ErrOtherKind is why a sound weight file does not open as the kind of network that was asked for.
var ErrOtherKind = errors.New("it holds another kind of network")

// decodeNet reads a file whose shape has the spec that specOf picks.
func decodeNet[NetSpec any, Net interface{ fill(safetensors.File) error }](
	data []byte, specOf func(Shape) *NetSpec, declare func(NetSpec) (Net, error),
) (net Net, err error) {
	file, err := safetensors.Decode(data)
	if err != nil {
		return net, err
	}
	shape, err := shapeOf(file)
	if err != nil {
		return net, err
	}
	spec := specOf(shape)
	if spec == nil {
		return net, ErrOtherKind
	}
	net, err = declare(*spec)
	if err != nil {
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

func decodeMixNet(data []byte) (*MixNet, error) {
	return decodeNet(data, func(s Shape) *MixSpec { return s.Mix }, declareMixNet)
}

func decodeRanker(data []byte) (*Ranker, error) {
	return decodeNet(data, func(s Shape) *RankerSpec { return s.Ranker }, declareRanker)
}

func decodeSparseNet(data []byte) (*SparseNet, error) {
	return decodeNet(data, func(s Shape) *SparseSpec { return s.Sparse }, declareSparseNet)
}

// OpenGridNet reads a weight file that Train wrote.
func OpenGridNet(path string) (*GridNet, error) { return open(path, decodeGridNet) }

// OpenMixNet reads a weight file that Train wrote.
func OpenMixNet(path string) (*MixNet, error) { return open(path, decodeMixNet) }

// OpenConvNet reads a weight file that Train wrote.
func OpenConvNet(path string) (*ConvNet, error) { return open(path, decodeConvNet) }

// OpenRanker reads a weight file that Train wrote.
func OpenRanker(path string) (*Ranker, error) { return open(path, decodeRanker) }

// OpenSparseNet reads a weight file that Train wrote.
func OpenSparseNet(path string) (*SparseNet, error) { return open(path, decodeSparseNet) }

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
