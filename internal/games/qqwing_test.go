//go:build unix

package games_test

import (
	"bytes"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

func processorTime(tb testing.TB) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		tb.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkSudokuAgainstQQWing gives both solvers the same hard puzzles, and compares their processor time.
func BenchmarkSudokuAgainstQQWing(b *testing.B) {
	if _, err := exec.LookPath("qqwing"); err != nil {
		b.Skip("this needs Debian's qqwing")
	}
	puzzles := sample(sudokuList(b, "hardest-1905-11plus"), 400)
	var lines []byte
	for _, p := range puzzles {
		for _, slot := range p.Slots() {
			lines = append(lines, ".123456789"[p.Value(slot)])
		}
		lines = append(lines, '\n')
	}
	peer := exec.CommandContext(b.Context(), "qqwing", "--solve", "--count-solutions", "--one-line")
	peer.Stdin = bytes.NewReader(lines)
	if out, err := peer.Output(); err != nil || bytes.Count(out, []byte("is unique")) != len(puzzles) {
		b.Fatalf("qqwing did not prove every puzzle: %v", err)
	}
	start := processorTime(b)
	for b.Loop() {
		for _, p := range puzzles {
			if len(solve(b, p)) != 1 {
				b.Fatalf("%s is not proved", show(p))
			}
		}
	}
	ours := (processorTime(b) - start).Seconds() / float64(b.N)
	theirs := (peer.ProcessState.UserTime() + peer.ProcessState.SystemTime()).Seconds()
	b.ReportMetric(float64(len(puzzles))/ours, "puzzles/s")
	b.ReportMetric(theirs/ours, "×qqwing")
}
