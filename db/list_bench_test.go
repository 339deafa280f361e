package db

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"
)

// filled returns a history with an entry every half hour up to noon.
func filled(b *testing.B, count int) *Store {
	store, rng := open(b, newPath(b)), rand.New(rand.NewPCG(1, 1))
	batch := make([]Entry, count)
	for i := range batch {
		e := samples()[rng.IntN(len(samples()))]
		e.UID = fmt.Sprint(i)
		e.Time = noon.Add(time.Duration(i-count) * 30 * time.Minute)
		e.Text = fmt.Sprintf("shot %d.png", rng.IntN(10_000))
		batch[i] = e
	}
	if _, err := store.mergeAll(b.Context(), batch); err != nil {
		b.Fatal(err)
	}
	return store
}

// BenchmarkList reports how many times longer a page takes among 50,000 entries than among 500.
func BenchmarkList(b *testing.B) {
	counts := []int{500, 50_000}
	stores := []*Store{filled(b, counts[0]), filled(b, counts[1])}
	for _, c := range []struct {
		name     string
		filter   Filter
		reopen   bool
		scrolled bool
	}{
		{name: "open", reopen: true},
		{name: "scroll", scrolled: true},
		{name: "game", filter: Filter{Kind: "queens"}},
		{name: "game without entries", filter: Filter{Kind: "chess", Activity: Practice}},
		{name: "date", filter: Filter{From: noon.AddDate(0, 0, -9), To: noon.AddDate(0, 0, -7)}},
		{name: "text", filter: Filter{Text: "que"}},
		{name: "text scrolled", filter: Filter{Text: "que"}, scrolled: true},
		{name: "text and game", filter: Filter{Text: "shot", Kind: "chess"}},
		{name: "two words", filter: Filter{Text: "shot que"}},
		{name: "text of another game", filter: Filter{Text: "won", Kind: "queens"}},
		{name: "text without entries", filter: Filter{Text: "zebra"}},
	} {
		b.Run(c.name, func(b *testing.B) {
			var spent [2]time.Duration
			for b.Loop() {
				for i, store := range stores {
					start, after := time.Now(), int64(0)
					if c.scrolled {
						after = noon.Add(-time.Duration(counts[i]) * 15 * time.Minute).UnixMicro()
					}
					if c.reopen {
						if err := store.connect(b.Context()); err != nil {
							b.Fatal(err)
						}
					}
					if _, err := store.List(b.Context(), c.filter, after, 50); err != nil {
						b.Fatal(err)
					}
					spent[i] += time.Since(start)
				}
			}
			b.ReportMetric(spent[1].Seconds()/spent[0].Seconds(), "times")
		})
	}
}
