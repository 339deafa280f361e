package shell

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"puzzle-arena/ui/internal/job"
)

const logName = "errors.log"

// LogCrashes copies the report of a fatal error to the log in a data folder, since a window has no console.
func LogCrashes(folder string) {
	log, err := openLog(folder)
	if err != nil {
		return // a read-only folder must not keep the window shut
	}
	defer log.Close()
	_ = debug.SetCrashOutput(log, debug.CrashOptions{})
}

func openLog(folder string) (*os.File, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	return os.OpenFile(filepath.Join(folder, logName), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
}

// reportPanic logs a job's panic, and tells the user where the log is.
func (s *Shell) reportPanic(caught *job.Panic) {
	job.Enqueue(s.host.Jobs.NewQueue(), func() (string, error) {
		log, err := openLog(s.host.Folder)
		if err != nil {
			return "", err
		}
		_, err = fmt.Fprintf(log, "%s panic: %s\n%s\n", time.Now().Format(time.RFC3339), caught.Cause, caught.Stack)
		return log.Name(), errors.Join(err, log.Close())
	}, func(path string, err error) {
		if err != nil {
			s.host.Warn(fmt.Errorf("%w. No log could be written: %w", caught, err))
			return
		}
		s.host.Warn(fmt.Errorf("%w. Your work is safe, and the details are in %s", caught, path))
	})
}
