package instance

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"sync"
	"unsafe"

	"golang.org/x/sys/windows"
)

// The pipe is made with the system's own calls, since go-winio's listener takes no connection under Wine 8.

const (
	pipePrefix = `\\.\pipe\`
	pipeBuffer = 4 << 10 // holds a usual request whole
)

// A pipe is a named pipe that admits this user alone, and nobody from the network.
type pipe struct {
	path     string
	security windows.SecurityAttributes
	closing  windows.Handle // an event, which wakes accept

	mutex sync.Mutex     // held while accept waits
	next  windows.Handle // the instance of the pipe that the next launch connects to; 0 once closed
}

func listen(address string) (listener, error) {
	user, err := currentUser()
	if err != nil {
		return nil, err
	}
	allAccessForUser, err := windows.SecurityDescriptorFromString(fmt.Sprintf("D:P(A;;GA;;;%s)", user))
	if err != nil {
		return nil, err
	}
	p := &pipe{path: pipePrefix + address}
	p.security = windows.SecurityAttributes{
		Length:             uint32(unsafe.Sizeof(p.security)),
		SecurityDescriptor: allAccessForUser,
	}

	p.closing, err = newEvent()
	if err != nil {
		return nil, err
	}
	p.next, err = p.newInstance(windows.FILE_FLAG_FIRST_PIPE_INSTANCE) // fails if someone else has taken the name
	if err != nil {
		return nil, errors.Join(err, windows.CloseHandle(p.closing))
	}
	return p, nil
}

func newEvent() (windows.Handle, error) {
	const manualReset = 1
	return windows.CreateEvent(nil, manualReset, 0, nil)
}

func (p *pipe) newInstance(flags uint32) (windows.Handle, error) {
	flags |= windows.PIPE_ACCESS_DUPLEX | windows.FILE_FLAG_OVERLAPPED
	return windows.CreateNamedPipe(windows.StringToUTF16Ptr(p.path), flags, windows.PIPE_REJECT_REMOTE_CLIENTS,
		windows.PIPE_UNLIMITED_INSTANCES, pipeBuffer, pipeBuffer, 0, &p.security)
}

func (p *pipe) accept() (connection, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.next == 0 {
		return nil, os.ErrClosed
	}
	if err := p.awaitClient(); err != nil {
		return nil, err
	}

	next, err := p.newInstance(0)
	if err != nil {
		return nil, err
	}
	connected := os.NewFile(uintptr(p.next), p.path)
	p.next = next
	return connected, nil
}

func (p *pipe) awaitClient() error {
	connected, err := newEvent()
	if err != nil {
		return err
	}
	defer windows.CloseHandle(connected)
	operation := &windows.Overlapped{HEvent: connected}
	var pinner runtime.Pinner // the system writes to it later
	pinner.Pin(operation)
	defer pinner.Unpin()

	err = windows.ConnectNamedPipe(p.next, operation)
	if errors.Is(err, windows.ERROR_PIPE_CONNECTED) || errors.Is(err, windows.ERROR_NO_DATA) {
		return nil // a client came first, and may have left again
	}
	if !errors.Is(err, windows.ERROR_IO_PENDING) {
		return err
	}

	woken, _ := windows.WaitForMultipleObjects([]windows.Handle{connected, p.closing}, false, windows.INFINITE)
	if woken != windows.WAIT_OBJECT_0 {
		_ = windows.CancelIoEx(p.next, operation) // which the result then says
	}
	return windows.GetOverlappedResult(p.next, operation, new(uint32), true)
}

func (p *pipe) Close() error {
	if err := windows.SetEvent(p.closing); err != nil {
		return err
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	err := errors.Join(windows.CloseHandle(p.next), windows.CloseHandle(p.closing))
	p.next = 0
	return err
}

var allowSetForegroundWindow = windows.NewLazySystemDLL("user32.dll").NewProc("AllowSetForegroundWindow")

// dial also passes on the right to take the foreground, which only the program just launched has.
func dial(address string) (connection, error) {
	const anyProcess = 0xFFFFFFFF // ASFW_ANY
	allowSetForegroundWindow.Call(anyProcess)

	const (
		access = windows.GENERIC_READ | windows.GENERIC_WRITE
		flags  = windows.FILE_FLAG_OVERLAPPED | windows.SECURITY_SQOS_PRESENT | windows.SECURITY_ANONYMOUS
	)
	path := pipePrefix + address
	handle, err := windows.CreateFile(windows.StringToUTF16Ptr(path), access, 0, nil, windows.OPEN_EXISTING, flags, 0)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(handle), path), nil
}
