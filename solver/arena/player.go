package arena

import (
	"cmp"
	"context"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
)

// A player makes moves on a puzzle with a network, counts them and shows them.
type player struct {
	position
	Options
	inference *inference
	outcome   Outcome
	// restoreFirstState takes the network back to where it was before its first move.
	restoreFirstState func()
}

func newPlayer(net *nn.GridNet, puzzle solver.Puzzle, o Options) (*player, error) {
	start, err := newPosition(puzzle)
	if err != nil {
		return nil, err
	}
	o.Budget = cmp.Or(o.Budget, DefaultBudget)
	in, err := newInference(net, &start, o.Budget)
	if err != nil {
		return nil, err
	}
	return &player{position: start, Options: o, inference: in}, nil
}

// playGreedily answers the question that the network is surest of with its likeliest allowed move, again and again.
func (p *player) playGreedily(ctx context.Context) error {
	for {
		statuses := p.statuses()
		questions := p.questions(statuses)
		if len(questions) == 0 {
			p.outcome.Solved = true
			return nil
		}

		if err := p.inference.iterate(ctx, statuses, questions, p.blockedAfar()); err != nil {
			return err
		}
		if len(p.made) == 0 {
			p.restoreFirstState = p.inference.bookmark()
		}

		moves := p.ranked(questions)
		if len(moves) == 0 {
			return cmp.Or(ctx.Err(), ErrStuck)
		}
		if err := p.makeMove(ctx, moves[0]); err != nil {
			return err
		}
	}
}

// ranked returns the allowed moves of the question that the network is surest of, likeliest first.
func (p *player) ranked(questions [][]int) []int {
	logits := p.inference.logits
	question, _ := surest(questions, logits)
	moves := p.allowed(question, len(question))
	slices.SortStableFunc(moves, func(a, b int) int { return cmp.Compare(logits[b], logits[a]) })
	return moves
}

func (p *player) makeMove(ctx context.Context, move int) error {
	if p.outcome.States == p.Budget {
		return solver.ErrBudget
	}
	p.outcome.States++
	p.made = append(p.made, move)
	p.show(move, false)
	return ctx.Err()
}

func (p *player) show(move int, takenBack bool) {
	if p.Watch == nil {
		return
	}
	p.Watch(Step{
		Fill:       p.Fill(p.made),
		Cells:      p.Layout().Cells[move],
		TakenBack:  takenBack,
		Confidence: p.confidence(),
		States:     p.outcome.States,
	})
}

// confidence returns the Confidence of a Step.
func (p *player) confidence() map[solver.Cell]float32 {
	layout := p.Layout()
	statuses := p.statuses()
	confidence := make(map[solver.Cell]float32)
	for _, question := range layout.Questions {
		for _, node := range question {
			if statuses[node] != nn.Open {
				continue
			}
			probability := sigmoid(p.inference.logits[node])
			for _, cell := range layout.Cells[node] {
				confidence[cell] = max(confidence[cell], probability)
			}
		}
	}
	return confidence
}
