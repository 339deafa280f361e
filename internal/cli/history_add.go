package cli

import (
	"context"
	"fmt"
	"io"
	"time"

	"puzzle-arena/db"
	"puzzle-arena/internal/daily"
	"puzzle-arena/internal/history"
	"puzzle-arena/internal/input"
	"puzzle-arena/internal/unpack"
)

// addResults records the share texts of each file. A bad text or file fails alone.
func (e *env) addResults(ctx context.Context, store *db.Store, files []string) error {
	var all []history.Receipt
	var failure error
	for _, file := range files {
		shares, err := e.readShares(ctx, file)
		if err != nil {
			fmt.Fprintf(e.errOut, "%s: %v\n", file, err)
			failure = errReported
			continue
		}
		receipts, err := history.AddResults(ctx, store, shares, time.Now())
		if err != nil {
			return err
		}
		e.printReceipts(file, receipts)
		all = append(all, receipts...)
	}

	tally := history.TallyOf(all)
	if tally.Refused > 0 {
		failure = errReported
	}
	if e.json {
		if err := e.printJSON(tally); err != nil {
			return err
		}
	}
	return failure
}

func (e *env) readShares(ctx context.Context, file string) ([]daily.Share, error) {
	var text io.Reader
	if file == "-" {
		text = e.stdin(ctx)
	} else {
		opened, err := unpack.Open(file)
		if err != nil {
			return nil, err
		}
		defer opened.Close()
		text = opened
	}
	return input.ReadShares(text)
}

func (e *env) printReceipts(file string, receipts []history.Receipt) {
	for _, receipt := range receipts {
		switch {
		case receipt.Err != nil || receipt.Differs():
			fmt.Fprintf(e.errOut, "%s:%d: %s.\n", file, receipt.Line, receipt)
		case !e.json:
			fmt.Fprintf(e.out, "%s.\n", receipt)
		}
	}
}
