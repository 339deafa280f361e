package games_test

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/wend"
)

// bruteForce appends answers, until it has two, by trying every move that breaks no rule on its face.
func (s subject) bruteForce(p solver.Coach, fill solver.Fill, answers []solver.Fill) []solver.Fill {
	moves := s.moves(p, fill)
	if len(moves) == 0 && p.Verify(fill) == nil {
		return append(answers, fill)
	}
	for _, next := range moves {
		if len(answers) < 2 && len(p.Clashes(next)) == 0 {
			answers = s.bruteForce(p, next, answers)
		}
	}
	return answers
}

func TestSolverAgreesWithBruteForce(t *testing.T) {
	eachGame(t, func(s subject) {
		var met [3]int
		for range 80 {
			p := s.small(s).(solver.Coach)
			got := min(2, len(solve(s, p)))
			want := 0
			if p.Check() == nil {
				want = len(s.bruteForce(p, solver.Fill{}, nil))
			}
			// Wend looks at rare words only when common ones give no answer.
			met[want]++
			prefersCommonWords := s.game.Kind == wend.Kind && got == 1 && want == 2
			if got != want && !prefersCommonWords {
				s.Fatalf("%s: %d solutions, but brute force finds %d", show(p), got, want)
			}
		}
		if slices.Contains(met[:], 0) {
			s.Errorf("the boards had none, one and several solutions %v times; each must be met", met)
		}
	})
}

// spoilings lists the ways to spoil an answer in one place.
func spoilings(p solver.Puzzle, answer solver.Fill) []solver.Fill {
	spoiled := []solver.Fill{{}}
	spoil := func(change func(f *solver.Fill)) {
		fill := answer.Clone()
		change(&fill)
		if !same(fill, answer) || len(fill.Paths)+len(fill.Boxes) != len(answer.Paths)+len(answer.Boxes) {
			spoiled = append(spoiled, fill)
		}
	}
	for cell, mark := range answer.Marks {
		spoil(func(f *solver.Fill) { delete(f.Marks, cell) })
		for _, other := range []int{-1, mark - 1, mark + 1, 99} {
			spoil(func(f *solver.Fill) { f.Marks[cell] = other })
		}
		for _, next := range cell.Neighbours() {
			spoil(func(f *solver.Fill) { f.Marks[next] = mark })
			spoil(func(f *solver.Fill) {
				f.Marks[cell], f.Marks[next] = f.Marks[next], mark
				if f.Marks[cell] == 0 {
					delete(f.Marks, cell)
				}
			})
		}
	}
	for i, path := range answer.Paths {
		spoil(func(f *solver.Fill) { f.Paths = slices.Delete(f.Paths, i, i+1) })
		spoil(func(f *solver.Fill) { f.Paths = append(f.Paths, path) })
		spoil(func(f *solver.Fill) { slices.Reverse(f.Paths[i]) })
		for at := range path {
			spoil(func(f *solver.Fill) { f.Paths[i] = slices.Delete(f.Paths[i], at, at+1) })
			spoil(func(f *solver.Fill) { f.Paths[i][at].Row, _ = p.Size() })
			spoil(func(f *solver.Fill) { f.Paths[i][at] = path[max(at-1, 0)] })
			spoil(func(f *solver.Fill) { slices.Reverse(f.Paths[i][at:]) })
		}
	}
	for i, box := range answer.Boxes {
		spoil(func(f *solver.Fill) { f.Boxes = slices.Delete(f.Boxes, i, i+1) })
		spoil(func(f *solver.Fill) { f.Boxes = append(f.Boxes, box) })
		for _, by := range []int{-1, 1} {
			spoil(func(f *solver.Fill) { f.Boxes[i].Top += by })
			spoil(func(f *solver.Fill) { f.Boxes[i].Left += by })
			spoil(func(f *solver.Fill) { f.Boxes[i].Height += by })
			spoil(func(f *solver.Fill) { f.Boxes[i].Width += by })
		}
	}
	return spoiled
}

func TestVerifierRefusesSpoiledAnswers(t *testing.T) {
	eachGame(t, func(s subject) {
		order := solver.Order{Size: s.game.Sizes[len(s.game.Sizes)/3]}
		for range 3 {
			p, answer := s.generate(order)
			_, foreign := s.generate(order)
			for _, fill := range append(spoilings(p, answer), foreign) {
				if p.Verify(fill) == nil {
					s.Fatalf("%s: %v passes for the answer %v", show(p), fill, answer)
				}
			}
		}
	})
}

