package platform

import (
	"errors"
	"syscall"
	"testing"

	"golang.org/x/sys/windows"
)

func TestADialogsThreadCannotBeMadeMultithreaded(t *testing.T) {
	var err error
	InApartment(func() { err = windows.CoInitializeEx(0, windows.COINIT_MULTITHREADED) }) // as zenity tries to
	if !errors.Is(err, syscall.Errno(windows.RPC_E_CHANGED_MODE)) {
		t.Errorf("got %v", err)
	}
}
