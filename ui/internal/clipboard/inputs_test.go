//go:build !windows && !darwin && !race

package clipboard

import (
	"testing"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/pipeline/inputtest"
	"puzzle-arena/internal/source"
	"puzzle-arena/internal/xvfb"
	"puzzle-arena/vision"
)

// The race detector would add minutes to the reading, and nothing to the other tests of the clipboard.
func TestEveryInputFromTheClipboard(t *testing.T) {
	xvfb.Start(t)
	for _, c := range inputtest.All(t) {
		target := "UTF8_STRING"
		if vision.IsPicture([]byte(c.Data)) {
			target = pngType // as with a wrong extension, the first bytes decide
		}
		xvfb.Copy(t, target, []byte(c.Data))
		content, err := Read(t.Context())
		if err != nil {
			t.Fatalf("%s: %v", c.Name, err)
		}
		pasted := source.Bytes("clipboard", append(content.Picture, content.Text...))
		var reports []pipeline.Report
		for r := range pipeline.Run(t.Context(), inputtest.Options, pasted) {
			reports = append(reports, r.Report())
		}
		c.Check(t, reports)
	}
}
