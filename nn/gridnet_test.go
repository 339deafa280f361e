package nn

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzle-arena/nn/internal/graph"
	"puzzle-arena/nn/internal/layer"
)

var smallGrid = GridSpec{Task: "test", Families: 3, Width: 16, Blocks: 2}

func randomGraph(rng *rand.Rand, nodes int) Graph {
	g := Graph{Families: make([][]Group, smallGrid.Families)}
	for range nodes {
		g.Features = append(g.Features, [nodeInputs - 1]float32(noise(rng, nodeInputs-1)))
	}
	for i := range 3 * nodes {
		order, family := rng.Perm(nodes), i%smallGrid.Families
		g.Families[family] = append(g.Families[family], Group{order[:3], order[3 : 3+family]})
	}
	return g
}

// largestFirstFeature is a lesson of two steps that no node can answer alone.
func largestFirstFeature(rng *rand.Rand) (Lesson, error) {
	nodes, steps := 4+rng.IntN(4), 0
	g := Graph{Features: make([][nodeInputs - 1]float32, nodes), Families: [][]Group{{{Members: rng.Perm(nodes)}}, nil, nil}}
	holds, base := make([]bool, nodes), 4*rng.Float32()
	for node, rank := range rng.Perm(nodes) {
		g.Features[node][0], holds[node] = base-float32(rank)/2, rank == 0
	}
	return Lesson{g, holds, func(*rand.Rand, []float32) []Standing {
		if steps++; steps > 2 {
			return nil
		}
		return make([]Standing, nodes)
	}}, nil
}

func TestGridNetGradients(t *testing.T) {
	const nodes = 9
	rng, net := rand.New(rand.NewPCG(1, 2)), must(NewGridNet(smallGrid, 1))
	s := seat{Lesson{Holds: make([]bool, nodes)}, must(net.Consider(randomGraph(rng, nodes)))}
	standings := make([]Standing, nodes)
	standings[0], standings[1], s.Holds[2] = Settled, Gone, true
	memory := noise(rng, len(s.thought.memory))
	var lesson shard
	lesson.seat(&s, standings)
	checkGradient(t, &net.weights, []pass{func(f *graph.Flow, results tallies) []layer.Tensor {
		copy(s.thought.memory, memory)
		return net.study(f, &lesson, 0.1, results)
	}})
}

func TestGridNetLearnsWhatNeedsMessages(t *testing.T) {
	net := must(NewGridNet(GridSpec{Families: 3, Width: 16, Blocks: 1}, 1))
	must(net.Train(t.Context(), Job{Steps: 150, Threads: 2}, largestFirstFeature))
	rng, wrong := rand.New(rand.NewPCG(9, 9)), 0
	for range 50 {
		lesson := must(largestFirstFeature(rng))
		thought := must(net.Consider(lesson.Graph))
		thought.Look(lesson.Next(rng, nil))
		if !slices.EqualFunc(thought.Think(12), lesson.Holds, func(logit float32, holds bool) bool { return (logit > 0) == holds }) {
			wrong++
		}
	}
	if wrong > 5 {
		t.Errorf("%d of 50 graphs are judged wrongly", wrong)
	}
}

func TestThoughtKeepsAndRestoresItsMemory(t *testing.T) {
	const nodes = 8
	net, g := must(NewGridNet(smallGrid, 1)), randomGraph(rand.New(rand.NewPCG(1, 2)), nodes)
	whole, parts := must(net.Consider(g)), must(net.Consider(g))
	whole.Look(make([]Standing, nodes))
	parts.Look(make([]Standing, nodes))
	want, early := whole.Think(3), slices.Clone(parts.Think(1))
	restore := parts.Bookmark()
	parts.Think(5)
	restore()
	if got := parts.Think(2); !slices.Equal(got, want) || slices.Equal(early, want) {
		t.Errorf("one loop gives %v and two more %v; three at once give %v", early, got, want)
	}
}

func TestOrthogonaliseEvensOutSingularValues(t *testing.T) {
	const height, width = 40, 16
	x := noise(rand.New(rand.NewPCG(1, 1)), height*width)
	for i := range x {
		x[i] *= float32(1 + i%width*3)
	}
	x = orthogonalise(new(graph.Pool), x, width)
	for i := range width * width {
		var product, want float64
		for row := range height {
			product += float64(x[row*width+i/width] * x[row*width+i%width])
		}
		if i/width == i%width {
			want = 1
		}
		if math.Abs(product-want) > 0.55 { // five steps bring singular values to between 0.7 and 1.2
			t.Fatalf("columns %d and %d have a product of %.2f", i/width, i%width, product)
		}
	}
}

func TestStirringPushesChancesOnTheWayThatTheyMoved(t *testing.T) {
	const nodes = 40
	thought := must(must(NewGridNet(smallGrid, 1)).Consider(randomGraph(rand.New(rand.NewPCG(1, 2)), nodes)))
	standings := make([]Standing, nodes)
	standings[0] = Settled
	thought.Look(standings)
	// The first number of each node's memory stands for its logit.
	believe := func(logit func(node int) float32) {
		for node := range nodes {
			thought.logits[node], thought.memory[node*smallGrid.Width] = logit(node), logit(node)
		}
		thought.Stir()
	}
	believe(func(int) float32 { return 0 })
	believe(func(node int) float32 { return float32(node%2*2 - 1) })
	for node := range nodes {
		before, after := thought.logits[node], thought.memory[node*smallGrid.Width]
		if pushed := after/before > 1; pushed != (standings[node] == Open) {
			t.Errorf("node %d is stirred from %v to %v", node, before, after)
		}
	}
}
