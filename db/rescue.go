package db

import (
	"context"
	"database/sql"
	"encoding/json"
	"iter"
	"os"
	"slices"
	"time"

	"puzzle-arena/db/internal/salvage"
)

// rescue copies the entries that are still whole, without changing the damaged file.
// No deleted entry comes back, since secure_delete has cleared the pages that it was on.
func rescue(ctx context.Context, damaged string, to *sql.DB) (int, error) {
	file, err := os.Open(damaged)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return 0, err
	}

	rows := salvage.Rows(file, info.Size())
	var uids map[int64]string
	err = transact(ctx, to, func(tx *sql.Tx) error {
		uids, err = rescueEntries(ctx, tx, rows)
		if err != nil {
			return err
		}
		return rescuePictures(ctx, tx, rows, uids)
	})
	if err != nil {
		return 0, err
	}
	return len(uids), nil
}

// rescueEntries returns the UID of each entry that it saved, by its id in the damaged file.
func rescueEntries(ctx context.Context, tx *sql.Tx, rows iter.Seq[salvage.Row]) (map[int64]string, error) {
	uids := make(map[int64]string)
	for row := range rows {
		entry, ok := entryOf(row)
		if !ok {
			continue
		}
		if _, err := merge(ctx, tx, entry); err != nil {
			return nil, err
		}
		uids[row.ID] = entry.UID
	}
	return uids, nil
}

func rescuePictures(ctx context.Context, tx *sql.Tx, rows iter.Seq[salvage.Row], uids map[int64]string) error {
	const attach = "REPLACE INTO pictures SELECT id, ? FROM entries WHERE uid = ?"
	for row := range rows {
		if !hasColumns(row, pictureColumns) || len(row.Values[1].Bytes) == 0 {
			continue
		}
		if _, err := tx.ExecContext(ctx, attach, row.Values[1].Bytes, uids[row.ID]); err != nil {
			return err
		}
	}
	return nil
}

// The columns of the tables, in the order of the schema.
var (
	pictureColumns = []salvage.Class{salvage.Null, salvage.Blob}
	entryColumns   = []salvage.Class{
		salvage.Null, salvage.Text, salvage.Integer, // id, uid, updated
		salvage.Text, salvage.Text, salvage.Text, salvage.Text, salvage.Text, // activity to text
		salvage.Integer, salvage.Integer, // elapsed, fingerprint
		salvage.Text, salvage.Text, salvage.Text, salvage.Text, salvage.Text, // puzzle to detail
	}
)

func hasColumns(row salvage.Row, columns []salvage.Class) bool {
	return slices.EqualFunc(row.Values, columns, func(value salvage.Value, class salvage.Class) bool {
		return value.Class == class || value.Class == salvage.Null
	})
}

// entryOf reports false for a row of another table, and for one that is garbled.
func entryOf(row salvage.Row) (Entry, bool) {
	if !hasColumns(row, entryColumns) {
		return Entry{}, false
	}
	column := row.Values
	e := Entry{
		Time:     time.UnixMicro(row.ID),
		UID:      string(column[1].Bytes),
		Updated:  time.UnixMicro(column[2].Int),
		Activity: Activity(column[3].Bytes),
		Kind:     string(column[4].Bytes),
		Status:   string(column[5].Bytes),
		Title:    string(column[6].Bytes),
		Text:     string(column[7].Bytes),
		Elapsed:  time.Duration(column[8].Int),
		Puzzle:   column[10].Bytes,
		Answer:   column[11].Bytes,
		Entries:  column[12].Bytes,
		Detail:   column[14].Bytes,
	}
	moves := column[13].Bytes
	if moves != nil && json.Unmarshal(moves, &e.Moves) != nil {
		return Entry{}, false
	}
	return e, e.UID != "" && e.check() == nil
}
