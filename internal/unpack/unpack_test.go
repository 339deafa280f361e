package unpack

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func packed(t *testing.T, text string) []byte {
	t.Helper()
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	_, err := io.WriteString(packer, text)
	if err := errors.Join(err, packer.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestAFileReadsTheSamePackedOrNot(t *testing.T) {
	for _, text := range []string{"", "x", "a line\nand another\n"} {
		for _, stored := range [][]byte{[]byte(text), packed(t, text)} {
			path := filepath.Join(t.TempDir(), "file")
			if err := os.WriteFile(path, stored, 0o600); err != nil {
				t.Fatal(err)
			}
			file, err := Open(path)
			if err != nil {
				t.Fatal(err)
			}
			got, err := io.ReadAll(file)
			if err := errors.Join(err, file.Close()); err != nil || string(got) != text {
				t.Errorf("%q reads as %q, %v", stored, got, err)
			}
		}
	}
}

func TestADamagedHeaderIsNamed(t *testing.T) {
	_, err := Reader(bytes.NewReader(packed(t, "text")[:5]))
	if err == nil || !strings.Contains(err.Error(), "gzip file is damaged") {
		t.Errorf("got %v", err)
	}
}
