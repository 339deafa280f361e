package db

import (
	"bufio"
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"
)

// An exportHeader is the first line of an export; an entry a line follows.
type exportHeader struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

var currentExport = exportHeader{"puzzle-arena-history", 1}

const (
	maxExportLine = 512 << 20
	// An import commits at either limit, so that it never locks other copies out for long.
	importBatchEntries = 500
	importBatchBytes   = 16 << 20
)

// Export writes the whole history, pictures included, as JSON Lines, and returns how many entries that was.
func (s *Store) Export(ctx context.Context, w io.Writer) (int, error) {
	buffered := bufio.NewWriter(w)
	encoder := json.NewEncoder(buffered)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(currentExport); err != nil {
		return 0, err
	}
	count := 0
	for e, err := range s.All(ctx, Filter{}) {
		if err == nil {
			e, err = s.Get(ctx, e.ID)
		}
		if errors.Is(err, ErrNotFound) { // deleted meanwhile
			continue
		}
		if err == nil {
			e.Time, e.Updated = e.Time.UTC(), e.Updated.UTC()
			err = encoder.Encode(e)
		}
		if err != nil {
			return count, err
		}
		count++
	}
	return count, buffered.Flush()
}

// Imported counts what an import did with the entries that it read.
type Imported struct{ Added, Updated, Known int }

func (i *Imported) add(other Imported) {
	i.Added += other.Added
	i.Updated += other.Updated
	i.Known += other.Known
}

// Import reads what Export wrote. Of an entry that is here already, the later
// state is kept. It stops at a bad line, and keeps the entries before it.
func (s *Store) Import(ctx context.Context, r io.Reader) (Imported, error) {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxExportLine)
	if err := readExportHeader(lines); err != nil {
		return Imported{}, err
	}
	var total Imported
	line := 1
	for {
		batch, readErr := readBatch(lines, &line)
		done, err := s.mergeAll(ctx, batch)
		total.add(done)
		if err := errors.Join(err, readErr); err != nil || len(batch) == 0 {
			return total, err
		}
	}
}

func readExportHeader(lines *bufio.Scanner) error {
	if !lines.Scan() && lines.Err() != nil {
		return lines.Err()
	}
	var header exportHeader
	err := json.Unmarshal(bytes.TrimPrefix(lines.Bytes(), []byte("\uFEFF")), &header)
	switch {
	case err != nil || header.Format != currentExport.Format:
		return errors.New(`this is not a file that "history export" wrote`)
	case header.Version > currentExport.Version:
		return errors.New("this export is from a newer version of Puzzle Arena; update the program to import it")
	}
	return nil
}

// readBatch returns the next entries, up to a bad line if there is one. It advances the line's number.
func readBatch(lines *bufio.Scanner, line *int) ([]Entry, error) {
	var batch []Entry
	size := 0
	for len(batch) < importBatchEntries && size < importBatchBytes && lines.Scan() {
		*line++
		size += len(lines.Bytes())
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		e, err := parseExported(lines.Bytes())
		if err != nil {
			return batch, fmt.Errorf("line %d: %w", *line, err)
		}
		batch = append(batch, e)
	}
	return batch, lines.Err()
}

func parseExported(line []byte) (Entry, error) {
	var e Entry
	if err := json.Unmarshal(line, &e); err != nil {
		return Entry{}, err
	}
	if err := e.check(); err != nil {
		return Entry{}, err
	}
	if e.UID == "" || e.Time.IsZero() {
		return Entry{}, errors.New("an entry needs a uid and a time")
	}
	return e, nil
}

func (s *Store) mergeAll(ctx context.Context, batch []Entry) (Imported, error) {
	var total Imported
	err := s.write(ctx, func(tx *sql.Tx) error {
		total = Imported{}
		for _, e := range batch {
			done, err := merge(ctx, tx, e)
			if err != nil {
				return err
			}
			total.add(done)
		}
		return nil
	})
	if err != nil {
		return Imported{}, err
	}
	return total, nil
}

// merge stores an entry from another history, unless this one has it in the same or a later state.
func merge(ctx context.Context, tx *sql.Tx, e Entry) (Imported, error) {
	var updated int64
	done := Imported{Updated: 1}
	err := tx.QueryRowContext(ctx, "SELECT id, updated FROM entries WHERE uid = ?", e.UID).Scan(&e.ID, &updated)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		e.ID = 0
		done = Imported{Added: 1}
	case err != nil:
		return Imported{}, err
	case !e.Updated.Truncate(time.Microsecond).After(time.UnixMicro(updated)):
		return Imported{Known: 1}, nil
	}
	_, err = put(ctx, tx, e)
	return done, err
}
