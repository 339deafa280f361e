//go:build !windows

package capture

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"

	"puzzle-arena/internal/child"
)

// mostMonitors is as many as any Mac drives.
const mostMonitors = 8

// screencapture is a Mac, whose program of that name writes a file for each monitor.
type screencapture struct{ program string }

func (screencapture) Direct() bool { return false }

func (screencapture) Connect() (Display, error) {
	return nil, errors.New("a board cannot be followed on a Mac, where each picture of the screen is a file. " +
		"Read the screen again after a move")
}

func (s screencapture) Take(ctx context.Context, _ uintptr) (Shot, error) {
	folder, err := os.MkdirTemp("", "puzzle-arena-screen-")
	if err != nil {
		return Shot{}, err
	}
	defer os.RemoveAll(folder)

	var paths []string
	for monitor := range mostMonitors {
		paths = append(paths, filepath.Join(folder, strconv.Itoa(monitor)+".png"))
	}
	silentPNG := []string{"-x", "-t", "png"}
	err = child.Command(ctx, s.program, append(silentPNG, paths...)...).Run()
	if _, ran := errors.AsType[*exec.ExitError](err); err != nil && !ran {
		return Shot{}, fmt.Errorf("the screen could not be read: %w", err)
	}

	paths = slices.DeleteFunc(paths, isMissing)
	if len(paths) == 0 {
		return Shot{}, fmt.Errorf("%w. %s", ErrRefused, MacAdvice)
	}
	picture, err := sideBySide(paths...)
	return Shot{Image: picture}, err
}

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return err != nil
}
