// Package home finds the folder that holds a user's history, settings and logs.
package home

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// Variable names the environment variable that replaces the folder.
const Variable = "PUZZLE_ARENA_HOME"

// Dir returns the data folder, which need not exist yet.
func Dir() (string, error) {
	if dir := os.Getenv(Variable); dir != "" {
		return dir, nil
	}
	base, err := userDataDir()
	if err != nil {
		return "", fmt.Errorf("there is no data folder (%w); set %s", err, Variable)
	}
	return filepath.Join(base, "puzzle-arena"), nil
}

func userDataDir() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	dir, err := os.UserHomeDir()
	return filepath.Join(dir, ".local", "share"), err
}
