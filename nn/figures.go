package nn

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"puzzle-arena/nn/internal/layer"
)

// Figures are named measurements, such as "digit accuracy". Each is a share of 1, unless its name ends in "loss".
type Figures map[string]float64

// String lists the figures in the order of their names.
func (f Figures) String() string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if strings.HasSuffix(name, "loss") {
			parts = append(parts, fmt.Sprintf("%s %.4f", name, f[name]))
		} else {
			parts = append(parts, fmt.Sprintf("%s %.4g%%", name, 100*f[name]))
		}
	}
	return strings.Join(parts, ", ")
}

// tallies holds a tally for each head.
type tallies map[string]*layer.Tally

func (t tallies) of(head string) *layer.Tally {
	if t[head] == nil {
		t[head] = new(layer.Tally)
	}
	return t[head]
}

func (t tallies) figures() Figures {
	figures := make(Figures)
	for head, tally := range t {
		if tally.Count > 0 {
			figures[head+" loss"] = tally.Loss / float64(tally.Count)
			figures[head+" accuracy"] = float64(tally.Right) / float64(tally.Count)
		}
	}
	return figures
}
