package cli

import (
	"io"
	"testing"
	"time"

	"puzzle-arena/internal/shared"
)

// BenchmarkJobs reports how many times as fast two jobs get through a list as one.
func BenchmarkJobs(b *testing.B) {
	for _, name := range []string{"17-clue", "hardest-1905-11plus"} {
		b.Run(name, func(b *testing.B) {
			list := shared.Path(b, "sudoku/"+name+".txt.gz")
			spent := make(map[string]time.Duration)
			for b.Loop() {
				for _, jobs := range []string{"1", "2"} {
					start := time.Now()
					args := []string{"solve", "--json", "--jobs", jobs, list}
					status := execute(b.Context(), args, &env{out: io.Discard, errOut: b.Output()})
					if status != exitOK {
						b.Fatal("a puzzle was not solved")
					}
					spent[jobs] += time.Since(start)
				}
			}
			b.ReportMetric(spent["1"].Seconds()/spent["2"].Seconds(), "times")
		})
	}
}
