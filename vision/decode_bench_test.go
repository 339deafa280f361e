package vision

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"puzzle-arena/internal/shared"
)

// BenchmarkDecode reports Decode's time over that of Go's image packages, on the shared screenshots.
func BenchmarkDecode(b *testing.B) {
	folder := shared.Path(b, "screenshots")
	for _, extension := range []string{"png", "jpg", "webp"} {
		b.Run(extension, func(b *testing.B) {
			paths, _ := filepath.Glob(filepath.Join(folder, "*", "*."+extension))
			var ours, theirs time.Duration
			for b.Loop() {
				for _, path := range paths {
					file, err := os.ReadFile(path)
					if err != nil {
						b.Fatal(err)
					}

					start := time.Now()
					_, _, _ = image.Decode(bytes.NewReader(file))
					theirs += time.Since(start)

					start = time.Now()
					if _, err := Decode(file); err != nil {
						b.Fatal(path, err)
					}
					ours += time.Since(start)
				}
			}
			b.ReportMetric(ours.Seconds()/theirs.Seconds(), "times")
		})
	}
}
