package cli

import (
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
)

const release = "0.2.0"

// Version returns the release, with the commit where the build recorded one.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%s (%.7s)", release, setting.Value)
			}
		}
	}
	return release
}

// A Launch says what the window opens with.
type Launch struct {
	File    string
	Paste   bool // the clipboard's content
	Capture bool // the board that is on the screen
}

func rootCommand(e *env) *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click in Explorer is how the window is opened
	var launch Launch
	root := &cobra.Command{
		Use:   "puzzle-arena [FILE]",
		Short: "Paste a screenshot of a puzzle, see the verified answer",
		Long: `Puzzle Arena solves Queens, Tango, Zip, Patches, Wend, Sumbreak and Sudoku from a screenshot,
plays chess and checkers, and guesses at Pinpoint and Crossclimb. It works offline.

Without a command it opens the window, with FILE loaded if one is given.
PUZZLE_ARENA_HOME replaces the folder of the history and the settings.`,
		Example: `  puzzle-arena --paste                open the window on the clipboard's screenshot
  puzzle-arena --capture              open the window on the board that is on the screen
  puzzle-arena solve screenshot.png   solve in the terminal
  puzzle-arena generate queens        make a puzzle`,
		Version:       Version(),
		Args:          e.withFiles(checkLaunch),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: e.withFiles(func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				launch.File = args[0]
			}
			switch {
			case e.json:
				return usagef("--json needs a command, such as solve")
			case launch.File != "" && launch.Paste:
				return usagef("give a file or --paste, not both")
			case launch.Capture && (launch.File != "" || launch.Paste):
				return usagef("--capture reads the screen, and takes no file or --paste")
			}
			return e.openWindow(launch)
		}),
		SuggestionsMinimumDistance: 2,
	}
	root.SetVersionTemplate("{{.Name}} {{.Version}}\n")
	root.Flags().BoolVar(&launch.Paste, "paste", false, "open the window on what the clipboard holds")
	root.Flags().BoolVar(&launch.Capture, "capture", false, "open the window on the board that is on the screen")
	root.PersistentFlags().BoolVar(&e.json, "json", false, "print JSON Lines and nothing else")
	return root
}

// checkLaunch tells a mistyped command from a file.
func checkLaunch(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := os.Stat(args[0]); err != nil {
		unknown := fmt.Errorf("%q is neither a command nor a file", args[0])
		similar := root.SuggestionsFor(args[0])
		if len(similar) == 0 {
			return unknown
		}
		return fmt.Errorf("%w; did you mean %s?", unknown, strings.Join(similar, " or "))
	}
	if len(args) > 1 {
		return fmt.Errorf("the window opens one file; solve takes all %d", len(args))
	}
	return nil
}
