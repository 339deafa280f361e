// Package cli holds the commands. Each is a file with a function that builds it, listed in commands.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/spf13/cobra"
)

var commands = []func(*env) *cobra.Command{
	solveCommand,
	hintCommand,
	generateCommand,
	reviewCommand,
	matchCommand,
	perftCommand,
	uciCommand,
	historyCommand,
	trainCommand,
	modelsCommand,
	benchCommand,
}

// An action is what a command does with its arguments.
type action = func(*cobra.Command, []string) error

// The exit statuses.
const (
	exitOK          = 0
	exitFailed      = 1
	exitWrongCall   = 2
	exitInterrupted = 130
)

// errReported ends a command with exitFailed when its output has told why.
var errReported = errors.New("the failure is reported already")

// A wrongCall is a fault in the command line, as opposed to a failure of the work.
type wrongCall struct{ error }

// usagef returns an error that ends a command with exitWrongCall.
func usagef(format string, args ...any) error { return wrongCall{fmt.Errorf(format, args...)} }

// Main runs the command that args name, or else opens the window, and returns the exit status.
func Main(args []string, openWindow func(Launch) error) int {
	return execute(context.Background(), args, &env{
		in:               os.Stdin,
		out:              os.Stdout,
		errOut:           os.Stderr,
		expandsWildcards: runtime.GOOS == "windows",
		openWindow:       openWindow,
	})
}

func execute(ctx context.Context, args []string, e *env) int {
	root := rootCommand(e)
	for _, build := range commands {
		root.AddCommand(build(e))
	}
	root.SetArgs(append([]string{}, args...)) // nil would mean os.Args
	root.SetIn(e.in)
	root.SetOut(e.out)
	root.SetErr(e.errOut)

	accepted := false // whether cobra has found no fault in the call
	release := func() {}
	root.PersistentPreRunE = func(command *cobra.Command, _ []string) error {
		if err := errors.Join(command.ValidateRequiredFlags(), command.ValidateFlagGroups()); err != nil {
			return err
		}
		accepted = true
		if command != root {
			ctx, release = untilInterrupted(ctx)
			command.SetContext(ctx)
		}
		return nil
	}
	command, err := root.ExecuteContextC(ctx)
	interrupted := ctx.Err() != nil
	release()
	if err != nil && !accepted {
		err = wrongCall{err}
	}
	return report(e.errOut, command, err, interrupted)
}

func report(w io.Writer, command *cobra.Command, err error, interrupted bool) int {
	_, isWrongCall := errors.AsType[wrongCall](err)
	switch {
	case interrupted:
		return exitInterrupted
	case err == nil:
		return exitOK
	case isWrongCall:
		fmt.Fprintf(w, "%s: %v\nSee '%s --help'.\n", command.Root().Name(), err, command.CommandPath())
		return exitWrongCall
	case !errors.Is(err, errReported):
		fmt.Fprintf(w, "%s: %v\n", command.Root().Name(), err)
	}
	return exitFailed
}

// untilInterrupted lets a command wind up at the first Ctrl+C. The second ends the process.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
