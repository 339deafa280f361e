package nn

import (
	"fmt"
	"io/fs"
	"sync"

	"puzzle-arena/resources"
)

var (
	convNets   = netCache[ConvNet]{decode: decodeConvNet}
	gridNets   = netCache[GridNet]{decode: decodeGridNet}
	mixNets    = netCache[MixNet]{decode: decodeMixNet}
	rankers    = netCache[Ranker]{decode: decodeRanker}
	sparseNets = netCache[SparseNet]{decode: decodeSparseNet}
)

// EmbeddedConvNet returns the built-in model of that name, which it loads on
// first use. Callers share it, and must not train it.
func EmbeddedConvNet(name string) (*ConvNet, error) { return convNets.get(name) }

// EmbeddedGridNet is [EmbeddedConvNet] for a GridNet.
func EmbeddedGridNet(name string) (*GridNet, error) { return gridNets.get(name) }

// EmbeddedMixNet is [EmbeddedConvNet] for a MixNet.
func EmbeddedMixNet(name string) (*MixNet, error) { return mixNets.get(name) }

// EmbeddedRanker is [EmbeddedConvNet] for a Ranker.
func EmbeddedRanker(name string) (*Ranker, error) { return rankers.get(name) }

// EmbeddedSparseNet is [EmbeddedConvNet] for a SparseNet.
func EmbeddedSparseNet(name string) (*SparseNet, error) { return sparseNets.get(name) }

// A netCache keeps the embedded networks of one kind that have been asked for.
type netCache[Net any] struct {
	decode func([]byte) (*Net, error)
	mutex  sync.Mutex
	loaded map[string]*Net
}

func (l *netCache[Net]) get(name string) (*Net, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if net, ok := l.loaded[name]; ok {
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
