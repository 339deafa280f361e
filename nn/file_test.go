package nn

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestBadWeightFilesAreExplained(t *testing.T) {
	net := must(NewConvNet(tinySpec, 1))
	good := string(must(net.encode("rows", Shape{Conv: &tinySpec})))
	for want, content := range map[string]string{
		"not a safetensors file": "hello, world",
		"cut off":                good[:len(good)-2],
		"version 7":              strings.Replace(good, `"version":"1"`, `"version":"7"`, 1),
		"not written by":         strings.Replace(good, `"version"`, `"edition"`, 1),
		"lacks the tensor":       strings.Replace(good, "trunk.0.gain", "trunk.9.gain", 1),
		"has the shape":          strings.Replace(good, `channels\":16`, `channels\":32`, 1),
		"multiple of 16":         strings.Replace(good, `channels\":16`, `channels\":-1`, 1),
		"another kind":           string(must(net.encode("rows", Shape{Grid: &smallGrid}))),
	} {
		path := filepath.Join(t.TempDir(), "weights")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := OpenConvNet(path)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEveryEmbeddedModelLoadsAndMatchesItsManifest(t *testing.T) {
	for _, m := range must(Manifests()) {
		var size int
		switch {
		case m.Shape.Conv != nil:
			size = must(EmbeddedConvNet(m.Name)).Size()
		case m.Shape.Grid != nil:
			size = must(EmbeddedGridNet(m.Name)).Size()
		case m.Shape.Mix != nil:
			size = must(EmbeddedMixNet(m.Name)).Size()
		case m.Shape.Ranker != nil:
			size = must(EmbeddedRanker(m.Name)).weights.Size()
		case m.Shape.Sparse != nil:
			size = must(EmbeddedSparseNet(m.Name)).Size()
		}
		if size != m.Weights || m.Format != formatVersion || m.Command == "" || m.Data == "" || len(m.Curve) == 0 {
			t.Errorf("%s has %d weights, and the manifest %+v", m.Name, size, m)
		}
	}
	if _, err := EmbeddedConvNet("no such model"); err == nil {
		t.Error("a missing model loads")
	}
}
