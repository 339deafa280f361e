package nn

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"sync"

	"puzzle-arena/resources"
)

// A Manifest says what a model is and how it was made.
type Manifest struct {
	Format     int       `json:"format"`
	Name       string    `json:"name"`
	Shape      Shape     `json:"shape"`
	Weights    int       `json:"weights"`
	Data       string    `json:"data"`
	Seed       uint64    `json:"seed"`
	Steps      int       `json:"steps"`
	Optimiser  Optimiser `json:"optimiser"`
	Command    string    `json:"command"`
	Validation Figures   `json:"validation"`
	Curve      []Point   `json:"curve"`
}

// A Point of a training curve holds the mean loss since the point before it.
type Point struct {
	Step       int     `json:"step"`
	Loss       float64 `json:"loss"`
	Validation Figures `json:"validation,omitempty"`
}

// Manifests describes the embedded models, in the order of their names.
func Manifests() ([]Manifest, error) {
	names, err := fs.Glob(resources.Models(), "*"+manifestExtension)
	if err != nil {
		return nil, err
	}
	manifests := make([]Manifest, len(names))
	for i, name := range names {
		data, err := fs.ReadFile(resources.Models(), name)
		if err == nil {
			err = json.Unmarshal(data, &manifests[i])
		}
		if err != nil {
			return nil, fmt.Errorf("the manifest %s: %w", name, err)
		}
	}
	return manifests, nil
}

var (
	convNets = library[ConvNet]{decode: decodeConvNet}
	gridNets = library[GridNet]{decode: decodeGridNet}
)

// EmbeddedConvNet returns the built-in model of that name, which it loads on
// first use. Callers share it, and must not train it.
func EmbeddedConvNet(name string) (*ConvNet, error) { return convNets.get(name) }

// EmbeddedGridNet is EmbeddedConvNet for a GridNet.
func EmbeddedGridNet(name string) (*GridNet, error) { return gridNets.get(name) }

// A library keeps the embedded networks of one kind that have been asked for.
type library[Net any] struct {
	decode func([]byte) (*Net, error)
	mutex  sync.Mutex
	loaded map[string]*Net
}

func (l *library[Net]) get(name string) (*Net, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if net := l.loaded[name]; net != nil {
		return net, nil
	}
	data, err := fs.ReadFile(resources.Models(), name+weightsExtension)
	if err != nil {
		return nil, fmt.Errorf("the model %q is not built in: %w", name, err)
	}
	net, err := l.decode(data)
	if err != nil {
		return nil, fmt.Errorf("cannot use the built-in model %q: %w", name, err)
	}
	if l.loaded == nil {
		l.loaded = make(map[string]*Net)
	}
	l.loaded[name] = net
	return net, nil
}
