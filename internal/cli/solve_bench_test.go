package cli

import (
	"io"
	"os"
	"testing"
	"time"
)

// BenchmarkJobs reports how many times as fast two jobs get through a list as one.
func BenchmarkJobs(b *testing.B) {
	for _, name := range []string{"17-clue", "hardest-1905-11plus"} {
		b.Run(name, func(b *testing.B) {
			list := "../../../shared/sudoku/" + name + ".txt.gz"
			if _, err := os.Stat(list); err != nil {
				b.Skip("../shared/sudoku is absent")
			}
			spent := make(map[string]time.Duration)
			for b.Loop() {
				for _, jobs := range []string{"1", "2"} {
					start := time.Now()
					if execute(b.Context(), []string{"solve", "--json", "--jobs", jobs, list}, &env{out: io.Discard, errOut: b.Output()}) != exitOK {
						b.Fatal("a puzzle was not solved")
					}
					spent[jobs] += time.Since(start)
				}
			}
			b.ReportMetric(spent["1"].Seconds()/spent["2"].Seconds(), "times")
		})
	}
}
