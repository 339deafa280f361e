package tuning

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/duel"
)

func start() (p board.Position) {
	backRank := []board.Kind{
		board.Rook, board.Knight, board.Bishop, board.Queen, board.King, board.Bishop, board.Knight, board.Rook,
	}
	for file, kind := range backRank {
		for side := range board.Side(2) {
			p.Toggle(side, kind, board.Square(file)^board.FlipRanks*side)
			p.Toggle(side, board.Pawn, board.Square(8+file)^board.FlipRanks*side)
		}
	}
	p.FinishSetup(board.White, 15, 0, 0)
	return p
}

func TestGamesAndSamplesSurviveStorage(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		moves, p := randomOpening(rng, start())
		game := Game{Moves: moves, Scores: []duel.Score{-duel.Won}}
		for legal := p.Moves(nil); len(legal) > 0 && len(game.Moves) < 150; legal = p.Moves(nil) {
			m := legal[rng.IntN(len(legal))]
			p = p.After(m)
			game.Moves = append(game.Moves, m)
			game.Scores = append(game.Scores, duel.Score(rng.IntN(400)-200))
			s := pack(&p, 0)
			got := s.position()
			if got.Squares != p.Squares || got.Sides != p.Sides || got.Turn != p.Turn || got.Castling != p.Castling {
				t.Fatalf("the position after %v comes back as %+v", game.Moves, got)
			}
		}
		if got, err := parseGame(game.String(), start()); err != nil || !reflect.DeepEqual(got, game) {
			t.Fatalf("%v comes back as %v: %v", game, got, err)
		}
	}
}

func TestOnlyQuietScoredPositionsAreLearned(t *testing.T) {
	// Black is to take in the first position with a score, and White is in check in the sixth.
	game, err := parseGame("e2e4 d7d5 d2d4 d5e4:400 f2f3:-400 e7e6:400 a2a3:-400 f8b4:400 c2c3:-400 400", start())
	if err != nil {
		t.Fatal(err)
	}
	samples := (&Dataset{Start: start()}).appendQuiet(nil, game)
	if len(samples) != 4 {
		t.Fatalf("there are %d samples, want 4", len(samples))
	}
	for _, s := range samples {
		if (s.target > 0.8) != (s.turn == board.Black) {
			t.Errorf("side %d expects %v, though Black is far ahead", s.turn, s.target)
		}
	}
}
