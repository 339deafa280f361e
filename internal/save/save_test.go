package save

import (
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestAFailedWriteKeepsTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	if err := Bytes(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	err := File(path, func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return io.ErrShortWrite
	})
	kept, _ := os.ReadFile(path)
	if left, _ := os.ReadDir(filepath.Dir(path)); err == nil || string(kept) != "old" || len(left) != 1 {
		t.Errorf("got %v, content %q, files %v", err, kept, left)
	}
}
