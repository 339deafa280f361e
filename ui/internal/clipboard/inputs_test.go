//go:build !windows && !darwin

package clipboard

import (
	"testing"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/pipeline/inputtest"
	"puzzle-arena/internal/xvfb"
)

func TestEveryInputFromTheClipboard(t *testing.T) {
	xvfb.Start(t)
	for _, c := range inputtest.Texts() {
		xvfb.Copy(t, "UTF8_STRING", []byte(c.Data))
		content, err := Read(t.Context())
		if err != nil {
			t.Fatalf("%s: %v", c.Name, err)
		}
		var reports []pipeline.Report
		for r := range pipeline.Run(t.Context(), inputtest.Options, pipeline.Bytes("clipboard", content.Data)) {
			reports = append(reports, r.Report())
		}
		c.Check(t, reports)
	}
}
