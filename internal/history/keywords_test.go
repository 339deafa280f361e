package history

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/solver/wend"
)

func saveAll(t *testing.T, store *db.Store, entries ...db.Entry) {
	t.Helper()
	for _, entry := range entries {
		if _, err := store.Save(t.Context(), entry); err != nil {
			t.Fatal(err)
		}
	}
}

func TestSearchFindsWordsOpeningsAndTags(t *testing.T) {
	puzzle, fill, err := wend.Game.Generate(t.Context(), rand.New(rand.NewPCG(1, 1)), solver.Order{})
	if err != nil {
		t.Fatal(err)
	}
	words, err := Entry(pipeline.Solve(t.Context(), games.Options{}, pipeline.OfBoard(puzzle)))
	if err != nil {
		t.Fatal(err)
	}
	unfinished := words
	unfinished.Activity = db.Practice
	unfinished.Status = db.Playing
	start := json.RawMessage(`{"kind":"chess","fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"}`)
	played := db.Entry{Activity: db.Game, Kind: "chess", Puzzle: start, Moves: []string{"e2e4", "c7c5"}}
	pasted := db.Entry{Activity: db.Game, Kind: "chess", Puzzle: start}
	pasted.Detail = json.RawMessage(`{"replay":"[Event \"Harbour Cup\"]\n[Opening \"Homemade\"]\n\n1. e4 e6 *"}`)
	store := openTemporary(t)
	saveAll(t, store, words, unfinished, played, pasted)

	for _, want := range []int{4, 0} {
		if prepared, err := PrepareSearch(t.Context(), store); prepared != want || err != nil {
			t.Fatalf("%d entries were prepared, want %d: %v", prepared, want, err)
		}
	}
	word := puzzle.(wend.Puzzle).Word(fill.Paths[0])
	for _, text := range []string{word, "Sicilian", "b20", "french", "homemade", "harbour"} {
		found := listOf(t, store, db.Filter{Text: text})
		if len(found) != 1 || strings.Contains(found[0].Text, text) {
			t.Errorf("%q finds %+v", text, found)
		}
	}
}
