package nn

import (
	"context"
	"math"
	"math/rand/v2"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/layer"
)

// A Lesson is one graph that a GridNet works on for several steps of training,
// keeping its memory, as it will when it solves.
type Lesson struct {
	Graph Graph
	Holds []bool // the right judgement of each node
	// Next returns the standings for the next step, given the network's last
	// logits, which are nil at first. It returns nil when the lesson is over, but not at first.
	Next func(rng *rand.Rand, logits []float32) []Standing
}

const (
	lessonsAtOnce = 8
	// lessonRound is the most steps that a lesson lasts. All start afresh
	// together, so that a checkpoint need hold none of them.
	lessonRound = 32
	// Gradients flow through the loops of one step, with a loss after every so many.
	loopsPerStep, loopsPerLoss = 8, 2
	// shardNodes is about how many nodes go through the network together.
	shardNodes = 600
)

// Train runs a job, or the rest of it, and leaves the network with its averaged weights.
// If lessons depend on their random streams alone, a resumed run is exactly the uninterrupted one.
func (n *GridNet) Train(ctx context.Context, job Job, newLesson func(*rand.Rand) (Lesson, error)) (Manifest, error) {
	c := class{net: n, newLesson: newLesson, threads: job.threads()}
	return train(ctx, job, course{weights: &n.weights, shape: Shape{Grid: &n.spec}, round: lessonRound, passes: c.passes})
}

// A class is the lessons under way.
type class struct {
	net       *GridNet
	newLesson func(*rand.Rand) (Lesson, error)
	threads   int
	seats     [lessonsAtOnce]seat
	shards    [lessonsAtOnce]shard
}

type seat struct {
	Lesson
	thought *Thought
}

type shard struct {
	view
	targets []float32
}

// advance returns the standings of the seat's next step, in a new lesson if one is due.
func (c *class) advance(s *seat, rng *rand.Rand, afresh bool) (standings []Standing, err error) {
	if !afresh {
		if standings = s.Next(rng, s.thought.logits); standings != nil {
			return standings, nil
		}
	}
	if s.Lesson, err = c.newLesson(rng); err != nil {
		return nil, err
	}
	s.thought, err = c.net.Consider(s.Graph)
	return s.Next(rng, nil), err
}

func (c *class) passes(rng *rand.Rand, step int) ([]pass, error) {
	var passes []pass
	var current *shard
	open, seated := 0, 0
	for i := range c.seats {
		s := &c.seats[i]
		standings, err := c.advance(s, rng, step%lessonRound == 0)
		if err != nil {
			return nil, err
		}
		if current == nil || len(current.places) > shardNodes || seated*c.threads >= lessonsAtOnce {
			next := &c.shards[len(passes)]
			next.reset()
			next.targets, current, seated = next.targets[:0], next, 0
			passes = append(passes, func(f *graph.Flow, results tallies) []layer.Tensor {
				return c.net.study(f, next, 1/float32(max(open, 1)), results)
			})
		}
		seated++
		open += current.seat(s, standings)
	}
	return passes, nil
}

// seat adds a lesson to the shard, and returns how many of its nodes are open.
func (s *shard) seat(lesson *seat, standings []Standing) (open int) {
	s.add(lesson.thought, standings)
	for _, p := range s.places[len(s.targets):] {
		target := float32(0)
		if standings[p.node] == Settled {
			target = float32(math.NaN())
		} else if open++; lesson.Holds[p.node] {
			target = 1
		}
		s.targets = append(s.targets, target)
	}
	return open
}

// study returns the losses of one step's loops, and leaves their outcome with the shard's thoughts.
func (n *GridNet) study(f *graph.Flow, s *shard, weight float32, results tallies) (losses []layer.Tensor) {
	s.recall()
	embedded, memory := n.embed(f, &s.view), s.rows(s.memory).enter(f)
	criterion := layer.Values{Classes: 1, Values: s.targets, Logistic: true}
	for loop := 1; loop <= loopsPerStep; loop++ {
		if memory = n.loop(f, &s.view, embedded, memory); loop%loopsPerLoss != 0 {
			continue
		}
		var logits layer.Tensor
		if loop < loopsPerStep {
			logits = n.head.Apply(f, memory)
		} else {
			logits = layer.Tap(f, n.head.Apply(f, layer.Tap(f, memory, s.remember)), s.conclude)
		}
		losses = append(losses, layer.Loss(f, logits, criterion, weight*loopsPerLoss/loopsPerStep, results.of("node")))
	}
	return losses
}
