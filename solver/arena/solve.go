package arena

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
)

// DefaultBudget is the most moves tried on a puzzle, unless Options say otherwise.
const DefaultBudget = 2000

// Options say how to solve. The zero value is the network alone.
type Options struct {
	Search bool // take moves back at a dead end
	Budget int
	Watch  func(Step) // if set, it sees every move made or taken back
}

// A Step is the board after a move was made or taken back.
type Step struct {
	Fill      solver.Fill
	Cells     []solver.Cell // of the move
	TakenBack bool
	// Confidence holds, for each cell that an open move is about, the network's chance for the likeliest.
	Confidence map[solver.Cell]float32
	States     int
}

// An Outcome is how a puzzle fared. The fill of a solved one is still the caller's to verify.
type Outcome struct {
	Solved    bool
	Fill      solver.Fill
	States    int // moves tried
	TakenBack int
}

// ErrStuck is how the network alone gives out. Either method may also end with solver.ErrBudget.
var ErrStuck = errors.New("the network reached a dead end, and only a search takes moves back")

// Solve plays a puzzle with a network. An outcome that is not solved comes with
// the reason or, if a search has shown that there is no solution, with no error.
func Solve(ctx context.Context, net *nn.GridNet, puzzle solver.Puzzle, o Options) (Outcome, error) {
	if err := checkTask(net, puzzle.Kind()); err != nil {
		return Outcome{}, err
	}
	start, err := newPosition(puzzle)
	if err != nil {
		return Outcome{}, err
	}
	o.Budget = cmp.Or(o.Budget, DefaultBudget)
	p := &player{position: start, Options: o}
	if p.mind, err = newMind(net, &start); err != nil {
		return Outcome{}, err
	}
	if o.Search {
		err = (&search{player: p}).run(ctx)
	} else {
		err = p.alone(ctx)
	}
	p.outcome.Fill = p.Fill(p.made)
	return p.outcome, err
}

type player struct {
	position
	Options
	mind    *mind
	outcome Outcome
	// firstThought takes the network back to where it was before its first move.
	firstThought func()
}

// alone answers the question that the network is surest of with its likeliest allowed move, again and again.
func (p *player) alone(ctx context.Context) error {
	for {
		standings := p.standings()
		questions := p.questions(standings)
		if p.outcome.Solved = len(questions) == 0; p.outcome.Solved {
			return nil
		}
		if p.mind.ponder(ctx, standings, questions); len(p.made) == 0 {
			p.firstThought = p.mind.thought.Bookmark()
		}
		moves := p.ranked(questions)
		if len(moves) == 0 {
			return cmp.Or(ctx.Err(), ErrStuck)
		}
		if err := p.make(ctx, moves[0]); err != nil {
			return err
		}
	}
}

// ranked returns the allowed moves of the question that the network is surest of, likeliest first.
func (p *player) ranked(questions [][]int) []int {
	question, _ := surest(questions, p.mind.logits)
	moves := p.allowed(question, len(question))
	slices.SortStableFunc(moves, func(a, b int) int { return cmp.Compare(p.mind.logits[b], p.mind.logits[a]) })
	return moves
}

func (p *player) make(ctx context.Context, move int) error {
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
	planes, standings := p.Layout(), p.standings()
	confidence := make(map[solver.Cell]float32)
	for _, question := range planes.Questions {
		for _, node := range question {
			if standings[node] == nn.Open {
				for _, cell := range planes.Cells[node] {
					confidence[cell] = max(confidence[cell], chance(p.mind.logits[node]))
				}
			}
		}
	}
	p.Watch(Step{p.Fill(p.made), planes.Cells[move], takenBack, confidence, p.outcome.States})
}
