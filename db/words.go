package db

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// The word index has a row for each start of each word of an entry, once under
// its game and once under none. A page of matches is then one range of a B-tree,
// however long the history is; SQLite's full-text index walks every newer match first.

const (
	termLetters = 12  // a longer word is known by these
	indexWords  = 100 // of one entry, which bounds the rows that a save writes
)

// words cuts a text into its words, without case and accents.
func words(text string) []string {
	bare := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
	found := strings.FieldsFunc(bare, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) })
	for i, word := range found {
		if letters := []rune(word); len(letters) > termLetters {
			found[i] = string(letters[:termLetters])
		}
	}
	return found[:min(len(found), indexWords)]
}

func (e Entry) searchable() string {
	return strings.Join([]string{e.Title, e.Status, string(e.Activity), e.Text, e.keywords()}, " ")
}

// terms returns the starts of an entry's words, as a JSON array.
func (e Entry) terms() string {
	terms := []string{}
	for _, word := range words(e.searchable()) {
		for end := range word + " " {
			if end > 0 {
				terms = append(terms, word[:end])
			}
		}
	}
	slices.Sort(terms)
	array, _ := json.Marshal(slices.Compact(terms)) // strings always encode
	return string(array)
}

// reindex changes the words of the entry with an id from those stored to those of now, which may be the zero Entry.
func reindex(ctx context.Context, tx *sql.Tx, id int64, now Entry) error {
	var old Entry
	err := tx.QueryRowContext(ctx, "SELECT kind, title, status, activity, text, detail FROM entries WHERE id = ?", id).
		Scan(&old.Kind, &old.Title, &old.Status, &old.Activity, &old.Text, (*[]byte)(&old.Detail))
	switch {
	case errors.Is(err, sql.ErrNoRows):
	case err != nil || old.Kind == now.Kind && old.searchable() == now.searchable():
		return err
	default:
		const remove = "DELETE FROM words WHERE kind IN ('', ?) AND term IN (SELECT value FROM json_each(?)) AND id = ?"
		if _, err := tx.ExecContext(ctx, remove, old.Kind, old.terms(), id); err != nil {
			return err
		}
	}
	const insert = "REPLACE INTO words SELECT column1, value, ? FROM (VALUES (''), (?)), json_each(?)"
	_, err = tx.ExecContext(ctx, insert, id, now.Kind, now.terms())
	return err
}

// rarestFirst moves to the front the term whose next matches lie furthest apart, so that a search walks that one.
func rarestFirst(ctx context.Context, q querier, terms []string, kind string, before int64) error {
	if len(terms) < 2 {
		return nil
	}
	// A term's rarity is how far back its 50th match lies, which is about a page of them.
	const statement = `SELECT t.key FROM json_each(?) t ORDER BY (
			SELECT w.id FROM words w WHERE w.kind = ? AND w.term = t.value AND w.id < ?
			ORDER BY w.id DESC LIMIT 1 OFFSET 50
		) NULLS FIRST LIMIT 1`
	var rarest int
	array, _ := json.Marshal(terms) // strings always encode
	err := q.QueryRowContext(ctx, statement, string(array), kind, before).Scan(&rarest)
	terms[0], terms[rarest] = terms[rarest], terms[0]
	return err
}
