package db

import (
	"errors"
	"os"
	"time"

	"golang.org/x/sys/windows"
)

// idleConnections is how many connections stay open between uses. Windows moves no file that SQLite has open, so
// one that stayed would keep other copies from setting a damaged file aside.
const idleConnections = 0

// Another copy has the file open for one use, which takes milliseconds. A virus scanner may take a second or two.
const (
	renameTries = 100
	renamePause = 50 * time.Millisecond
)

// rename waits for others to close the file.
func rename(from, to string) error {
	for range renameTries - 1 {
		err := os.Rename(from, to)
		if !errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
			return err
		}
		time.Sleep(renamePause)
	}
	return os.Rename(from, to)
}
