package ui

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzle-arena/internal/cli"
	"puzzle-arena/internal/shared"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/screen/screentest"
	"puzzle-arena/ui/internal/shell"
)

// The files of a released data folder, which testdata/released/README.md describes.
const (
	historyFile  = "history.db"
	settingsFile = "settings.json"
	listingFile  = "history.jsonl"
	exportFile   = "export.jsonl"
)

func TestReleasedDataOpensWhole(t *testing.T) {
	checkReleasedFolders(t, filepath.Join("testdata", "released", "*"))
}

func TestSharedReleasedDataOpensWhole(t *testing.T) {
	checkReleasedFolders(t, filepath.Join(shared.Path(t, "released"), "*", "*"))
}

func checkReleasedFolders(t *testing.T, pattern string) {
	histories, err := filepath.Glob(filepath.Join(pattern, historyFile))
	if err != nil || len(histories) == 0 {
		t.Fatalf("no history matches %s: %v", pattern, err)
	}
	for _, history := range histories {
		folder := filepath.Dir(history)
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Run("listing", func(t *testing.T) { checkListing(t, folder) })
			t.Run("settings", func(t *testing.T) { checkSettings(t, folder) })
			t.Run("entries", func(t *testing.T) { checkEntriesReopen(t, folder) })
			if _, err := os.Stat(filepath.Join(folder, exportFile)); err == nil {
				t.Run("export", func(t *testing.T) { checkExport(t, folder) })
			}
		})
	}
}

func checkListing(t *testing.T, released string) {
	listed := runCommand(t, copyFiles(t, released, historyFile), "history", "--json")
	wantRecordsKept(t, readFile(t, released, listingFile), listed)
}

// checkExport compares exports, since they hold the pictures and details that a listing leaves out.
func checkExport(t *testing.T, released string) {
	export := readFile(t, released, exportFile)
	opened := copyFiles(t, released, historyFile)
	wantRecordsKept(t, export, runCommand(t, opened, "history", "export", "-"))

	imported := t.TempDir()
	runCommand(t, imported, "history", "import", filepath.Join(released, exportFile))
	wantRecordsKept(t, export, runCommand(t, imported, "history", "export", "-"))
}

// checkSettings has the window and its screens write the settings anew, from what they made of the release's.
func checkSettings(t *testing.T, released string) {
	folder := copyFiles(t, released, settingsFile)
	w := openWindow(t, folder)
	w.wantNoToast(t)
	if err := os.Remove(filepath.Join(folder, settingsFile)); err != nil {
		t.Fatal(err)
	}
	for _, name := range []screen.Name{screen.Practice, screen.Play} {
		w.Tap(string(name))
		w.Tap(w.startLabel(t)) // which keeps the screen's choices
	}
	w.frame.Close()
	wantRecordsKept(t, readFile(t, released, settingsFile), readFile(t, folder, settingsFile))
}

// A testWindow is the whole window, with every screen, on a data folder.
type testWindow struct {
	*screentest.Desk
	frame   *shell.Shell
	content map[screen.Name]fyne.CanvasObject // of the screens built so far
}

func openWindow(t *testing.T, folder string) *testWindow {
	w := &testWindow{content: map[screen.Name]fyne.CanvasObject{}}
	var host *screen.Host
	specs := slices.Clone(screens)
	for i, spec := range screens {
		specs[i].New = func(given *screen.Host) screen.Screen {
			host = given
			built := spec.New(given)
			w.content[spec.Name] = built.Content()
			return built
		}
	}
	w.Desk = screentest.NewWith(t, func(window fyne.Window, jobs *job.Runner) *screen.Host {
		w.frame = shell.New(window, jobs, folder, specs)
		return host
	})
	w.Settle()
	return w
}

func (w *testWindow) shows(name screen.Name) bool {
	return slices.Contains(screentest.All[fyne.CanvasObject](w.Desk), w.content[name])
}

func (w *testWindow) startLabel(t *testing.T) string {
	t.Helper()
	for _, button := range screentest.All[*widget.Button](w.Desk) {
		if strings.HasPrefix(button.Text, "Start") {
			return button.Text
		}
	}
	t.Fatal("no button starts a game")
	return ""
}

func (w *testWindow) wantNoToast(t *testing.T) {
	t.Helper()
	if w.Host.Toast.Visible() {
		_, message := w.Host.Toast.Saying()
		t.Errorf("the window says %q", message)
		w.Host.Toast.Dismiss()
	}
}

// runCommand runs a command on a data folder, and returns what it printed.
func runCommand(t *testing.T, folder string, args ...string) []byte {
	t.Helper()
	t.Setenv("PUZZLE_ARENA_HOME", folder)
	output, err := os.Create(filepath.Join(t.TempDir(), "output"))
	if err != nil {
		t.Fatal(err)
	}
	stdout := os.Stdout
	os.Stdout = output
	status := cli.Main(args, nil)
	os.Stdout = stdout
	if err := output.Close(); err != nil || status != 0 {
		t.Fatalf("%v ends with the status %d, %v", args, status, err)
	}
	return readFile(t, output.Name())
}

// copyFiles returns a new data folder, since opening a released one could change it.
func copyFiles(t *testing.T, released string, names ...string) string {
	t.Helper()
	folder := t.TempDir()
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(folder, name), readFile(t, released, name), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func readFile(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// wantRecordsKept compares two series of JSON values. The later may have more fields.
func wantRecordsKept(t *testing.T, released, current []byte) {
	t.Helper()
	want := decodeRecords(t, released)
	got := decodeRecords(t, current)
	if len(want) == 0 || len(got) != len(want) {
		t.Fatalf("there are %d records, and the release had %d", len(got), len(want))
	}
	for i := range want {
		if !isKept(want[i], got[i]) {
			t.Errorf("record %d is\n%.200v\nand the release had\n%.200v", i+1, got[i], want[i])
		}
	}
}

func decodeRecords(t *testing.T, data []byte) []any {
	t.Helper()
	var records []any
	decoder := json.NewDecoder(bytes.NewReader(data))
	for decoder.More() {
		var record any
		if err := decoder.Decode(&record); err != nil {
			t.Fatal(err)
		}
		records = append(records, record)
	}
	return records
}

// isKept reports whether a decoded JSON value holds all that a released one did.
func isKept(released, current any) bool {
	switch released := released.(type) {
	case map[string]any:
		fields, ok := current.(map[string]any)
		for name, value := range released {
			ok = ok && isKept(value, fields[name])
		}
		return ok
	case []any:
		items, ok := current.([]any)
		return ok && slices.EqualFunc(released, items, isKept)
	case string:
		text, ok := current.(string)
		return ok && (text == released || isSameInstant(released, text))
	}
	return reflect.DeepEqual(released, current)
}

// isSameInstant is for a listing's times, which are in the local zone.
func isSameInstant(a, b string) bool {
	first, firstErr := time.Parse(time.RFC3339, a)
	second, secondErr := time.Parse(time.RFC3339, b)
	return firstErr == nil && secondErr == nil && first.Equal(second)
}
