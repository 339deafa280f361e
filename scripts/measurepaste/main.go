// Measurepaste times the window from Ctrl+V, and from Ctrl+G, to the answer's pixels, against
// the time that `solve` takes on the same pictures plus that of fetching them.
//
//	xvfb-run -s "-noreset -screen 0 1920x1080x24" go run ./scripts/measurepaste PROGRAM PICTURE.png...
//
// The pictures must differ, and be no larger than 1000 pixels a side. It needs xclip and xdotool.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A timing is what the user waits for one picture, and what no window could spare them.
type timing struct{ felt, pipeline, transfer time.Duration }

func (t timing) ratio() float64 { return float64(t.felt) / float64(t.pipeline+t.transfer) }

type bench struct {
	*display
	program, scratch string
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "measurepaste:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) < 3 {
		return errors.New("name the program and at least two pictures")
	}
	scratch, err := os.MkdirTemp("", "measurepaste")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	screen, err := openDisplay()
	if err != nil {
		return err
	}
	b := bench{display: screen, program: args[0], scratch: scratch}

	window, err := b.launch()
	if err != nil {
		return err
	}
	defer func() { _ = window.Kill() }()

	fmt.Printf("%-16s %8s %12s %12s %6s\n", "median of", "felt, ms", "pipeline, ms", "transfer, ms", "ratio")
	pictures := args[1:]
	return errors.Join(
		report("the first paste", pictures[:1], func(file string) (timing, error) { return b.paste(file, 1) }),
		report("later pastes", pictures[1:], func(file string) (timing, error) { return b.paste(file, 2) }),
		report("read the screen", pictures, b.readScreen))
}

func report(name string, pictures []string, measure func(file string) (timing, error)) error {
	var timings []timing
	for _, file := range pictures {
		t, err := measure(file)
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		timings = append(timings, t)
	}
	slices.SortFunc(timings, func(a, b timing) int { return int(1000 * (a.ratio() - b.ratio())) })
	t := timings[len(timings)/2]
	fmt.Printf("%-16s %8d %12d %12d %6.2f\n",
		name, t.felt.Milliseconds(), t.pipeline.Milliseconds(), t.transfer.Milliseconds(), t.ratio())
	return nil
}

// launch opens the window in the screen's top left corner, and gives it the time that a user takes to press a key.
func (b bench) launch() (*os.Process, error) {
	window := exec.Command(b.program)
	window.Env = append(os.Environ(), "PUZZLE_ARENA_HOME="+b.scratch)
	if err := window.Start(); err != nil {
		return nil, err
	}
	script := "search --sync --all --onlyvisible --pid " + strconv.Itoa(window.Process.Pid) +
		" --name Puzzle windowsize %1 800 600 windowmove %1 0 0 windowfocus %1 sleep 2"
	return window.Process, exec.Command("xdotool", strings.Fields(script)...).Run()
}

// paste compares with the pipeline's nth reading of the picture: its first loads the models too.
func (b bench) paste(file string, nth int) (t timing, err error) {
	xclip := func(args ...string) error {
		return exec.Command("xclip", append([]string{"-selection", "clipboard", "-target", "image/png"}, args...)...).Run()
	}
	if err := xclip("-in", file); err != nil {
		return t, err
	}
	if t.pipeline, err = b.pipelineTime(file, nth); err != nil {
		return t, err
	}
	start := time.Now()
	if err := xclip("-out"); err != nil {
		return t, err
	}
	t.transfer = time.Since(start)
	t.felt, err = b.timeShortcut('v')
	return t, err
}

func (b bench) readScreen(file string) (t timing, err error) {
	if err := b.showBeside(file); err != nil {
		return t, err
	}
	start := time.Now()
	shot, err := b.shoot()
	if err != nil {
		return t, err
	}
	t.transfer = time.Since(start)

	var plain bytes.Buffer // not compressed, so that decoding it takes the pipeline little time
	path := filepath.Join(b.scratch, "screen.png")
	err = (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&plain, shot)
	if err := errors.Join(err, os.WriteFile(path, plain.Bytes(), 0o600)); err != nil {
		return t, err
	}
	if t.pipeline, err = b.pipelineTime(path, 2); err != nil {
		return t, err
	}
	t.felt, err = b.timeShortcut('g')
	return t, err
}

func (b bench) pipelineTime(file string, nth int) (time.Duration, error) {
	args := append([]string{"solve", "--json"}, slices.Repeat([]string{file}, nth)...)
	output, err := exec.Command(b.program, args...).Output()
	if err != nil {
		return 0, fmt.Errorf("solve: %w", err)
	}
	var result struct{ MS float64 }
	err = json.Unmarshal(bytes.Split(output, []byte("\n"))[nth-1], &result)
	return time.Duration(result.MS * float64(time.Millisecond)), err
}
