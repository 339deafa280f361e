// Package settings keeps the user's choices in a versioned file.
package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
)

const (
	fileName = "settings.json"
	version  = 1
)

// An Appearance is the user's choice between light and dark.
type Appearance string

// The appearances.
const (
	System Appearance = "system"
	Light  Appearance = "light"
	Dark   Appearance = "dark"
)

// Values are the settings themselves.
type Values struct {
	Appearance     Appearance `json:"appearance"`
	NoSpoilers     bool       `json:"no_spoilers"`
	WatchClipboard bool       `json:"watch_clipboard"`
	StayOnTop      bool       `json:"stay_on_top,omitempty"`
	Width          float32    `json:"width"`
	Height         float32    `json:"height"`
	// Screens holds what each screen remembers, under the screen's name.
	Screens map[string]json.RawMessage `json:"screens,omitempty"`
}

// Defaults returns the settings of a first run.
func Defaults() Values { return Values{Appearance: System, Width: 1040, Height: 720} }

// With returns the settings with one screen's choices replaced, and leaves v as it is.
func (v Values) With(screen string, choices json.RawMessage) Values {
	screens := map[string]json.RawMessage{}
	maps.Copy(screens, v.Screens)
	screens[screen] = choices
	v.Screens = screens
	return v
}

type stored struct {
	Version int `json:"version"`
	Values
}

// A File is where settings are kept.
type File struct {
	path     string
	readOnly bool // what is there is not ours to replace
}

// notKept ends the message about a file that is left as it is.
const notKept = "so changes to them will not be kept"

// Open reads the settings in a folder. It always returns some that can be used;
// the error says why they are not the user's own.
func Open(folder string) (File, Values, error) {
	file := File{path: filepath.Join(folder, fileName)}
	data, err := os.ReadFile(file.path)
	if errors.Is(err, fs.ErrNotExist) {
		return file, Defaults(), nil
	}
	if err != nil {
		file.readOnly = true
		return file, Defaults(), fmt.Errorf("your settings could not be read, %s: %w", notKept, err)
	}
	found := stored{Values: Defaults()}
	err = json.Unmarshal(data, &found)
	if found.Version > version {
		file.readOnly = true
		const newer = "your settings are from a newer Puzzle Arena and were left alone, "
		return file, Defaults(), errors.New(newer + notKept)
	}
	if err != nil {
		backup := file.path + ".damaged"
		if err := os.Rename(file.path, backup); err != nil {
			file.readOnly = true
		}
		const damaged = "your settings were damaged and have been reset; the old file is "
		return file, Defaults(), errors.New(damaged + backup)
	}
	return file, found.withinLimits(), nil
}

// withinLimits returns the settings with the defaults in place of any that cannot be used.
func (v Values) withinLimits() Values {
	const smallest, largest = 200, 16000 // a window's sides; nobody chose a size beyond these
	defaults := Defaults()
	if min(v.Width, v.Height) < smallest || max(v.Width, v.Height) > largest {
		v.Width, v.Height = defaults.Width, defaults.Height
	}
	if v.Appearance != Light && v.Appearance != Dark {
		v.Appearance = System
	}
	return v
}

// Save replaces the file in one step, so that a crash leaves either the old settings or the new.
func (f File) Save(values Values) error {
	if f.readOnly {
		return nil
	}
	data, err := json.MarshalIndent(stored{Version: version, Values: values}, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(f.path), 0o700); err != nil {
		return err
	}
	return replaceFile(f.path, append(data, '\n'))
}

// replaceFile is stricter than save.File: the file is the user's alone, and a failed sync is a failure.
func replaceFile(path string, data []byte) error {
	temp, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	err = errors.Join(err, temp.Sync(), temp.Close())
	if err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name()) // the first error is the one to tell
	}
	return err
}
