package value

import (
	"math/rand/v2"
	"testing"

	"puzzle-arena/nn"
	"puzzle-arena/solver/checkers/internal/board"
	"puzzle-arena/solver/duel"
)

func TestEvaluatorAgreesWithTheNetwork(t *testing.T) {
	net, err := nn.EmbeddedConvNet("checkers-value")
	if err != nil {
		t.Fatal(err)
	}
	evaluator, _ := NewEvaluator(net)
	rng := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		p := randomOpening(rng, rng.IntN(80))
		in := nn.NewTensor(1, 1, 1, inputs)
		encode(&p).write(in.Data)
		out, _ := net.Predict(in)
		fresh, _ := NewEvaluator(net)
		score := evaluator.Evaluate(&p)
		gap := duel.Score(score).Share() - float64(out[head].Data[0])
		if max(gap, -gap) > 0.003 || score != fresh.Evaluate(&p) {
			t.Fatalf("%+v: updated %d, afresh %d, the network's share %v", p, score, fresh.Evaluate(&p), out[head].Data)
		}
	}
}

func TestCountsAgreeWithTheRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		p := randomOpening(rng, rng.IntN(80))
		safe, rows := 0, 0
		for _, m := range p.Moves(nil) {
			if !jumpsFirst(p.After(m), m.To.Rotated().First()) {
				safe++
			}
		}
		for men := p.Ours &^ p.Kings; men != 0; men = men.Rest() {
			rows += men.First() / 4
		}
		if p.Jumpers() == 0 && safeMoves(&p) != safe || tempo(&p) != rows {
			t.Fatalf("%+v: %d safe moves and %d rows, want %d and %d", p, safeMoves(&p), tempo(&p), safe, rows)
		}
	}
}

// jumpsFirst reports whether some capture begins by taking a square.
func jumpsFirst(p board.Position, square int) bool {
	for _, m := range p.Moves(nil) {
		if _, taken := m.Path(); len(taken) > 0 && taken[0] == square {
			return true
		}
	}
	return false
}
