package labelled_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"puzzle-arena/internal/cli"
	"puzzle-arena/internal/labelled"
	"puzzle-arena/vision"
)

// solve runs `solve --json` on a file's content, and returns its one result and its exit status.
func solve(t *testing.T, file []byte, flags ...string) (labelled.Result, int) {
	t.Helper()
	folder := t.TempDir()
	t.Setenv("PUZZLE_ARENA_HOME", folder)
	input := filepath.Join(folder, "picture")
	if err := os.WriteFile(input, file, 0o644); err != nil {
		t.Fatal(err)
	}

	var status int
	output := captureStdout(t, func() {
		status = cli.Main(slices.Concat([]string{"solve", "--json", input}, flags), nil)
	})
	results, err := labelled.ReadResults(bytes.NewReader(output))
	if err != nil || len(results) != 1 {
		t.Fatalf("the output is not one result (%v): %s", err, output)
	}
	return results[0], status
}

func captureStdout(t *testing.T, run func()) []byte {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "stdout"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()

	stdout := os.Stdout
	os.Stdout = file
	defer func() { os.Stdout = stdout }()
	run()

	output, err := os.ReadFile(file.Name())
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func allLabels(t *testing.T) []labelled.Label {
	t.Helper()
	labels, err := labelled.ReadLabels("testdata")
	if err != nil || len(labels) == 0 {
		t.Fatalf("testdata has no labels: %v", err)
	}
	return labels
}

func labelOf(t *testing.T, name string) labelled.Label {
	t.Helper()
	labels := allLabels(t)
	index := slices.IndexFunc(labels, func(label labelled.Label) bool { return label.File == name })
	if index < 0 {
		t.Fatalf("%s has no label", name)
	}
	return labels[index]
}

func fileOf(t *testing.T, label labelled.Label) []byte {
	t.Helper()
	file, err := os.ReadFile(filepath.Join("testdata", label.File))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func pictureOf(t *testing.T, label labelled.Label) *image.RGBA {
	t.Helper()
	picture, err := vision.Decode(fileOf(t, label))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func asPNG(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// rectangle converts x, y, width and height.
func rectangle(box [4]int) image.Rectangle {
	return image.Rect(box[0], box[1], box[0]+box[2], box[1]+box[3])
}

func wantExactReading(t *testing.T, label labelled.Label, result labelled.Result) {
	t.Helper()
	inPuzzle, inEntries := labelled.Compare(label, result)
	for _, miss := range slices.Concat(inPuzzle, inEntries) {
		t.Error(miss)
	}
}
