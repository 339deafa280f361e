package policy

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzle-arena/nn"
	"puzzle-arena/solver/chess/internal/board"
)

const (
	// Batches of one size are compiled once, so the last puzzle of each may be cut short.
	batchSize = 208
	// puzzlesPerStep is about as many as fill a batch, since a puzzle has some two moves to find.
	puzzlesPerStep = 96

	// A tenth of the puzzles is held out, but no more than are quickly validated.
	heldOutOneIn = 10
	mostHeldOut  = 1500
)

// A Dataset is rows of Lichess's puzzle table, and the way to read their FENs.
type Dataset struct {
	Rows  []string
	Parse func(fen string) (board.Position, error)
}

// Train teaches a network the solver's moves. It keeps the last rows for validation.
func (d Dataset) Train(ctx context.Context, net *nn.Ranker, job nn.Job) error {
	held := min(len(d.Rows)/heldOutOneIn, mostHeldOut)
	if held == 0 {
		return fmt.Errorf("%d puzzles are too few to train on", len(d.Rows))
	}
	rows := d.Rows[:len(d.Rows)-held]
	order := rand.New(rand.NewPCG(job.Seed, 0)).Perm(len(rows))
	job.Validate = func() (nn.Figures, error) { return d.validate(net, d.Rows[len(rows):]) }

	var b batch
	_, err := net.Train(ctx, job, func(_ *rand.Rand, step int) (nn.RankerBatch, error) {
		b.reset()
		for i := step * puzzlesPerStep; b.Input.N < batchSize; i++ {
			row := rows[order[i%len(order)]]
			if err := d.addPuzzle(&b, row, batchSize); err != nil {
				return nn.RankerBatch{}, err
			}
		}
		return b.RankerBatch, nil
	})
	return err
}

// addPuzzle adds each position with the solver to move, until the batch has so many.
func (d Dataset) addPuzzle(b *batch, row string, most int) error {
	fields := strings.SplitN(row, ",", 4)
	if len(fields) < 3 || len(strings.Fields(fields[2])) < 2 {
		return fmt.Errorf("%.60q is not a row of PuzzleId,FEN,Moves", row)
	}
	p, err := d.Parse(fields[1])
	if err != nil {
		return fmt.Errorf("puzzle %.20s: %w", fields[0], err)
	}
	var buffer [board.MaxMoves]board.Move
	for ply, name := range strings.Fields(fields[2]) {
		m := p.Find(name)
		if m == 0 {
			return fmt.Errorf("puzzle %.20s: %.20q is not a legal move", fields[0], name)
		}
		if ply%2 == 1 && b.Input.N < most {
			moves := p.Moves(buffer[:0])
			b.add(&p, moves)
			b.Labels = append(b.Labels, slices.Index(moves, m))
		}
		p = p.After(m)
	}
	return nil
}

// validate counts the moves found and the puzzles solved. It gives no credit for another mate.
func (d Dataset) validate(net *nn.Ranker, rows []string) (nn.Figures, error) {
	var b batch
	var moves, found, solved float64
	for _, row := range rows {
		b.reset()
		if err := d.addPuzzle(&b, row, board.MaxMoves); err != nil {
			return nil, err
		}
		chances, err := net.Predict(b.RankerBatch)
		if err != nil {
			return nil, err
		}
		right := 0
		for i, count := range b.Counts {
			if slices.Index(chances[:count], slices.Max(chances[:count])) == b.Labels[i] {
				right++
			}
			chances = chances[count:]
		}
		moves += float64(len(b.Counts))
		found += float64(right)
		if right == len(b.Counts) {
			solved++
		}
	}
	return nn.Figures{"moves found": found / moves, "puzzles solved": solved / float64(len(rows))}, nil
}
