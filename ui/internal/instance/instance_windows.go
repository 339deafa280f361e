package instance

import (
	"errors"
	"fmt"
	"io"

	"golang.org/x/sys/windows"
)

// addressOf names the pipe and the lock. All users and sessions share the names of pipes.
func addressOf(key string) (string, error) {
	user, err := currentUser()
	if err != nil {
		return "", err
	}
	var session uint32
	err = windows.ProcessIdToSessionId(windows.GetCurrentProcessId(), &session)
	return fmt.Sprintf("puzzle-arena-%s-%d-%s", user, session, key), err
}

func currentUser() (*windows.SID, error) {
	user, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return nil, err
	}
	return user.User.Sid, nil
}

// A mutex is the lock by existing: it goes with the last handle to it.
type mutex windows.Handle

func (m mutex) Close() error { return windows.CloseHandle(windows.Handle(m)) }

func tryLock(address string) (io.Closer, error) {
	handle, err := windows.CreateMutex(nil, false, windows.StringToUTF16Ptr(`Local\`+address))
	if errors.Is(err, windows.ERROR_ALREADY_EXISTS) {
		_ = mutex(handle).Close()
		return nil, errLocked
	}
	return mutex(handle), err
}
