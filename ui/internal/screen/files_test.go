package screen

import (
	"os"
	"path/filepath"
	"testing"
)

func TestASuggestedFileLiesInAFolder(t *testing.T) {
	home, err := os.UserHomeDir()
	if err != nil {
		t.Skip(err)
	}
	last := t.TempDir()
	for savedIn, folder := range map[string]string{"": home, last: last} {
		host := Host{savedIn: savedIn}
		if got := host.suggestedPath("zip.png"); got != filepath.Join(folder, "zip.png") {
			t.Errorf("after a save in %q, it suggests %s", savedIn, got)
		}
	}
}
