package screen

import (
	"context"
	"fmt"
	"path/filepath"
	"sync"

	"puzzle-arena/db"
	"puzzle-arena/internal/history"
	"puzzle-arena/internal/say"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/kit"
)

// A historyFile is the database, which is opened on first use and tried again after a failure.
type historyFile struct {
	mutex sync.Mutex
	store *db.Store
	told  string // the last failure that the user was told of; the UI thread's

	listeners []func() // to the results of the daily games; the UI thread's
}

// Store returns the history. It may wait for the disk, so it is for background jobs alone.
func (h *Host) Store(ctx context.Context) (store *db.Store, err error) {
	h.history.mutex.Lock()
	defer h.history.mutex.Unlock()
	if h.history.store == nil {
		h.history.store, err = db.Open(ctx, filepath.Join(h.Folder, "history.db"))
	}
	return h.history.store, err
}

func (h *historyFile) close() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.store != nil {
		_ = h.store.Close() // all that was saved is on the disk already
	}
}

// WithHistory runs work in the background, after all that was asked of the
// history before it, and then done on the UI thread. Closing the window waits for work.
func WithHistory[T any](h *Host, work func(context.Context, *db.Store) (T, error), done func(T, error)) {
	var notice string
	job.Enqueue(h.disk, func() (value T, err error) {
		ctx := context.Background()
		store, err := h.Store(ctx)
		if err != nil {
			return value, err
		}
		defer func() { notice = store.Notice() }()
		return work(ctx, store)
	}, func(value T, err error) {
		done(value, err)
		if notice != "" {
			h.Toast.Say(kit.Alarm, say.Sentence(notice))
		}
	})
}

// A Record is one history entry, which is updated in place.
type Record struct {
	host   *Host
	keeper *history.Keeper // touched on the history's queue alone
}

// NewRecord returns the record of the entry with an ID, or with 0 of one that is yet to be saved.
func (h *Host) NewRecord(id int64) *Record { return &Record{host: h, keeper: history.NewKeeper(id)} }

// Save stores the entry that build makes; build runs in the background. The user is
// told of a failure, but not of the same one twice in a row.
func (r *Record) Save(build func() (db.Entry, error)) {
	WithHistory(r.host, func(ctx context.Context, store *db.Store) (int64, error) {
		entry, err := build()
		if err != nil {
			return 0, err
		}
		return r.keeper.Save(ctx, store, entry)
	}, func(_ int64, err error) { r.host.tellOfSaving(err) })
}

func (h *Host) tellOfSaving(err error) {
	switch {
	case err == nil:
		h.history.told = ""
	case err.Error() != h.history.told:
		h.history.told = err.Error()
		h.Warn(fmt.Errorf("this is not being saved in your history: %w", err))
	}
}
