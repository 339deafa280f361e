package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"puzzle-arena/internal/boardtest"
)

// A tally counts how the pictures of one game were read.
type tally struct {
	boards         int
	exact          int
	doubted        int // of the exact ones
	warned, silent int // the misses
	entriesOnly    int // of the misses
}

// add counts one picture, and describes it if it is a miss.
func (t *tally) add(want boardtest.Label, got boardtest.Result) (miss string) {
	t.boards++
	inPuzzle, inEntries := boardtest.Compare(want, got)
	wrong := slices.Concat(inPuzzle, inEntries)
	if len(wrong) == 0 {
		t.exact++
		if got.Warns() {
			t.doubted++
		}
		return ""
	}
	if len(inPuzzle) == 0 {
		t.entriesOnly++
	}
	verdict := "warned"
	if got.Warns() {
		t.warned++
	} else {
		t.silent++
		verdict = "SILENT"
	}
	heading := fmt.Sprintf("%s %s, %s (%s)", want.File, got.Status, verdict, strings.Join(want.Tags, " "))

	const listed = 6 // differences; a wrong size or view has dozens
	if len(wrong) > listed {
		wrong = append(wrong[:listed], fmt.Sprintf("and %d more", len(wrong)-listed))
	}
	if got.Error != "" {
		wrong = append(wrong, got.Error)
	}
	return fmt.Sprintf("%s\n    %s\n", heading, strings.Join(wrong, "; "))
}

// score prints every miss, and then a table of the games.
func score(ctx context.Context, w io.Writer, program, folder string, chosen []game) error {
	all, err := boardtest.ReadLabels(folder)
	if err != nil {
		return fmt.Errorf("reading the labels that draw writes: %w", err)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	rows := "game\tboards\texact\t%\texact, doubted\twrong, warned\twrong, silent\twrong in entries alone\t\n"
	for _, g := range chosen {
		labels := slices.DeleteFunc(slices.Clone(all), func(l boardtest.Label) bool { return l.Puzzle.Kind != g.kind })
		if len(labels) == 0 {
			continue
		}
		results, err := solve(ctx, program, folder, g, labels)
		if err != nil {
			return err
		}
		var t tally
		for i, l := range labels {
			fmt.Fprint(w, t.add(l, results[i]))
		}
		percent := 100 * float64(t.exact) / float64(t.boards)
		rows += fmt.Sprintf("%s\t%d\t%d\t%.1f\t%d\t%d\t%d\t%d\t\n",
			g.kind, t.boards, t.exact, percent, t.doubted, t.warned, t.silent, t.entriesOnly)
	}
	fmt.Fprint(table, "\n", rows)
	return table.Flush()
}

// solve runs the program on one game's pictures, without telling it the game.
func solve(ctx context.Context, program, folder string, g game, labels []boardtest.Label) ([]boardtest.Result, error) {
	args := append([]string{"solve", "--json"}, g.solveFlags...)
	for _, l := range labels {
		args = append(args, filepath.Join(folder, l.File))
	}
	command := exec.CommandContext(ctx, program, args...)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil && command.ProcessState.ExitCode() != 1 { // 1 says that some picture got no answer
		return nil, fmt.Errorf("running %s: %w", program, err)
	}
	results, err := boardtest.ReadResults(bytes.NewReader(output))
	if err == nil && len(results) != len(labels) {
		err = fmt.Errorf("%s gave %d results for %d pictures of %s", program, len(results), len(labels), g.kind)
	}
	return results, err
}
