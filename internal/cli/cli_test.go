package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// An outcome is what a command line did.
type outcome struct {
	status      int
	out, errOut string
	launch      *Launch
}

func (o *outcome) openWindow(launch Launch) error {
	o.launch = &launch
	return nil
}

func call(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var got outcome
	var out, errOut bytes.Buffer
	e := &env{in: strings.NewReader(stdin), out: &out, errOut: &errOut, openWindow: got.openWindow}
	got.status = execute(t.Context(), args, e)
	got.out = out.String()
	got.errOut = errOut.String()
	return got
}

// decodeLines fails the test unless all of a text is JSON Lines.
func decodeLines[T any](t *testing.T, text string) (values []T) {
	t.Helper()
	for line := range strings.Lines(text) {
		var value T
		if err := json.Unmarshal([]byte(line), &value); err != nil {
			t.Fatalf("%v in %q", err, line)
		}
		values = append(values, value)
	}
	return values
}

func fileWith(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "input.txt")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheWindowOpensWithoutACommand(t *testing.T) {
	file := fileWith(t, "")
	launches := map[Launch][]string{
		{}:              nil,
		{File: file}:    {file},
		{Paste: true}:   {"--paste"},
		{Capture: true}: {"--capture"},
	}
	for want, args := range launches {
		if got := call(t, "", args...); got.status != exitOK || got.launch == nil || *got.launch != want {
			t.Errorf("%q gives %+v", args, got)
		}
	}
}

func TestCaptureTakesNoOtherInput(t *testing.T) {
	for _, other := range []string{"--paste", fileWith(t, "")} {
		if got := call(t, "", "--capture", other); got.status != exitWrongCall || got.launch != nil {
			t.Errorf("with %s it gives %+v", other, got)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	for args, want := range map[string]string{
		"--version":         "puzzle-arena " + release,
		"--help":            "generate",
		"help solve":        "--overlay",
		"history export -h": "export FILE",
	} {
		got := call(t, "", strings.Fields(args)...)
		if got.status != exitOK || got.launch != nil || !strings.Contains(got.out, want) {
			t.Errorf("%s gives %+v, want %q", args, got, want)
		}
	}
	metadata, err := os.ReadFile("../../FyneApp.toml")
	if err != nil || !bytes.Contains(metadata, []byte(`Version = "`+release+`"`)) {
		t.Errorf("FyneApp.toml does not have version %s (%v)", release, err)
	}
}

func TestWrongCalls(t *testing.T) {
	t.Setenv("PUZZLE_ARENA_HOME", t.TempDir())
	for args, cause := range map[string]string{
		"slove x":                            "did you mean solve",
		"--frobnicate":                       "unknown flag",
		"--json":                             "needs a command",
		"solve":                              "needs a file",
		"solve - -":                          "only once",
		"solve - --method guess":             "not a method",
		"solve - --game go":                  "queens",
		"solve - --jobs 0":                   "--jobs",
		"solve - --budget many":              "--budget",
		"solve - --budget -1":                "negative",
		"solve - --method exact --untrained": "no network",
		"solve - --weights missing":          "weights",
		"solve a b --overlay c.png":          "one file",
		"solve cli.go --overlay ./cli.go":    "overwrite",
		"generate":                           "one game",
		"generate chess":                     "not a grid game",
		"generate tango --size 5":            "sizes",
		"generate tango --level brutal":      "not a level",
		"generate tango --count 0":           "--count",
		"history tomorrow":                   "tomorrow",
		"history --since 12/05/2026":         "not a date",
		"history export":                     "one file",
	} {
		got := call(t, "", strings.Fields(args)...)
		if got.status != exitWrongCall || got.out != "" || !strings.Contains(got.errOut, cause) {
			t.Errorf("%s gives %+v, want status 2 and %q", args, got, cause)
		}
	}
}