func TestGeneratedPuzzlesHaveOneSolution(t *testing.T) {
	eachGame(t, func(s subject) {
		for _, size := range append(make([]int, 20), s.game.Sizes...) {
			p, answer := s.generate(solver.Order{Size: size})
			if rows, cols := p.Size(); size != 0 && (rows != size || cols != size) {
				s.Fatalf("size %d gives %d×%d", size, rows, cols)
			}
			if fills := solve(s, p); p.Check() != nil || len(fills) != 1 || !same(fills[0], answer) {
				s.Fatalf("%s has %d solutions", show(p), len(fills))
			}
		}
	})
}

func TestTheSeedDecidesThePuzzle(t *testing.T) {
	eachGrid(t, func(s subject) {
		for _, level := range []solver.Level{"", solver.Hard} {
			var puzzles [][]byte
			for _, seed := range []uint64{7, 7, 8} {
				s.rng = rand.New(rand.NewPCG(seed, 0))
				p, _ := s.generate(solver.Order{Level: level})
				puzzles = append(puzzles, show(p))
			}
			if !bytes.Equal(puzzles[0], puzzles[1]) || bytes.Equal(puzzles[0], puzzles[2]) {
				s.Errorf("the seeds 7, 7 and 8 give %s", puzzles)
			}
		}
	})
}

func TestImpossibleOrdersAreRefused(t *testing.T) {
	eachGrid(t, func(s subject) {
		for _, order := range []solver.Order{{Size: -1}, {Size: 99}, {Level: "fiendish"}} {
			if _, _, err := s.game.Generate(s.Context(), s.rng, order); err == nil {
				s.Errorf("%+v is taken", order)
			}
		}
	})
}

// A fuse is a context that is cancelled once it has been looked at so many times.
type fuse struct {
	context.Context
	looks int
}

func (f *fuse) Err() error {
	f.looks--
	if f.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancelling(t *testing.T) {
	eachGrid(t, func(s subject) {
		p, _ := s.generate(solver.Order{})
		jobs := map[string]func(context.Context) error{
			"Solve": func(ctx context.Context) error { _, err := p.Solve(ctx); return err },
			"Hint":  func(ctx context.Context) error { _, err := p.Hint(ctx, solver.Fill{}); return err },
			"Generate": func(ctx context.Context) error {
				made, answer, err := s.game.Generate(ctx, s.rng, solver.Order{Level: solver.Medium})
				if err == nil && (made.Verify(answer) != nil || len(solve(s, made)) != 1) {
					return errors.New("a half-made puzzle is returned")
				}
				return err
			},
		}
		for name, job := range jobs {
			for _, looks := range []int{0, 1, 2, 3, 5, 10, 30} {
				err := job(&fuse{s.Context(), looks})
				if !errors.Is(err, context.Canceled) && (err != nil || looks == 0) {
					s.Errorf("%s, cancelled after %d looks, returns %v", name, looks, err)
				}
			}
		}
	})
}

func TestMisreadAndNearEmptyBoardsEndSoon(t *testing.T) {
	const mostLooks = 20_000 // a measure of work that does not depend on the machine
	eachGrid(t, func(s subject) {
		largest, err := s.game.Blank(s.largest, s.largest)
		if err != nil {
			s.Fatal(err)
		}
		daily, _ := s.generate(solver.Order{})
		for i := range 60 {
			for _, p := range []solver.Puzzle{s.alter(largest, i), s.alter(daily, i/4)} {
				if _, err := p.Solve(&fuse{s.Context(), mostLooks}); err != nil {
					s.Fatalf("%s: %v", show(p), err)
				}
				if fills := solve(s, p); p.Check() != nil && len(fills) > 0 {
					s.Fatalf("%s fails its check, yet has a solution", show(p))
				}
			}
		}
	})
}

func TestTheBudgetIsKept(t *testing.T) {
	eachGrid(t, func(s subject) {
		stopped := 0
		for range 20 {
			p, _ := s.generate(solver.Order{})
			free, _ := p.Solve(s.Context())
			for _, budget := range []int{max(1, free.States/2), max(1, free.States)} {
				found, err := p.Solve(solver.WithBudget(s.Context(), budget))
				if errors.Is(err, solver.ErrBudget) {
					stopped++
				}
				if found.States > budget || errors.Is(err, solver.ErrBudget) != (budget < free.States) {
					s.Fatalf("%s takes %d states; with a budget of %d it takes %d: %v",
						show(p), free.States, budget, found.States, err)
				}
			}
		}
		if stopped == 0 {
			s.Error("no search reached its budget")
		}
	})
}
