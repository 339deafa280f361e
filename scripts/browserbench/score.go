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

	"puzzle-arena/internal/labelled"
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
func (t *tally) add(want labelled.Label, got labelled.Result) (miss string) {
	t.boards++
	inPuzzle, inEntries := labelled.Compare(want, got)
	misread := slices.Concat(inPuzzle, inEntries)
	if len(misread) == 0 {
		t.exact++
		if got.Warns() {
			t.doubted++
		}
		return ""
	}
	if len(inPuzzle) == 0 {
		t.entriesOnly++
	}
	told := "warned"
	if got.Warns() {
		t.warned++
	} else {
		t.silent++
		told = "SILENT"
	}
	heading := fmt.Sprintf("%s %s, %s (%s)", want.File, got.Status, told, strings.Join(want.Tags, " "))

	const listed = 6 // differences; a wrong size or view has dozens
	if len(misread) > listed {
		misread = append(misread[:listed], fmt.Sprintf("and %d more", len(misread)-listed))
	}
	if got.Error != "" {
		misread = append(misread, got.Error)
	}
	return fmt.Sprintf("%s\n    %s\n", heading, strings.Join(misread, "; "))
}

// score prints every miss, a table of the games, for the pictures that show every cell, and one of the verdicts.
func score(ctx context.Context, w io.Writer, program, folder string, chosen []game) error {
	all, err := labelled.ReadLabels(folder)
	if err != nil {
		return fmt.Errorf("reading the labels that draw writes: %w", err)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	rows := "game\tboards\texact\t%\texact, doubted\twrong, warned\twrong, silent\twrong in entries alone\t\n"
	cardRows := cardHeadings
	given := verdicts{}
	for _, g := range chosen {
		labels := slices.DeleteFunc(slices.Clone(all), func(l labelled.Label) bool { return l.Puzzle.Kind != g.kind })
		if len(labels) == 0 {
			continue
		}
		if g.card != nil {
			row, err := scoreCards(ctx, w, program, folder, g, labels)
			if err != nil {
				return err
			}
			cardRows += row
			continue
		}
		results, err := solve(ctx, program, folder, g, labels)
		if err != nil {
			return err
		}
		var t tally
		for i, l := range labels {
			if given.add(l, results[i]) == wrong {
				fmt.Fprintf(w, "%s is WRONG, and shown as verified\n", l.File)
			}
			if a := accidentOf(l.Tags); a.leavesBoard() && a != glared {
				fmt.Fprint(w, t.add(l, results[i]))
			}
		}
		if g.noPuzzle {
			continue
		}
		percent := 100 * float64(t.exact) / float64(max(t.boards, 1))
		rows += fmt.Sprintf("%s\t%d\t%d\t%.1f\t%d\t%d\t%d\t%d\t\n",
			g.kind, t.boards, t.exact, percent, t.doubted, t.warned, t.silent, t.entriesOnly)
	}
	fmt.Fprint(table, "\n", rows, "\n", given.rows(), "\n", cardRows)
	return table.Flush()
}

// runSolve runs the program on one game's pictures, without telling it the game.
func runSolve(ctx context.Context, program, folder string, g game, labels []labelled.Label) ([]byte, error) {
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
	return output, nil
}

func solve(ctx context.Context, program, folder string, g game, labels []labelled.Label) ([]labelled.Result, error) {
	output, err := runSolve(ctx, program, folder, g, labels)
	if err != nil {
		return nil, err
	}
	results, err := labelled.ReadResults(bytes.NewReader(output))
	if err == nil && len(results) != len(labels) {
		err = fmt.Errorf("%s gave %d results for %d pictures of %s", program, len(results), len(labels), g.kind)
	}
	return results, err
}
