//go:build !windows

package instance

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestALinkLeadsToTheSameWindow(t *testing.T) {
	folder := t.TempDir()
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(folder, link); err != nil {
		t.Fatal(err)
	}
	open(t, filepath.Join(link, "new"), atOnce)
	handOver(t, filepath.Join(folder, "new"), Request{})
}

func TestAPipeIsNotHandedOver(t *testing.T) {
	folder := t.TempDir()
	pipe := filepath.Join(folder, "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	open(t, folder, atOnce)
	if _, err := Claim(folder, Request{File: pipe}); err == nil || errors.Is(err, ErrHandedOver) {
		t.Errorf("got %v", err)
	}
}

func TestTheSocketIsNeverWhereOthersCanReach(t *testing.T) {
	t.Setenv("XDG_RUNTIME_DIR", t.TempDir())
	address, err := addressOf("key")
	if err != nil {
		t.Fatal(err)
	}
	if err := os.Chmod(filepath.Dir(address), 0o755); err != nil {
		t.Fatal(err)
	}
	if _, err := addressOf("key"); err == nil {
		t.Error("a folder that others can enter was accepted")
	}
}
