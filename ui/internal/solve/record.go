package solve

import (
	"context"
	"time"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/history"
	"puzzle-arena/ui/internal/kit"
	"puzzle-arena/ui/internal/screen"
)

// keep saves the session's result as its one entry in the history.
func (s *solveScreen) keep() {
	result := s.session.result
	if result.Status == games.Unsolved && s.record != nil && s.session.triesMethod() {
		return // a network that gives out does not undo the answer in the history
	}
	if s.record == nil {
		halfEntered := s.session.byHand() && result.Status != games.Solved && result.Status != games.Answered
		if s.session.origin == fromSample || halfEntered {
			return
		}
		s.recognise()
		s.record = s.host.NewRecord(0)
	}
	s.record.Save(func() (db.Entry, error) { return history.Entry(result) })
}

// recognise says when the session's puzzle was last seen, if ever.
func (s *solveScreen) recognise() {
	current := s.session
	result := current.result
	screen.WithHistory(s.host, func(ctx context.Context, store *db.Store) (time.Time, error) {
		when, _ := history.Seen(ctx, store, result)
		return when, nil
	}, func(when time.Time, _ error) { // saving tells of any trouble
		if s.session == current && !when.IsZero() {
			s.view.seenBefore(kit.When(when, time.Now()))
		}
	})
}
