package instance

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// holdVariable makes the test binary a first window, of the folder that it names, until its input ends.
const holdVariable = "PUZZLE_ARENA_TEST_HOLD"

func TestMain(m *testing.M) {
	if folder := os.Getenv(holdVariable); folder != "" {
		first, err := Claim(folder, Request{})
		fmt.Println(err)
		_, _ = io.Copy(io.Discard, os.Stdin)
		_ = first.Close()
		return
	}

	sockets, err := os.MkdirTemp("", "") // short, unlike a test's own folder
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(sockets)
	_ = os.Setenv("XDG_RUNTIME_DIR", sockets)
	m.Run()
}

func atOnce(f func()) { f() }

// open claims a folder until the test ends, and returns the requests that come.
func open(t *testing.T, folder string, post func(func())) <-chan Request {
	t.Helper()
	first, err := Claim(folder, Request{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = first.Close() })
	taken := make(chan Request, 1)
	go first.Serve(post, func(request Request) { taken <- request })
	return taken
}

func handOver(t *testing.T, folder string, request Request) {
	t.Helper()
	if _, err := Claim(folder, request); !errors.Is(err, ErrHandedOver) {
		t.Fatalf("a second launch on %s got %v", folder, err)
	}
}

func TestASecondLaunchHandsItsRequestOver(t *testing.T) {
	folder := t.TempDir()
	taken := open(t, folder, atOnce)
	for _, request := range []Request{{}, {Paste: true}, {File: filepath.Join(folder, "échec et mat.png")}} {
		handOver(t, folder, request)
		if got := <-taken; got != request {
			t.Errorf("sent %+v, took %+v", request, got)
		}
	}
}

func TestRelativePathsAreTheSendersOwn(t *testing.T) {
	base := t.TempDir()
	taken := open(t, filepath.Join(base, "data"), atOnce)
	t.Chdir(base)
	handOver(t, "data", Request{File: "shot.png"})
	if got := (<-taken).File; got != filepath.Join(base, "shot.png") {
		t.Errorf("took %q", got)
	}
}

func TestEachFolderHasItsOwnWindow(t *testing.T) {
	base := t.TempDir()
	file := filepath.Join(base, "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	folders := []string{
		base,
		filepath.Join(base, strings.Repeat("long", 50), strings.Repeat("path", 50)),
		filepath.Join(file, "unwritable"), // even for an administrator
	}
	for _, folder := range folders {
		taken := open(t, folder, atOnce)
		handOver(t, folder, Request{Paste: true})
		if !(<-taken).Paste {
			t.Errorf("%s lost its request", folder)
		}
	}
}

func TestOfManyLaunchesAtOnceOneOpens(t *testing.T) {
	const launches = 8
	folder := filepath.Join(t.TempDir(), "new")
	opened := make(chan *Instance, launches)
	var group sync.WaitGroup
	for range launches {
		group.Go(func() {
			instance, err := Claim(folder, Request{})
			if err == nil {
				opened <- instance
				go instance.Serve(atOnce, func(Request) {})
			} else if !errors.Is(err, ErrHandedOver) {
				t.Error(err)
			}
		})
	}
	group.Wait()

	close(opened)
	if len(opened) != 1 {
		t.Errorf("%d windows opened", len(opened))
	}
	for instance := range opened {
		_ = instance.Close()
	}
}

func TestAKilledWindowLeavesNoLock(t *testing.T) {
	folder := t.TempDir()
	first := exec.Command(os.Args[0])
	first.Env = append(os.Environ(), holdVariable+"="+folder)
	_, inputErr := first.StdinPipe()
	output, outputErr := first.StdoutPipe()
	if err := errors.Join(inputErr, outputErr, first.Start()); err != nil {
		t.Fatal(err)
	}
	if line, _ := bufio.NewReader(output).ReadString('\n'); line != "<nil>\n" {
		t.Errorf("the first launch got %q", line)
	}
	if err := first.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = first.Wait()

	open(t, folder, atOnce)
	handOver(t, folder, Request{})
}

func TestAHungWindowIsPassedOverForGood(t *testing.T) {
	usual := handOverTimeout
	handOverTimeout = 500 * time.Millisecond
	defer func() { handOverTimeout = usual }()
	folder := t.TempDir()
	posted := make(chan func(), 10)
	taken := open(t, folder, func(f func()) { posted <- f })

	if _, err := Claim(folder, Request{Paste: true}); err == nil || errors.Is(err, ErrHandedOver) {
		t.Fatalf("the second launch got %v", err)
	}
	for len(posted) > 0 {
		(<-posted)()
	}
	if len(taken) > 0 {
		t.Error("on waking, the first window took a request that the second has served")
	}
}

func TestALaunchSucceedsAWindowThatIsClosing(t *testing.T) {
	folder := t.TempDir()
	first, err := Claim(folder, Request{})
	if err != nil {
		t.Fatal(err)
	}
	go first.Serve(func(func()) { _ = first.Close() }, nil)
	open(t, folder, atOnce)
}
