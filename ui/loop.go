package ui

import (
	"os"
	"os/signal"
	"sync"
	"syscall"

	"fyne.io/fyne/v2"
)

// An eventLoop is Fyne's, with an end that can be relied on.
type eventLoop struct {
	app     fyne.App
	signals chan os.Signal

	mutex   sync.Mutex
	stopped bool
}

func newEventLoop(app fyne.App, window fyne.Window) *eventLoop {
	loop := &eventLoop{app: app, signals: make(chan os.Signal, 1)}
	dropStopHook(app)
	window.SetMaster()
	window.SetOnClosed(loop.stopPosts)
	signal.Notify(loop.signals, os.Interrupt, syscall.SIGTERM)
	go loop.quitOnSignal()
	return loop
}

// dropStopHook removes the one event that Fyne 2.7.1 queues as its loop ends. That event races
// with the closing of the loop's queue, and when it loses, the process waits for it for ever.
// The hook only saves Fyne's preferences, which are saved as they change too. Never call SetOnStopped either.
func dropStopHook(app fyne.App) {
	if lifecycle, ok := app.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
}

// quitOnSignal ends the loop at the first signal, even one that comes before Fyne listens.
// The second ends the process.
func (l *eventLoop) quitOnSignal() {
	caught, open := <-l.signals
	if !open {
		return
	}
	l.post(l.app.Driver().Quit)
	l.stopPosts()
	signal.Reset(caught)
}

// run returns once the window is closed, or the process is told to end.
func (l *eventLoop) run() {
	l.app.Run()
	l.stopPosts()
}

// post runs f on the UI thread, unless the loop is ending: Fyne would then run it on the caller's goroutine, or panic.
func (l *eventLoop) post(f func()) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if !l.stopped {
		fyne.Do(f)
	}
}

func (l *eventLoop) stopPosts() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.stopped = true
}

func (l *eventLoop) release() {
	signal.Stop(l.signals)
	close(l.signals)
}
