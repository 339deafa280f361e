// Puzzle Arena solves the puzzle in a screenshot, in a window or on the command line.
package main

import (
	"os"

	"puzzle-arena/internal/cli"
	"puzzle-arena/ui"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], func(launch cli.Launch) error {
		return ui.Run(ui.Options{
			File:    launch.File,
			Paste:   launch.Paste,
			Capture: launch.Capture,
			Version: cli.Version(),
		})
	}))
}
