package screen

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"puzzle-arena/db"
	"puzzle-arena/internal/history"
	"puzzle-arena/internal/input"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/say"
	"puzzle-arena/ui/internal/kit"
)

// ShareAdvice tells a newcomer how results get into the history.
const ShareAdvice = "After a game, press Share on LinkedIn, copy the text and paste it here."

// RecordShares reports whether what was read is LinkedIn's share text. If so, it records the results and says so.
func (h *Host) RecordShares(read pipeline.Result) bool {
	text, isShared := errors.AsType[*input.ShareText](read.Err)
	if !isShared {
		return false
	}
	WithHistory(h, func(ctx context.Context, store *db.Store) ([]history.Receipt, error) {
		return history.AddResults(ctx, store, text.Shares, time.Now())
	}, func(receipts []history.Receipt, err error) {
		if err != nil {
			h.Warn(fmt.Errorf("your result was not recorded: %w", err))
			return
		}
		h.Toast.Say(wordReceipts(receipts))
		h.ResultsChanged()
	})
	return true
}

// OnResults calls listener after every ResultsChanged.
func (h *Host) OnResults(listener func()) {
	h.history.listeners = append(h.history.listeners, listener)
}

// ResultsChanged tells those who listen that the history may hold other results of the daily games.
func (h *Host) ResultsChanged() {
	for _, listener := range h.history.listeners {
		listener()
	}
}

// wordReceipts tells of one share text in full, and of several by their counts and the first that had trouble.
func wordReceipts(receipts []history.Receipt) (kit.Tone, string) {
	troubled := slices.IndexFunc(receipts, func(r history.Receipt) bool { return r.Err != nil || r.Differs() })
	tally := history.TallyOf(receipts)
	tone := kit.Good
	if troubled >= 0 {
		tone = kit.Gentle
	} else if tally.Added == 0 {
		tone = kit.Info
	}
	if len(receipts) == 1 {
		return tone, say.Sentence(receipts[0].String())
	}

	message := "Recorded " + say.Count(tally.Added, "result")
	if tally.Known > 0 {
		message += fmt.Sprintf(", %d known already", tally.Known)
	}
	if tally.Refused > 0 {
		message += fmt.Sprintf(", %d refused", tally.Refused)
	}
	if troubled >= 0 {
		message += ". " + receipts[troubled].String()
	}
	return tone, say.Sentence(message)
}
