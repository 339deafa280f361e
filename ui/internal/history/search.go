package history

import (
	"context"

	"puzzle-arena/internal/history"
	"puzzle-arena/ui/internal/job"
)

// prepareSearch makes the answers and openings of new entries findable, and then searches again.
// It does so once for each visit to the screen, at the first search.
func (s *historyScreen) prepareSearch() {
	if s.searchPrepared || s.filters.text.Text == "" {
		return
	}
	s.searchPrepared = true
	job.Start(s.preparing, "Preparing the search", func(ctx context.Context) (int, error) {
		store, err := s.host.Store(ctx)
		if err != nil {
			return 0, err
		}
		return history.PrepareSearch(ctx, store)
	}, func(prepared int, _ error) { // a history that cannot be written is still searched by titles and texts
		if prepared > 0 {
			s.reload()
		}
	})
}
