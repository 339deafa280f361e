package nn

import (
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
		order := rng.Perm(nodes)
		family := i % smallGrid.Families
		group := Group{Members: order[:3], Listeners: order[3 : 3+family]}
		g.Families[family] = append(g.Families[family], group)
	}
	return g
}

// largestFirstFeature is an example of two steps that no node can answer alone.
func largestFirstFeature(rng *rand.Rand) (Lesson, error) {
	nodes := 4 + rng.IntN(4)
	g := Graph{
		Features: make([][nodeInputs - 1]float32, nodes),
		Families: [][]Group{{{Members: rng.Perm(nodes)}}, nil, nil},
	}
	holds := make([]bool, nodes)
	base := 4 * rng.Float32()
	for node, rank := range rng.Perm(nodes) {
		g.Features[node][0] = base - float32(rank)/2
		holds[node] = rank == 0
	}

	steps := 0
	next := func(*rand.Rand, []float32) []Standing {
		steps++
		if steps > 2 {
			return nil
		}
		return make([]Standing, nodes)
	}
	return Lesson{Graph: g, Holds: holds, Next: next}, nil
}

func TestGridNetGradients(t *testing.T) {
	const nodes = 9
	rng := rand.New(rand.NewPCG(1, 2))
	net := must(NewGridNet(smallGrid, 1))
	state := must(net.Consider(randomGraph(rng, nodes)))
	hidden := noise(rng, len(state.hidden))
	statuses := make([]Standing, nodes)
	statuses[0] = Settled
	statuses[1] = Gone
	holds := make([]bool, nodes)
	holds[2] = true

	var shard gridShard
	shard.add(&slot{example: Lesson{Holds: holds}, state: state}, statuses)
	run := func(tape *graph.Tape, results tallies) []layer.Tensor {
		copy(state.hidden, hidden) // each pass overwrites it
		return net.losses(tape, &shard, 0.1, results)
	}
	checkGradient(t, &net.weights, []pass{run})
}

func TestGridNetLearnsWhatNeedsMessages(t *testing.T) {
	net := must(NewGridNet(GridSpec{Families: 3, Width: 16, Blocks: 1}, 1))
	must(net.Train(t.Context(), Job{Steps: 150, Threads: 2}, largestFirstFeature))

	agrees := func(logit float32, holds bool) bool { return (logit > 0) == holds }
	rng := rand.New(rand.NewPCG(9, 9))
	wrong := 0
	for range 50 {
		example := must(largestFirstFeature(rng))
		state := must(net.Consider(example.Graph))
		state.Look(example.Next(rng, nil))
		logits := state.Think(12)
		if !slices.EqualFunc(logits, example.Holds, agrees) {
			wrong++
		}
	}
	if wrong > 5 {
		t.Errorf("%d of 50 graphs are predicted wrongly", wrong)
	}
}

func TestHiddenStateIsKeptAndRestored(t *testing.T) {
	const nodes = 8
	net := must(NewGridNet(smallGrid, 1))
	g := randomGraph(rand.New(rand.NewPCG(1, 2)), nodes)
	whole := must(net.Consider(g))
	whole.Look(make([]Standing, nodes))
	want := whole.Think(3)

	parts := must(net.Consider(g))
	parts.Look(make([]Standing, nodes))
	early := slices.Clone(parts.Think(1))
	restore := parts.Bookmark()
	parts.Think(5)
	restore()
	got := parts.Think(2)

	if !slices.Equal(got, want) || slices.Equal(early, want) {
		t.Errorf("one loop gives %v and two more %v; three at once give %v", early, got, want)
	}
}

func TestPerturbingPushesProbabilitiesOnTheWayThatTheyMoved(t *testing.T) {
	const nodes = 40
	net := must(NewGridNet(smallGrid, 1))
	state := must(net.Consider(randomGraph(rand.New(rand.NewPCG(1, 2)), nodes)))
	statuses := make([]Standing, nodes)
	statuses[0] = Settled
	state.Look(statuses)
	state.Stir() // starts the moving averages at logits of 0

	// The first number of each node's hidden state stands for its logit.
	for node := range nodes {
		logit := float32(node%2*2 - 1)
		state.logits[node] = logit
		state.hidden[node*smallGrid.Width] = logit
	}
	state.Stir()

	for node := range nodes {
		before := state.logits[node]
		after := state.hidden[node*smallGrid.Width]
		pushed := after/before > 1
		if pushed != (statuses[node] == Open) {
			t.Errorf("node %d is perturbed from %v to %v", node, before, after)
		}
	}
}
