//go:build !windows

package instance

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"syscall"
)

// addressOf returns the path of a socket, in a folder that no other user can enter.
// Its length does not depend on the data folder's, since a socket's path has at most 103 bytes.
func addressOf(key string) (string, error) {
	base := cmp.Or(os.Getenv("XDG_RUNTIME_DIR"), os.TempDir())
	folder := filepath.Join(base, fmt.Sprint("puzzle-arena-", os.Getuid()))
	if err := os.Mkdir(folder, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return "", err
	}

	info, err := os.Lstat(folder)
	if err != nil {
		return "", err
	}
	owner := int(info.Sys().(*syscall.Stat_t).Uid)
	if !info.IsDir() || owner != os.Getuid() || info.Mode().Perm() != 0o700 {
		return "", fmt.Errorf("%s is not this user's alone", folder)
	}
	return filepath.Join(folder, key), nil
}

// tryLock's file is never removed: a launch could then lock the old file, and another a new one.
func tryLock(address string) (io.Closer, error) {
	file, err := os.OpenFile(address+".lock", os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	err = syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	if err == nil {
		return file, nil
	}
	_ = file.Close()
	if errors.Is(err, syscall.EWOULDBLOCK) {
		return nil, errLocked
	}
	return nil, err
}

type socket struct{ net.Listener }

func listen(address string) (listener, error) {
	_ = os.Remove(address) // what a killed window left
	bound, err := net.Listen("unix", address)
	return socket{bound}, err
}

func (s socket) accept() (connection, error) { return s.Accept() }

func dial(address string) (connection, error) {
	return net.DialTimeout("unix", address, handOverTimeout)
}
