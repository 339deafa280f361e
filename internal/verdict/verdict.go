// Package verdict words a result's line of status, for the window and the commands alike.
package verdict

import (
	"fmt"
	"strings"
	"time"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
)

// Line says what happened: "Queens 9×9 · solved · verified · 41 ms".
func Line(r pipeline.Result) string {
	status := string(r.Status)
	if r.Problem == nil {
		return status
	}
	if r.Method != "" && r.Method != games.Exact {
		status += " by " + string(r.Method)
	}
	parts := []string{r.Title(), status}
	if len(r.Solutions()) > 0 {
		parts = append(parts, "verified")
	}
	parts = append(parts, roughly(r.Elapsed))
	return strings.Join(parts, " · ")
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
