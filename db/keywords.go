package db

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
)

// Keywords are words that find an entry and are not shown with it, such as those of its answer.
// They are the field "keywords" of its detail, so saving the entry with a new detail drops them.

// keywordBatch entries get their keywords in one transaction, which keeps the history locked only briefly.
const keywordBatch = 100

func (e Entry) keywords() string {
	var detail struct {
		Keywords string `json:"keywords"`
	}
	_ = json.Unmarshal(e.Detail, &detail) // a detail of another form has none
	return detail.Keywords
}

// AddKeywords gives keywords to each entry of a game that has not been given any, and returns how many entries
// that was. It changes nothing else of them. The history is not locked while keywordsOf runs.
func (s *Store) AddKeywords(ctx context.Context, kind string, keywordsOf func(Entry) string) (int, error) {
	count := 0
	var after int64
	for {
		batch, err := s.lackingKeywords(ctx, kind, after)
		if err != nil || len(batch) == 0 {
			return count, err
		}
		keywords := make([]string, len(batch))
		for i, e := range batch {
			keywords[i] = keywordsOf(e)
		}

		err = s.write(ctx, func(tx *sql.Tx) error {
			for i, e := range batch {
				if err := setKeywords(ctx, tx, e, keywords[i]); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return count, err
		}
		count += len(batch)
		after = batch[len(batch)-1].ID
	}
}

func (s *Store) lackingKeywords(ctx context.Context, kind string, after int64) (batch []Entry, err error) {
	const statement = "SELECT " + columns + `, NULL FROM entries e INDEXED BY entries_by_kind
		WHERE kind = ? AND id > ? AND (detail IS NULL OR
			iif(json_valid(detail), json_type(detail) = 'object' AND detail ->> 'keywords' IS NULL, FALSE))
		ORDER BY id LIMIT ?`
	err = s.use(ctx, func(conn *sql.DB) error {
		batch, err = query(ctx, conn, statement, kind, after, keywordBatch)
		return err
	})
	return batch, err
}

// setKeywords leaves alone an entry that has been changed or deleted since it was read.
func setKeywords(ctx context.Context, tx *sql.Tx, e Entry, keywords string) error {
	const amended = `SELECT json_set(coalesce(detail, '{}'), '$.keywords', ?) FROM entries WHERE id = ? AND updated = ?`
	var detail string
	err := tx.QueryRowContext(ctx, amended, keywords, e.ID, e.Updated.UnixMicro()).Scan(&detail)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}

	e.Detail = json.RawMessage(detail)
	if err := reindex(ctx, tx, e.ID, e); err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, "UPDATE entries SET detail = ? WHERE id = ?", detail, e.ID)
	return err
}
