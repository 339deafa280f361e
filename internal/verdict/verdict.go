// Package verdict words a result's line of status, for the window and the commands alike.
package verdict

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/internal/reading"
)

// Line says what happened. A picture gets one of three verdicts:
//
//	Queens 9×9 · solved · verified · 41 ms
//	Queens 9×9 · check 2 places · 41 ms
//	could not read · the board is cut off by the picture's edge
func Line(r pipeline.Result) string {
	if refusal, ok := errors.AsType[reading.Refusal](r.Err); ok {
		return "could not read · " + refusal.Cause.Error()
	}
	if r.Problem == nil {
		return string(r.Status)
	}

	parts := []string{r.Title(), statusOf(r)}
	switch {
	case ToCheck(r) && statusOf(r) == string(games.Solved): // which would promise too much
		parts = []string{r.Title(), whatToCheck(r)}
	case ToCheck(r):
		parts = append(parts, whatToCheck(r))
	case len(r.Solutions()) > 0:
		parts = append(parts, "verified")
	}
	parts = append(parts, roughly(r.Elapsed))
	return strings.Join(parts, " · ")
}

// ToCheck reports whether a result holds only if its reading is right, and the picture leaves that open.
// The verifier cannot settle it, since it sees the reading alone.
func ToCheck(r pipeline.Result) bool {
	concluded := r.Status.HasAnswer() || r.Status == games.Over
	return concluded && r.Picture != nil && (r.Picture.Doubts() > 0 || r.MayBeVariant())
}

// Detail returns what Line leaves unsaid of a failure, or "".
func Detail(r pipeline.Result) string {
	if refusal, ok := errors.AsType[reading.Refusal](r.Err); ok {
		return refusal.Advice()
	}
	if r.Err == nil {
		return ""
	}
	return r.Err.Error()
}

func statusOf(r pipeline.Result) string {
	if r.Method == "" || r.Method == games.Exact {
		return string(r.Status)
	}
	return string(r.Status) + " by " + string(r.Method)
}

func whatToCheck(r pipeline.Result) string {
	switch places := r.Picture.Doubts(); places {
	case 0:
		return "check the reading"
	case 1:
		return "check 1 place"
	default:
		return fmt.Sprintf("check %d places", places)
	}
}

func roughly(d time.Duration) string {
	ms := d.Seconds() * 1000
	switch {
	case d < time.Millisecond:
		return fmt.Sprintf("%.2f ms", ms)
	case d < time.Second:
		return fmt.Sprintf("%.0f ms", ms)
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}
