package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"puzzle-arena/db"
	"puzzle-arena/internal/history"
	"puzzle-arena/internal/save"
)

type historyCall struct {
	*env
	filter       db.Filter
	since, until string
	limit        int
}

func historyCommand(e *env) *cobra.Command {
	call := historyCall{env: e}
	command := &cobra.Command{
		Use:     "history",
		Short:   "List your results, past solves and games, newest first",
		Example: "  puzzle-arena history --game queens --since 2026-12-01\n  puzzle-arena history export backup.jsonl",
		Args:    cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error { return call.prepare() },
		RunE:    e.withHistory(call.list),
	}
	flags := command.Flags()
	flags.StringVar(&call.filter.Kind, "game", "", "only entries of the game `KIND`")
	flags.StringVar(&call.filter.Text, "text", "", "only entries with words that start like these `WORDS`")
	flags.StringVar(&call.since, "since", "", "only entries from this `DATE` on, as 2026-12-31")
	flags.StringVar(&call.until, "until", "", "only entries up to and on this `DATE`")
	flags.IntVar(&call.limit, "limit", 0, "at most `N` entries")
	command.AddCommand(&cobra.Command{
		Use:   "add FILE",
		Short: "Record the results in LinkedIn's share texts, once each; - is standard input",
		Args:  someFile,
		RunE:  e.withFiles(e.withHistory(e.addResults)),
	}, &cobra.Command{
		Use:   "export FILE",
		Short: "Write the whole history, pictures included; - is standard output",
		Args:  oneFile,
		RunE:  e.withHistory(e.exportHistory),
	}, &cobra.Command{
		Use:   "import FILE",
		Short: "Add the entries of an export that this history lacks; - is standard input",
		Args:  oneFile,
		RunE:  e.withFiles(e.withHistory(e.importHistory)),
	})
	return command
}

func oneFile(command *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("%s needs one file", command.Name())
	}
	return nil
}

func someFile(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("%s needs a file, or - for standard input", command.Name())
	}
	return nil
}

// closeHistory also tells of a damaged file, which any use of the store may have met.
func (e *env) closeHistory(store *db.Store) {
	if notice := store.Notice(); notice != "" {
		fmt.Fprintln(e.errOut, notice)
	}
	_ = store.Close() // all that was saved is on the disk
}

func (e *env) withHistory(run func(context.Context, *db.Store, []string) error) action {
	return func(command *cobra.Command, args []string) error {
		store, err := history.Open(command.Context())
		if err != nil {
			return err
		}
		defer e.closeHistory(store)
		return run(command.Context(), store, args)
	}
}

func (c *historyCall) prepare() error {
	var kindErr, sinceErr, untilErr error
	if kinds := history.Kinds(); c.filter.Kind != "" && !slices.Contains(kinds, c.filter.Kind) {
		kindErr = fmt.Errorf("%.40q is not a game here; the games are %s", c.filter.Kind, strings.Join(kinds, ", "))
	}
	c.filter.From, sinceErr = midnight(c.since, 0)
	c.filter.To, untilErr = midnight(c.until, 1)
	if err := errors.Join(kindErr, sinceErr, untilErr); err != nil {
		return wrongCall{err}
	}
	if c.limit < 0 {
		return usagef("--limit cannot be negative")
	}
	return nil
}

// midnight returns the start of the day that is some days after a date, or the zero time for no date.
func midnight(date string, days int) (time.Time, error) {
	if date == "" {
		return time.Time{}, nil
	}
	day, err := time.ParseInLocation(time.DateOnly, date, time.Local)
	if err != nil {
		return time.Time{}, fmt.Errorf("%.40q is not a date like 2026-12-31", date)
	}
	return day.AddDate(0, 0, days), nil
}

func (c *historyCall) list(ctx context.Context, store *db.Store, _ []string) error {
	if c.filter.Text != "" {
		if _, err := history.PrepareSearch(ctx, store); err != nil && ctx.Err() == nil {
			fmt.Fprintf(c.errOut, "Answers and openings are not all searched: %v.\n", err)
		}
	}
	count := 0
	for entry, err := range store.All(ctx, c.filter) {
		if err != nil {
			return err
		}
		if err := c.print(entry); err != nil {
			return err
		}
		count++
		if count == c.limit {
			break
		}
	}
	if count == 0 && !c.json {
		fmt.Fprintln(c.out, "No entries.")
	}
	return nil
}

// A listedEntry is a line of history --json. The fields beyond the entry's are those of a result.
type listedEntry struct {
	db.Entry
	Number  int    `json:"number,omitempty"`
	Day     string `json:"day,omitempty"`
	Guesses int    `json:"guesses,omitempty"`
}

func listingOf(entry db.Entry) listedEntry {
	line := listedEntry{Entry: entry}
	line.Detail = nil // the program's own; an export has it
	if result, ok := history.ResultOf(entry); ok {
		line.Number = result.Number
		line.Day = result.Day().Format(time.DateOnly)
		line.Guesses = result.Guesses
	}
	return line
}

func (c *historyCall) print(entry db.Entry) error {
	if c.json {
		return c.printJSON(listingOf(entry))
	}
	when := entry.Time.Format("2006-01-02 15:04")
	line := fmt.Sprintf("%s  %-8s  %-10s  %-16s  %s", when, entry.Activity, entry.Status, entry.Title, entry.Text)
	_, err := fmt.Fprintln(c.out, strings.TrimSpace(line))
	return err
}

func (e *env) exportHistory(ctx context.Context, store *db.Store, files []string) error {
	if files[0] == "-" {
		_, err := store.Export(ctx, e.out)
		return err
	}
	if isSameFile(files[0], store.Path()) {
		return usagef("%s is the history itself; choose another name", files[0])
	}
	var count int
	err := save.File(files[0], func(w io.Writer) (err error) {
		count, err = store.Export(ctx, w)
		return err
	})
	if err != nil {
		return err
	}
	if e.json {
		return e.printJSON(map[string]int{"exported": count})
	}
	_, err = fmt.Fprintf(e.out, "Entries exported to %s: %d.\n", files[0], count)
	return err
}

func (e *env) importHistory(ctx context.Context, store *db.Store, files []string) error {
	if len(files) > 1 { // from a pattern
		return usagef("import needs one file")
	}
	var export io.Reader
	if files[0] == "-" {
		export = e.stdin(ctx)
	} else {
		file, err := os.Open(files[0])
		if err != nil {
			return err
		}
		defer file.Close()
		export = file
	}
	done, err := store.Import(ctx, export)
	if err != nil && done == (db.Imported{}) {
		return err
	}
	if e.json {
		counts := map[string]int{"added": done.Added, "updated": done.Updated, "known": done.Known}
		return errors.Join(err, e.printJSON(counts))
	}
	fmt.Fprintf(e.out, "Entries added: %d, updated: %d, known already: %d.\n", done.Added, done.Updated, done.Known)
	return err
}
