// Package instance keeps to one window for a data folder. The first launch holds a lock
// and listens; a later one hands it its request. The system frees the lock however its
// holder ends, and neither lock nor listener lies in the folder, which may be read-only.
package instance

import (
	"crypto/sha256"
	"encoding/gob"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"
)

// A Request is what a launch asks of the window, besides coming to the front.
type Request struct {
	File    string
	Paste   bool
	Capture bool
}

// A message is a request on its way. It is sent as a gob, which keeps a file's name byte for byte.
type message struct {
	Request  Request
	Deadline time.Time // after which the sender opens a window of its own
}

var (
	// ErrHandedOver says that the folder's window has taken the request.
	ErrHandedOver = errors.New("the window that is open has taken the request")

	errLocked = errors.New("another launch holds the lock")
)

// handOverTimeout lets a first window finish starting on a slow machine. After that it counts as hung.
var handOverTimeout = 8 * time.Second

// retryInterval is the pause while the lock's holder is not listening yet, or no longer.
const retryInterval = 25 * time.Millisecond

// An Instance is the claim to be a folder's window.
type Instance struct {
	lock     io.Closer
	listener listener
}

// A listener is a Unix socket, or a named pipe.
type listener interface {
	accept() (connection, error)
	io.Closer
}

type connection interface {
	io.ReadWriteCloser
	SetDeadline(time.Time) error
}

// Claim makes this process the window of a data folder, or else hands the request to the
// window that there is and returns ErrHandedOver. After any other error nobody has the request.
func Claim(folder string, request Request) (*Instance, error) {
	address, err := addressOf(folderKey(folder))
	if err != nil {
		return nil, err
	}

	deadline := time.Now().Add(handOverTimeout)
	for time.Now().Before(deadline) {
		instance, err := claim(address)
		if !errors.Is(err, errLocked) {
			return instance, err
		}
		file, err := shareablePath(request.File)
		if err != nil {
			return nil, err
		}
		request.File = file
		if send(address, message{Request: request, Deadline: deadline}) == nil {
			return nil, ErrHandedOver
		}
		time.Sleep(retryInterval)
	}
	return nil, errors.New("the window that is open does not answer")
}

// folderKey is short, and the same for every path to a folder.
func folderKey(folder string) string {
	_ = os.MkdirAll(folder, 0o700) // so that links resolve alike at the first launch and the next
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	if resolved, err := filepath.EvalSymlinks(folder); err == nil {
		folder = resolved
	}
	sum := sha256.Sum256([]byte(folder))
	return hex.EncodeToString(sum[:8])
}

// shareablePath returns a path that means the same in another process. A pipe, such as /dev/stdin, has none.
func shareablePath(file string) (string, error) {
	if file == "" {
		return "", nil
	}
	info, err := os.Stat(file)
	if err == nil && info.Mode()&(os.ModeNamedPipe|os.ModeDevice|os.ModeSocket) != 0 {
		return "", errors.New("a pipe or a device cannot be handed over")
	}
	if resolved, err := filepath.EvalSymlinks(file); err == nil {
		file = resolved
	}
	return filepath.Abs(file)
}

func claim(address string) (*Instance, error) {
	lock, err := tryLock(address)
	if err != nil {
		return nil, err
	}
	listener, err := listen(address)
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	return &Instance{lock: lock, listener: listener}, nil
}

// send returns nil once the window has taken the request.
func send(address string, m message) error {
	conn, err := dial(address)
	if err != nil {
		return err
	}
	defer conn.Close()

	if err := conn.SetDeadline(m.Deadline); err != nil {
		return err
	}
	if err := gob.NewEncoder(conn).Encode(m); err != nil {
		return err
	}
	_, err = io.ReadFull(conn, make([]byte, len(receipt)))
	return err
}

const receipt = "ok"

// Serve takes the requests of later launches until Close. It reaches the UI thread
// through post, and calls take there; so a window that hangs or closes takes none.
func (i *Instance) Serve(post func(func()), take func(Request)) {
	closed := make(chan struct{})
	defer close(closed)
	for {
		conn, err := i.listener.accept()
		if err != nil {
			return
		}
		go receive(conn, closed, post, take)
	}
}

func receive(conn connection, closed <-chan struct{}, post func(func()), take func(Request)) {
	defer conn.Close()
	var m message
	if err := gob.NewDecoder(conn).Decode(&m); err != nil {
		return
	}

	inTime := make(chan struct{})
	post(func() {
		if time.Now().Before(m.Deadline) {
			close(inTime)
			take(m.Request)
		}
	})
	select {
	case <-inTime:
		_, _ = io.WriteString(conn, receipt) // the sender may have been ended meanwhile
		_, _ = io.Copy(io.Discard, conn)     // closing a named pipe first could discard the receipt
	case <-time.After(time.Until(m.Deadline)):
	case <-closed:
	}
}

// Close lets the next launch be the folder's window.
func (i *Instance) Close() error { return errors.Join(i.listener.Close(), i.lock.Close()) }
