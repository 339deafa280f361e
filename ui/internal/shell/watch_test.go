package shell

import (
	"image"
	"testing"

	"puzzle-arena/internal/pipeline"
)

func TestWatchingSolvesPuzzlesAndIgnoresAllElse(t *testing.T) {
	f := newFixture(t, t.TempDir())
	sample, err := pipeline.Sample(t.Context(), "queens", 1)
	if err != nil {
		t.Fatal(err)
	}
	for wanted, picture := range []image.Image{image.NewGray(image.Rect(0, 0, 300, 300)), sample} {
		f.Clipboard.Copies = make(chan []byte, 1)
		f.Clipboard.Copies <- encode(t, picture)
		f.item("Watch the clipboard").Action()
		f.Until(f.shell.peeking.Running)
		f.Until(func() bool { return !f.shell.peeking.Running() })
		f.choose("Watch the clipboard")
		if len(f.solve.got) != wanted || f.Host.Toast.Visible() {
			t.Fatalf("picture %d: the screen got %d results, and the toast is %v", wanted, len(f.solve.got), f.Host.Toast.Visible())
		}
	}
}
