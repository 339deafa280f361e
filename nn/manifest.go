package nn

import (
	"encoding/json"
	"fmt"
	"io/fs"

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
		if err := manifests[i].read(name); err != nil {
			return nil, fmt.Errorf("the manifest %s: %w", name, err)
		}
	}
	return manifests, nil
}

func (m *Manifest) read(name string) error {
	data, err := fs.ReadFile(resources.Models(), name)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, m)
}
