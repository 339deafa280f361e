package endings

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"puzzle-arena/resources/checkersendings"
	"puzzle-arena/solver/checkers/internal/board"
)

func open(t testing.TB, file []byte) *Table {
	t.Helper()
	table, err := Open(file)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func randomPosition(rng *rand.Rand, pieces int) board.Position {
	var p board.Position
	ours := 1 + rng.IntN(pieces-1)
	for i, square := range rng.Perm(board.Squares)[:pieces] {
		bit := board.Only(square)
		crowning := board.Crowning
		if i < ours {
			p.Ours |= bit
		} else {
			p.Theirs |= bit
			crowning = crowning.Rotated()
		}
		if bit&crowning != 0 || rng.IntN(2) == 0 {
			p.Kings |= bit
		}
	}
	return p
}

// A plainSearch answers whether a game can be won within so many plies. It shares only the moves with the table.
type plainSearch map[question]bool

type question struct {
	board.Position
	plies int
	wins  bool // whether the side to move is to win, or to lose
}

func (known plainSearch) ends(q question) bool {
	moves := q.Moves(nil)
	if len(moves) == 0 {
		return !q.wins
	}
	if q.plies == 0 {
		return false
	}
	answer, asked := known[q]
	if asked {
		return answer
	}
	// The winner needs one move that serves, and the loser one that does not.
	found := slices.ContainsFunc(moves, func(m board.Move) bool {
		next := q.After(m)
		next.HalfmoveClock = 0
		return known.ends(question{next, q.plies - 1, !q.wins}) == q.wins
	})
	known[q] = found == q.wins
	return known[q]
}

func TestAgreesWithAPlainSearch(t *testing.T) {
	positions, plies := 400, 9
	if os.Getenv("PUZZLE_ARENA_SLOW") != "" {
		positions, plies = 5000, 15
	}
	table := open(t, checkersendings.Table)
	rng := rand.New(rand.NewPCG(1, 0))
	ended := 0
	for range positions {
		p := randomPosition(rng, 3+rng.IntN(3))
		value := table.Probe(&p)
		search := plainSearch{}
		wins := search.ends(question{p, plies, true})
		loses := !wins && search.ends(question{p, plies, false})
		if wins && !value.IsWin() || loses && !value.IsLoss() {
			t.Errorf("%+v has the value %d, but the search wins: %v, loses: %v", p, value, wins, loses)
		}
		if wins || loses {
			ended++
		}
	}
	t.Logf("the search ends %d of %d games within %d plies", ended, positions, plies)
	if ended < positions/10 {
		t.Error("that is too few to tell")
	}
}

// With three pieces a plain search can go to the end of the longest win, so it settles the draws too.
func TestAgreesWithAFullSearch(t *testing.T) {
	const longestWin = 70 // plies
	table := open(t, checkersendings.Table)
	rng := rand.New(rand.NewPCG(2, 0))
	search := plainSearch{}
	draws := 0
	for range 5000 {
		p := randomPosition(rng, 3)
		value := table.Probe(&p)
		wins := search.ends(question{p, longestWin - 1, true})
		loses := search.ends(question{p, longestWin, false})
		if wins != value.IsWin() || loses != value.IsLoss() {
			t.Errorf("%+v has the value %d, but the search wins: %v, loses: %v", p, value, wins, loses)
		}
		if value == Draw {
			draws++
		}
	}
	t.Logf("%d are draws", draws)
}

// A table in which each value follows from those after each move is right, however long its wins are.
func TestEachValueFollowsFromTheNext(t *testing.T) {
	positions := 3000
	if os.Getenv("PUZZLE_ARENA_SLOW") != "" {
		positions = 200_000
	}
	table := open(t, checkersendings.Table)
	rng := rand.New(rand.NewPCG(3, 0))
	for range positions {
		p := randomPosition(rng, 4+rng.IntN(2))
		p.HalfmoveClock = rng.IntN(board.FortyMoves)
		if got, want := table.Probe(&p), lookAhead(table, p); got != want {
			t.Fatalf("%+v has the value %d, and by its moves %d", p, got, want)
		}
	}
}

func lookAhead(table *Table, p board.Position) Value {
	var wins, losses []int
	drawn := false
	for _, m := range p.Moves(nil) {
		next := p.After(m)
		reply := table.Probe(&next)
		distance := 1
		if next.HalfmoveClock > 0 {
			distance += reply.Distance()
		}
		switch {
		case reply.IsLoss():
			wins = append(wins, distance)
		case reply.IsWin():
			losses = append(losses, distance)
		default:
			drawn = true
		}
	}
	switch {
	case len(wins) > 0:
		return Win(slices.Min(wins))
	case drawn:
		return Draw
	}
	return Loss(slices.Max(append(losses, 0)))
}

func TestTheBuilderGivesTheEmbeddedValues(t *testing.T) {
	done := 0.0
	file, counts, err := Build(t.Context(), 3, func(share float64) { done = share })
	if err != nil || done != 1 || counts.Wins == 0 || counts.Draws == 0 || counts.Losses == 0 {
		t.Fatalf("%v of the work gives %+v, %v", done, counts, err)
	}
	built, embedded := open(t, file), open(t, checkersendings.Table)
	rng := rand.New(rand.NewPCG(4, 0))
	for range 20_000 {
		p := randomPosition(rng, 2+rng.IntN(2))
		if got, want := built.Probe(&p), embedded.Probe(&p); got != want {
			t.Fatalf("%+v has the value %d, want %d", p, got, want)
		}
	}
}

func TestBuildCanBeCancelled(t *testing.T) {
	for _, at := range []float64{0, 0.6} {
		ctx, cancel := context.WithCancel(t.Context())
		_, _, err := Build(ctx, 3, func(share float64) {
			if share >= at {
				cancel()
			}
		})
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled at %v, it gives %v", at, err)
		}
	}
}

func TestOpenRefusesOtherFiles(t *testing.T) {
	file, _, err := Build(t.Context(), 2, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	newer := slices.Clone(file)
	newer[len(magic)]++
	for name, bad := range map[string][]byte{
		"empty": nil, "text": []byte("not a table"), "newer": newer, "cut": file[:len(file)-1], "a header": file[:10],
	} {
		if _, err := Open(bad); err == nil {
			t.Errorf("%s: it opens", name)
		}
	}
}

func BenchmarkProbe(b *testing.B) {
	table := open(b, checkersendings.Table)
	rng := rand.New(rand.NewPCG(5, 0))
	for b.Loop() {
		p := randomPosition(rng, MaxPieces)
		table.Probe(&p)
	}
}
