package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"puzzle-arena/solver"
)

// A result is a line of `solve --json`.
type result struct {
	Status      string
	Puzzle      puzzle
	Entries     json.RawMessage
	Corrections []json.RawMessage
	Uncertain   []json.RawMessage
	Error       string
}

// warns reports whether the user is given any reason to check the reading.
func (r result) warns() bool {
	return len(r.Corrections)+len(r.Uncertain) > 0 || slices.Contains([]string{"unreadable", "unsolvable", "invalid"}, r.Status)
}

type tally struct {
	boards, exact, doubted, warned, silent, entriesOnly int
}

// add counts one picture, and describes it if it is a miss.
func (t *tally) add(want label, got result) (miss string) {
	t.boards++
	inPuzzle, inEntries := compare(want, got)
	wrong := slices.Concat(inPuzzle, inEntries)
	if len(wrong) == 0 {
		t.exact++
		if got.warns() {
			t.doubted++
		}
		return ""
	}
	if len(inPuzzle) == 0 {
		t.entriesOnly++
	}
	verdict := "warned"
	if got.warns() {
		t.warned++
	} else {
		t.silent++
		verdict = "SILENT"
	}
	const listed = 6
	if len(wrong) > listed {
		wrong = append(wrong[:listed], fmt.Sprintf("and %d more", len(wrong)-listed))
	}
	if got.Error != "" {
		wrong = append(wrong, got.Error)
	}
	return fmt.Sprintf("%s %s, %s (%s)\n    %s\n", want.File, got.Status, verdict, strings.Join(want.Tags, " "), strings.Join(wrong, "; "))
}

// score prints every miss, and then a table of the games.
func score(ctx context.Context, w io.Writer, program, folder string, chosen []subject) error {
	all, err := readLabels(folder)
	if err != nil {
		return fmt.Errorf("reading the labels that draw writes: %w", err)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	rows := "game\tboards\texact\t%\texact, doubted\twrong, warned\twrong, silent\twrong in entries alone\t\n"
	for _, s := range chosen {
		labels := slices.DeleteFunc(slices.Clone(all), func(l label) bool { return l.Puzzle.Kind != s.kind })
		if len(labels) == 0 {
			continue
		}
		results, err := solve(ctx, program, folder, s.kind, labels)
		if err != nil {
			return err
		}
		var t tally
		for i, l := range labels {
			fmt.Fprint(w, t.add(l, results[i]))
		}
		rows += fmt.Sprintf("%s\t%d\t%d\t%.1f\t%d\t%d\t%d\t%d\t\n",
			s.kind, t.boards, t.exact, 100*float64(t.exact)/float64(t.boards), t.doubted, t.warned, t.silent, t.entriesOnly)
	}
	fmt.Fprint(table, "\n", rows)
	return table.Flush()
}

// solve runs the program on one game's pictures, without telling it the game.
func solve(ctx context.Context, program, folder string, kind solver.Kind, labels []label) ([]result, error) {
	args := []string{"solve", "--json"}
	if kind == "chess" { // the move is not scored
		args = append(args, "--method", "exact", "--budget", "500")
	}
	for _, l := range labels {
		args = append(args, filepath.Join(folder, l.File))
	}
	command := exec.CommandContext(ctx, program, args...)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil && command.ProcessState.ExitCode() != 1 { // 1 says that some picture got no answer
		return nil, fmt.Errorf("running %s: %w", program, err)
	}
	results, err := decodeLines[result](bytes.NewReader(output))
	if err == nil && len(results) != len(labels) {
		err = fmt.Errorf("%s gave %d results for %d pictures of %s", program, len(results), len(labels), kind)
	}
	return results, err
}
