package vision

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// BenchmarkDecode reports Decode's time over that of Go's image packages, on the shared screenshots.
func BenchmarkDecode(b *testing.B) {
	for _, extension := range []string{"png", "jpg", "webp"} {
		b.Run(extension, func(b *testing.B) {
			paths, _ := filepath.Glob("../../shared/screenshots/*/*." + extension)
			if len(paths) == 0 {
				b.Skip("../shared/screenshots is absent")
			}
			var ours, theirs time.Duration
			for b.Loop() {
				for _, path := range paths {
					file, _ := os.ReadFile(path)
					start := time.Now()
					_, _, _ = image.Decode(bytes.NewReader(file))
					middle := time.Now()
					if _, err := Decode(file); err != nil {
						b.Fatal(path, err)
					}
					ours, theirs = ours+time.Since(middle), theirs+middle.Sub(start)
				}
			}
			b.ReportMetric(ours.Seconds()/theirs.Seconds(), "times")
		})
	}
}
